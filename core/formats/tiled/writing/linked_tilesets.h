#pragma once

#include "core/model/map.h"

namespace tilewright::tiled {

/// How a sheet stands to the tileset file that it came from.
enum class LinkState {
    Same,
    /// One of them has changed, and the file could take what the sheet has.
    Differs,
    /// It has no such file from here, or one that cannot take the sheet without harm to other maps.
    Broken,
};

LinkState linkStateOf(const Map& map, const TileSheet& sheet, const QString& mapPath);
/// The files of the sheets that differ, and the project if its custom types do.
QStringList differingTilesetFiles(const Map& map, const QString& mapPath);

} // namespace tilewright::tiled
