#pragma once

#include "core/formats/tiled/reading/tile_index.h"

namespace tilewright::tiled {

/// A tile layer's data, yet to be decoded.
struct StoredCells {
    struct Block {
        /// In the file's coordinates.
        CellRect area;
        QByteArray text;
    };

    Encoding encoding = Encoding::Csv;
    QList<Block> blocks;
    /// Set for a layer of dual-grid tiles that we wrote: the layer whose cells they show.
    LayerId cornersOf = noLayer;

    qint64 cellCount() const;
};

/// Takes a tile layer's size, encoding, and data or chunks. Errors name no file, here and below.
[[nodiscard]] Result<StoredCells> takeStoredCells(QJsonObject& layer, const Document& document,
                                                  bool isInfinite);

/// `area` is the map's place in the file's coordinates. Any thread may call this.
[[nodiscard]] Result<CellGrid> decodeCells(const StoredCells& stored, CellRect area,
                                           const TileIndex& tiles, Task& task);

/// Fills the empty cells of `cells` that dual-grid tiles stand for, and returns the other tiles
/// found among those. The topmost layer of tiles must come first.
CellGrid absorbDualGrid(const CellGrid& tiles, CellGrid& cells);
/// Whether the dual-grid tiles among `tiles` are those that `cells` give.
bool showsSameBorders(const Map& map, const CellGrid& tiles, const CellGrid& cells);

} // namespace tilewright::tiled
