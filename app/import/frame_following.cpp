#include "app/import/frame_following.h"

#include "app/state/shell.h"
#include "core/base/tr.h"
#include "core/import/file_animation.h"

#include <QDateTime>
#include <QFileInfo>

namespace tilewright {
namespace {

struct SeenFrames {
    QDateTime modified;
    int height = 0;
    QList<TimedFrame> animation;
};

struct SeenFiles {
    QHash<QString, SeenFrames> byPath;
};

void followFrames(Shell& shell, MapSession& session, const QString& path) {
    const QString label = Tr::tr("Follow the Frames of %1").arg(QFileInfo(path).fileName());
    const Tileset before = session.map().tileset;
    shell.runJob(
        label, &session,
        [before, path](Task& task) { return withFramesOfFile(before, path, task); },
        [&shell, &session, before, path, label](const Tileset& after) {
            if (session.map().tileset != before)
                followFrames(shell, session, path);
            else if (after != before)
                session.document().edit(label, [&](Map& map) { map.tileset = after; });
        });
}

void lookForOtherFrames(Shell& shell, MapSession& session) {
    for (const QString& path : session.atlas()->files()) {
        const QFileInfo file(path);
        if (!file.suffix().startsWith(u"ase", Qt::CaseInsensitive))
            continue;
        SeenFrames& seen = session.data<SeenFiles>().byPath[path];
        if (file.lastModified() == seen.modified)
            continue;
        const Result<ImageFacts> facts = readImageFacts({path});
        if (!facts)
            continue;
        const SeenFrames before =
            std::exchange(seen, {file.lastModified(), facts->size.height(), facts->animation});
        if (before.modified.isValid() &&
            (before.animation != seen.animation || before.height != seen.height))
            followFrames(shell, session, path);
    }
}

} // namespace

void installFrameFollowing(Shell& shell) {
    const auto look = [&shell] {
        if (shell.session())
            lookForOtherFrames(shell, *shell.session());
    };
    QObject::connect(&shell.workspace(), &Workspace::atlasChanged, &shell, look);
    QObject::connect(&shell.workspace(), &Workspace::currentChanged, &shell, look);
}

} // namespace tilewright
