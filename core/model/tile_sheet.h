#pragma once

#include "core/base/limits.h"
#include "core/model/collision.h"
#include "core/model/image_source.h"
#include "core/model/transition_set.h"

#include <QMap>

namespace tilewright {

struct TileFrame {
    TilePos pos;
    int milliseconds = 100;

    bool operator==(const TileFrame&) const = default;
};

/// What sets one plain tile apart from the rest of its sheet.
struct TileData {
    /// In a collection: the tile's own image, and the part of it that is used.
    ImageSource image;
    QRect imageRect;
    QList<TileFrame> animation;
    bool solid = false;
    /// Its weight when tiles are painted at random.
    double weight = 1;
    QString className;
    Properties properties;
    Foreign foreign;
    /// When empty, the whole tile blocks if it is `solid`.
    Collision collision{};

    bool operator==(const TileData&) const = default;
};

/// Plain tiles: one image cut by a grid, or a collection of separate images.
/// A tile of another size than the map's is drawn from the cell's bottom left, as in Tiled.
struct TileSheet {
    SheetId id{};
    QString name;
    /// Null for a collection.
    ImageSource image;
    SheetGrid grid;
    /// Columns and rows when the image was last seen, for when it is missing.
    QSize tileCount;
    /// Scale each tile to the map's tile size.
    bool scaleToCell = false;
    QPoint drawOffset;
    QMap<TilePos, TileData> tiles;
    Properties properties;
    Foreign foreign;
    TileTurns turns;
    QString className{};

    bool isCollection() const { return image.isNull(); }
    /// Whether there is a tile here, as far as is known without the image.
    bool has(TilePos pos) const {
        return isCollection()
                   ? tiles.contains(pos)
                   : tileCount.isEmpty() || QRect({}, tileCount).contains(pos.column, pos.row);
    }
    bool operator==(const TileSheet&) const = default;
};

/// Where a collection keeps the tile with this number.
constexpr TilePos collectionPos(int number) {
    return {number % limits::sheetColumns, number / limits::sheetColumns};
}

constexpr int collectionNumber(TilePos pos) {
    return pos.row * limits::sheetColumns + pos.column;
}

} // namespace tilewright
