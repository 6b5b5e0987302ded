#pragma once

#include "core/project/maps/project_store.h"
#include "core/world/replacing.h"

// Each reads many maps of the project, and so belongs on a worker. None writes anything. Of a
// change's maps, commit the open ones to their documents and give the rest to `saveChange`.

namespace tilewright {

/// What refers to an object of the map `owner`, or with id 0 to any of them.
[[nodiscard]] Result<QList<Link>> linksTo(ProjectStore& store, MapId owner, ObjectId object,
                                          Task& task);

[[nodiscard]] Result<QList<Occurrence>> findInProject(ProjectStore& store, const Sought& sought,
                                                      Task& task);
[[nodiscard]] Result<ProjectChange> replaceInProject(ProjectStore& store, const Sought& sought,
                                                     Task& task);

/// Paints or erases cells of one map as `paintCells` does, and lets the tiles of transition sets
/// follow in the maps around it.
[[nodiscard]] Result<ProjectChange> paintInProject(ProjectStore& store, MapId id, LayerId layer,
                                                   const CellSet& cells, Cell kind, Task& task);

/// Renames or moves a map, an image or a tileset, and mends all that names it. A map that was
/// named after its file gets the new name. Here open maps must be saved with the rest, since their
/// files would otherwise name what is gone.
[[nodiscard]] Result<ProjectChange> moveProjectFile(ProjectStore& store, const QString& from,
                                                    const QString& to, Task& task);

} // namespace tilewright
