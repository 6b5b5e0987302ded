#include "core/formats/rpgmaker/map_tree.h"

#include "core/base/tr.h"
#include "core/formats/rpgmaker/map_list.h"

namespace tilewright::rpgmaker {
namespace {

Result<tilewright::Project> readMapTree(const QString& path, Task&) {
    TW_ASSIGN(const Project game, Project::at(path));
    TW_ASSIGN(const auto index, game.maps());
    TW_TRY(checkMapCount(index.size(), path));
    const QMap<int, QString> files = game.mapFiles();
    const int side = game.tileSide();
    tilewright::Project project{.joinsMaps = false};
    // What lies under a map whose file is gone moves up.
    QHash<int, MapId> nearestPresent;
    for (const auto& [id, parentId] : mapTree(index)) {
        const MapId parent = nearestPresent.value(parentId);
        nearestPresent[id] = files.contains(id) ? MapId{id} : parent;
        if (files.contains(id))
            project.maps.append({.id = MapId{id},
                                 .name = index[id].name.isEmpty() ? mapStem(id) : index[id].name,
                                 .path = files[id],
                                 .parent = parent,
                                 .tileSize = {side, side}});
    }
    return project;
}

Result<void> saveMapTree(const tilewright::Project& project, Task& task) {
    TW_ASSIGN(const Project game, Project::at(project.path));
    TW_ASSIGN(const tilewright::Project stored, readMapTree(project.path, task));
    const auto isSameFile = [&](const ProjectMap& entry) {
        const ProjectMap* former = stored.map(entry.id);
        return former && former->path == entry.path && !entry.position;
    };
    if (project.maps.size() != stored.maps.size() || !std::ranges::all_of(project.maps, isSameFile))
        return fail(ErrorCode::Unsupported,
                    Tr::tr("RPG Maker keeps only the names and the order of its own maps. For a "
                           "world, export the project as a .twproject."),
                    project.path);
    QList<MapEntry> changed;
    const bool isReordered =
        !std::ranges::equal(project.maps, stored.maps, {}, &ProjectMap::id, &ProjectMap::id);
    for (const ProjectMap& entry : project.maps) {
        const ProjectMap& former = *stored.map(entry.id);
        if (isReordered || entry.name != former.name || entry.parent != former.parent)
            changed.append(
                {static_cast<int>(entry.id), entry.name, static_cast<int>(entry.parent)});
    }
    if (changed.isEmpty())
        return {};
    return refilingMaps(game, changed, isReordered).and_then(&ProjectEdit::apply);
}

} // namespace

ProjectFormat mapTreeFormat() {
    ProjectFormat format{
        .id = "rpgmaker",
        .name = "RPG Maker",
        .read = readMapTree,
        .save = saveMapTree,
        .isItsFolder = [](const QString& folder) { return Project::at(folder).has_value(); }};
    for (const Maker maker : allMakers)
        format.extensions.append(factsOf(maker).projectExtension);
    return format;
}

} // namespace tilewright::rpgmaker
