#pragma once

#include "core/model/tileset.h"

namespace tilewright::tiled {

/// One of a map's "tilesets".
struct SheetEntry {
    TileSheet sheet;
    /// Its transition sets and their colours, as if the sheet were number 0.
    Tileset sets;
    /// The file that it is in, if that is not the map.
    QString externalPath;
    /// Set for the atlas of a terrain that we wrote.
    QJsonObject note;

    /// One more than the highest tile index.
    int indexCount() const;
    /// Unset if there is no such tile.
    std::optional<TilePos> placeOf(int index) const;
};

/// Follows its "source" if it has one, and looks up the size of its image.
[[nodiscard]] Result<SheetEntry> readSheetEntry(const QJsonObject& entry, const QString& mapPath);

/// Where a tile lay when the sheet was read, which is what its kept terrain sets go by.
TilePos placeWhenRead(const TileSheet& sheet, int index);

} // namespace tilewright::tiled
