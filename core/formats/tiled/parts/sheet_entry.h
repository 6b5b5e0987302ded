#pragma once

#include "core/base/task.h"
#include "core/model/map.h"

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
    /// Of the file's numbering, which is not the image's if that has been widened since.
    int columns = 1;

    /// One more than the highest tile index.
    int indexCount() const;
    /// Unset if there is no such tile.
    std::optional<TilePos> placeOf(int index) const;
    int indexOf(TilePos pos) const { return pos.row * columns + pos.column; }
};

/// Follows its "source" if it has one, and looks up the size of its image.
[[nodiscard]] Result<SheetEntry> readSheetEntry(const QJsonObject& entry, const QString& mapPath);

/// As `readSheetEntry`, for a map that is being opened. A file that is missing or cannot be read
/// gives a warning and a sheet of placeholders, whose image is named as that file.
[[nodiscard]] Result<SheetEntry> openSheetEntry(QJsonObject entry, const Map& map,
                                                const QString& mapPath, Task& task);
bool isPlaceholder(const TileSheet& sheet);
/// Cuts those sheets down to the tiles that the map's layers show.
void trimPlaceholders(Map& map);

/// The tileset file that a sheet came from, as found from this map file. Empty if it was embedded.
QString linkedFileOf(const TileSheet& sheet, const QString& mapPath);

/// The highest of each among the tiles of a sheet that cells and objects use, or -1.
struct FarthestTile {
    int column = -1;
    /// By the columns that the sheet was read with.
    int index = -1;
};
FarthestTile farthestTileUsed(const Map& map, SheetId sheet);

/// Where a tile lay when the sheet was read, which is what its kept terrain sets go by.
TilePos placeWhenRead(const TileSheet& sheet, int index);

} // namespace tilewright::tiled
