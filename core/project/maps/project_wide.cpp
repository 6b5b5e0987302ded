#include "core/project/maps/project_wide.h"

#include "core/base/tr.h"
#include "core/edit/cells/painting.h"
#include "core/world/stitch.h"

#include <QDir>
#include <QDirIterator>

namespace tilewright {
namespace {

using MapVisit = std::function<Result<void>(MapId, StoredMap&)>;

/// A map that cannot be read is passed over with a warning, so that it keeps nobody from the rest.
Result<void> forEachMapOf(ProjectStore& store, Task& task, const MapVisit& visit) {
    const QList<ProjectMap> maps = store.project().maps;
    for (qsizetype index = 0; index < maps.size(); ++index) {
        TW_TRY(task.advance(double(index) / double(maps.size())));
        if (Result<StoredMap> stored = store.load(maps[index].id, task))
            TW_TRY(visit(maps[index].id, *stored));
        else
            task.warn(stored.error().text());
    }
    return {};
}

Result<QList<ProjectChange::Move>> movesOf(const Project& project, const QString& from,
                                           const QString& to) {
    if (pathAfterMove(project.path, from, to) != project.path || to.startsWith(from + u'/'))
        return fail(ErrorCode::InvalidArgument,
                    Tr::tr("The project itself cannot be moved, nor a folder into itself."), from);
    if (!QFileInfo(from).isDir()) {
        if (QFileInfo(from).suffix().compare(QFileInfo(to).suffix(), Qt::CaseInsensitive) != 0)
            return fail(ErrorCode::InvalidArgument, Tr::tr("It must keep its extension."), to);
        return QList<ProjectChange::Move>{{from, to}};
    }
    QList<ProjectChange::Move> moves;
    for (QDirIterator files(from, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        moves.append({path, pathAfterMove(path, from, to)});
    }
    return moves;
}

/// Gives whether the map's file, or one that it links, has to be written.
bool followMove(StoredMap& stored, const QString& from, const QString& to) {
    const StoredMap before = stored;
    followMovedFile(stored.map, from, to);
    MapFile& file = stored.file;
    file.path = pathAfterMove(file.path, from, to);
    for (QString& source : file.sources)
        source = pathAfterMove(source, from, to);
    // What has moved is stamped anew when it is saved.
    file.stamps.removeIf(
        [&](auto link) { return pathAfterMove(link.key(), from, to) != link.key(); });
    return stored.map != before.map || file.path != before.file.path;
}

void followMove(Project& project, const QString& from, const QString& to) {
    for (ProjectMap& entry : project.maps) {
        const QString path = pathAfterMove(entry.path, from, to);
        if (entry.level.isEmpty() && entry.name == QFileInfo(entry.path).completeBaseName())
            entry.name = QFileInfo(path).completeBaseName();
        entry.path = path;
    }
    for (QString& tileset : project.tilesets)
        tileset = pathAfterMove(tileset, from, to);
}

} // namespace

Result<QList<Link>> linksTo(ProjectStore& store, MapId owner, ObjectId object, Task& task) {
    QList<Link> found;
    TW_TRY(forEachMapOf(store, task, [&](MapId id, const StoredMap& stored) -> Result<void> {
        for (const Link& link : linksOf(stored.map, id)) {
            if (link.to.map == owner && (object == ObjectId{} || link.to.id == object))
                found.append(link);
        }
        return {};
    }));
    return found;
}

Result<QList<Occurrence>> findInProject(ProjectStore& store, const Sought& sought, Task& task) {
    QList<Occurrence> found;
    TW_TRY(forEachMapOf(store, task, [&](MapId id, const StoredMap& stored) -> Result<void> {
        found += findIn(stored.map, id, sought);
        return {};
    }));
    return found;
}

Result<ProjectChange> replaceInProject(ProjectStore& store, const Sought& sought, Task& task) {
    ProjectChange change{store.project()};
    TW_TRY(forEachMapOf(store, task, [&](MapId id, StoredMap& stored) -> Result<void> {
        const Map before = stored.map;
        TW_TRY(replaceIn(stored.map, sought, task));
        if (stored.map != before)
            change.maps.insert(id, stored);
        return {};
    }));
    return change;
}

Result<ProjectChange> paintInProject(ProjectStore& store, MapId id, LayerId layer,
                                     const CellSet& cells, Cell kind, Task& task) {
    TW_ASSIGN(const Map map, store.mapAlone(id, task));
    const CellRect area = cells.bounds().grown(chunkSide);
    const PlacedMap own = store.placed(id, map).value_or(PlacedMap{id, map});
    const Stitch stitch({id, joined(own, {}), own.topLeft}, store.neighboursOf(id, map, task, area),
                        area);
    Map edited = stitch.map();
    paintCells(edited, layer, cells.translated(-stitch.topLeft()), kind);
    TW_ASSIGN(const auto changed, stitch.split(edited));
    ProjectChange change{store.project()};
    for (const auto [other, state] : changed.asKeyValueRange()) {
        TW_ASSIGN(const StoredMap stored, store.load(other, task));
        change.maps.insert(other, {state, stored.file});
    }
    return change;
}

Result<ProjectChange> moveProjectFile(ProjectStore& store, const QString& givenFrom,
                                      const QString& givenTo, Task& task) {
    const QString from = QDir::cleanPath(QFileInfo(givenFrom).absoluteFilePath());
    const QString to = QDir::cleanPath(QFileInfo(givenTo).absoluteFilePath());
    const Project before = store.project();
    ProjectChange change{before};
    if (from == to)
        return change;
    TW_ASSIGN(change.moves, movesOf(before, from, to));
    QStringList unlinked = before.tilesets;
    TW_TRY(forEachMapOf(store, task, [&](MapId id, StoredMap& stored) -> Result<void> {
        unlinked.removeAll(stored.map.tileset.file);
        if (followMove(stored, from, to))
            change.maps.insert(id, stored);
        return {};
    }));
    for (const QString& path : std::as_const(unlinked)) {
        const Result<StampedTileset> read = loadTileset(path, task);
        Map holder;
        holder.tileset = read ? read->tileset : Tileset();
        followMovedFile(holder, from, to);
        if (read && holder.tileset != read->tileset)
            change.tilesets.append(holder.tileset);
    }
    change.movedFolder = QFileInfo(from).isDir() ? from : QString();
    change.project = store.project();
    const Project measured = change.project;
    followMove(change.project, from, to);
    change.savesProject = change.project != measured;
    return change;
}

} // namespace tilewright
