#pragma once

#include "core/base/task.h"
#include "core/formats/rpgmaker/data/maker.h"
#include "core/model/map.h"

namespace tilewright::rpgmaker {

struct NewMap {
    Maker maker = Maker::Xp;
    /// The map file. Its name gives its id.
    QString path;
    /// For the tree and the tileset. Empty means the file's.
    QString name;
};

/// Writes the map with a tileset entry, an index entry and sheets of its own: all or nothing.
/// A map that was exported to this file before is brought up to date, and keeps its events.
/// Any other map there is left alone, and the export refused.
/// Returns the plan's notes.
[[nodiscard]] Result<QStringList> exportIntoProject(const Map& map, const NewMap& target,
                                                    Task& task);

} // namespace tilewright::rpgmaker
