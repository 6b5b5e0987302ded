#pragma once

#include "core/base/task.h"
#include "core/formats/rpgmaker/project.h"
#include "core/model/map.h"

namespace tilewright::rpgmaker {

struct NewMap {
    Maker maker = Maker::Xp;
    /// The map file. Its name gives its id.
    QString path;
    /// For the tree and the tileset. Empty means the file's.
    QString name;
};

/// Whether the project has the tileset that the map came with, and that is all the map needs.
bool fitsTilesetOf(const Project& project, const Map& map);

/// Adds a map that fits a tileset of the project as it is.
/// Writes any other map with a tileset entry, an index entry and sheets of its own. All or nothing.
/// A map that was exported to this file before is brought up to date, and keeps its events.
/// Any other map there is left alone, and the export refused.
/// Returns the plan's notes.
[[nodiscard]] Result<QStringList> exportIntoProject(const Map& map, const NewMap& target,
                                                    Task& task);

} // namespace tilewright::rpgmaker
