#include "app/state/map_opening.h"

#include "core/base/tr.h"

namespace tilewright {
namespace {

/// What all levels of a project have in common, besides the tileset.
QList<std::tuple<Foreign, QString, double, QPointF, QPointF>> sharedLayerSettings(const Map& map) {
    QList<std::tuple<Foreign, QString, double, QPointF, QPointF>> settings;
    for (const Layer& layer : map.layers) {
        if (layer.foreign.isEmpty() || settings.isEmpty() ||
            std::get<Foreign>(settings.last()) != layer.foreign)
            settings.append(
                {layer.foreign, layer.name, layer.opacity, layer.offset, layer.parallax});
    }
    return settings;
}

struct MapWithPictures {
    StoredMap stored;
    std::shared_ptr<const TileAtlas> atlas;
};

void showOpenedMap(Shell& shell, const MapWithPictures& read) {
    Workspace& workspace = shell.workspace();
    if (MapSession* present =
            sessionOf(workspace, read.stored.file.path, levelOf(read.stored.map, read.stored.file)))
        workspace.setCurrent(present);
    else
        workspace.open(read.stored.map, read.stored.file, read.atlas);
}

/// The other open levels of the files that `saved` has written must not take that for another
/// program's change, unless it concerns them.
void shareNewStamps(Workspace& workspace, const MapSession& saved, const StoredMap& written) {
    const QString& path = written.file.path;
    for (MapSession* other : workspace.sessions()) {
        FileStamps stamps = other->file().stamps;
        if (other == &saved || other->path() != path ||
            stamps.value(path) != saved.file().stamps.value(path) ||
            other->map().tileset != written.map.tileset ||
            sharedLayerSettings(other->map()) != sharedLayerSettings(written.map))
            continue;
        stamps[path] = written.file.stamps.value(path);
        other->setFileStamps(stamps);
    }
}

} // namespace

void openMaps(Shell& shell, const QList<MapToOpen>& maps, const std::function<void()>& done) {
    if (maps.isEmpty()) {
        if (done)
            done();
        return;
    }
    const QString& path = maps.first().path;
    if (MapSession* present = sessionOf(shell.workspace(), path, maps.first().level)) {
        shell.workspace().setCurrent(present);
        openMaps(shell, maps.mid(1), done);
        return;
    }
    const auto read = std::make_shared<MapWithPictures>();
    // Maps of one game show the same pictures, and need not hold them twice.
    const auto known = shell.session() ? shell.session()->atlas() : nullptr;
    const auto work = [read, known, wanted = maps.first()](Task& task) -> Result<void> {
        TW_ASSIGN(read->stored, loadMap(wanted.path, task, wanted.level));
        read->atlas = TileAtlas::build(read->stored.map, known.get());
        return task.advance(1);
    };
    const auto finished = [&shell, read, maps, done](const Result<void>& outcome,
                                                     const Task& task) {
        if (outcome) {
            showOpenedMap(shell, *read);
            // Missing files have a notice of their own, which offers to locate them.
            QStringList warnings = task.warnings();
            for (const QString& missing : read->stored.file.missingLinks())
                warnings.removeIf([&](const QString& text) {
                    return text.startsWith(Error{.file = missing}.text());
                });
            shell.showWarnings(warnings, shell.session());
        } else {
            shell.showError(outcome.error());
        }
        openMaps(shell, task.isCancelled() ? QList<MapToOpen>() : maps.mid(1), done);
    };
    shell.startJob({Tr::tr("Opening %1").arg(QFileInfo(path).fileName()), work, finished});
}

QString levelOf(const MapSession& session) {
    return levelOf(session.map(), session.file());
}

MapSession* sessionOf(const Workspace& workspace, const QString& path, const QString& level) {
    const MapSession* any = workspace.sessionAt(path);
    for (MapSession* session : workspace.sessions()) {
        if (any && session->path() == any->path() &&
            (levelOf(*session) == level || levelOf(*session).isEmpty()))
            return session;
    }
    return nullptr;
}

void markSaved(Shell& shell, MapSession& session, const StoredMap& written, Revision revision) {
    MapFile own = written.file;
    const Tileset& tileset = written.map.tileset;
    if (SharedTileset* owner = shell.workspace().tilesets().ownerOf(tileset)) {
        owner->markSaved(tileset, own.stamps.take(tileset.file));
        shell.withdrawNotice(owner->path());
    }
    shareNewStamps(shell.workspace(), session, written);
    session.setFile(own);
    session.document().markSaved(revision);
    shell.withdrawNotice(own.path);
    emit shell.mapSaved(&session, written);
}

} // namespace tilewright
