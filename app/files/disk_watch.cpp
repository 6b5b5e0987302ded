#include "app/files/disk_watch.h"

#include "app/files/disk_state.h"
#include "app/files/shared_tileset.h"
#include "app/state/shell.h"
#include "core/base/tr.h"

namespace tilewright {
namespace {

/// One undo step, so that the changes it replaces are not lost either.
void reloadSession(Shell& shell, MapSession& session) {
    shell.runJob(
        Tr::tr("Opening %1").arg(session.title()), &session,
        [path = session.path()](Task& task) { return loadMap(path, task); },
        [&shell, &session](const StoredMap& stored) {
            if (session.path() != stored.location.path)
                return;
            Document& document = session.document();
            session.data<DiskState>().remember(stored);
            document.commit(Tr::tr("Reload"), stored.map);
            document.markSaved(document.revision());
            shell.showNotice({.text = Tr::tr("“%1” was reloaded from disk.").arg(session.title()),
                              .key = session.path()});
        });
}

void offerReload(Shell& shell, MapSession& session, const QString& changed) {
    shell.showNotice(
        {.kind = NoticeKind::Warning,
         .text = Tr::tr("Another program has changed %1.").arg(QFileInfo(changed).fileName()),
         .actionText = Tr::tr("Reload"),
         .action =
             [&shell, changed, alive = QPointer(&session)] {
                 if (alive && changed == alive->path())
                     reloadSession(shell, *alive);
                 else if (alive)
                     linkTileset(shell, *alive, changed);
             },
         .key = changed});
}

void followDisk(Shell& shell, MapSession& session) {
    auto& disk = session.data<DiskState>();
    if (disk.runningSave)
        return;
    if (disk.stamps.value(session.path()).exists() && !QFileInfo::exists(session.path())) {
        disk.stamps[session.path()] = {};
        if (!session.document().isModified())
            disk.revisionWhenRemoved = session.document().revision();
        session.document().markSaved(std::nullopt);
        shell.showNotice(
            {.kind = NoticeKind::Warning,
             .text = Tr::tr("“%1” is no longer on disk. Save it to keep it.").arg(session.title()),
             .key = session.path()});
    }
    for (const QString& changed : locationOf(session).changedOnDisk(session.map())) {
        const Document& document = session.document();
        if (changed == session.path() &&
            (!document.isModified() || disk.revisionWhenRemoved == document.revision())) {
            disk.revisionWhenRemoved.reset();
            reloadSession(shell, session);
            return;
        }
        if (changed != session.path() && session.map().tileset == disk.sharedTileset)
            followSharedTileset(shell, session);
        else
            offerReload(shell, session, changed);
    }
}

void watchSession(Shell& shell, MapSession& session) {
    // Other features open maps too, and know nothing of stamps.
    StoredMap opened{session.map(), {}};
    for (const QString& file : {session.path(), session.map().tileset.file}) {
        if (!file.isEmpty())
            opened.location.stamps.insert(file, FileStamp::of(file));
    }
    session.data<DiskState>().remember(opened);

    auto* watcher = new FileWatcher;
    watcher->setParent(&session);
    const auto renew = [watcher, &session] {
        QStringList files{session.path(), session.map().tileset.file};
        files.removeAll(QString());
        watcher->watch(files);
    };
    renew();
    QObject::connect(&session, &MapSession::fileChanged, watcher, renew);
    QObject::connect(&session.document(), &Document::historyChanged, watcher, renew);
    QObject::connect(watcher, &FileWatcher::changed, &shell,
                     [&shell, &session] { followDisk(shell, session); });
}

} // namespace

void installDiskWatch(Shell& shell) {
    QObject::connect(&shell.workspace(), &Workspace::opened, &shell,
                     [&shell](MapSession* session) { watchSession(shell, *session); });
    shell.addMapAction(
        {.id = "file.reload",
         .text = Tr::tr("Re&load"),
         .icon = "refresh",
         .shortcut = QKeySequence("Ctrl+R"),
         .menu = Menu::File,
         .group = 20,
         .order = 10,
         .enabledWhen = [](const MapSession& session) { return !session.path().isEmpty(); },
         .hint = Tr::tr("Reads the map from its file again. This can be undone.")},
        [&shell](MapSession& session) { reloadSession(shell, session); });
}

} // namespace tilewright
