#pragma once

#include "core/base/result.h"
#include "core/model/terrain.h"

#include <QJsonObject>

namespace tilewright {

inline constexpr int largestLayoutSide = 32;

/// What a layout keeps in one of its tiles.
enum class SlotRole { Unused, Shape, Icon, Background, Decoration };

struct LayoutSlot {
    /// Counted from the block's top left.
    TilePos pos;
    SlotRole role = SlotRole::Unused;
    /// The neighbourhood that a `SlotRole::Shape` tile shows.
    autotile::Mask mask = 0;

    bool operator==(const LayoutSlot&) const = default;
};

/// How a layout draws a shape that has no tile of its own.
enum class Assembly {
    Tiles,       ///< Every shape should have a tile; quarters stand in for one that has none.
    Quarters,    ///< Shapes are meant to be put together from quarters.
    NearestTile, ///< The last of the closest tiles with the same sides, as in flixel's ALT.
    SameTile,    ///< One tile is the picture of every shape.
};

/// Where the pictures of one terrain sit in a block of tiles.
struct SheetLayout {
    QString key;
    QString name;
    Family family = Family::Blob;
    Assembly assembly = Assembly::Tiles;
    /// In tiles.
    QSize size{0, 0};
    /// In reading order, without the unused ones. The first with a mask is that mask's picture.
    QList<LayoutSlot> tiles;
    /// Frames lie below one another, not side by side.
    bool framesStacked = false;
    /// Three frames play as 0, 1, 2, 1.
    bool swings = false;

    TilePos frameStep() const {
        return framesStacked ? TilePos{0, size.height()} : TilePos{size.width(), 0};
    }
    /// The tiles taken by a block and its frames.
    QSize sizeWithFrames(int frames) const;
    std::optional<TilePos> find(SlotRole role) const;

    bool operator==(const SheetLayout&) const = default;
};

/// Refuses an odd tile size for a layout that is put together from quarters.
[[nodiscard]] Result<void> checkTileSizeSuits(const SheetLayout& layout, QSize tileSize,
                                              const QString& file);

/// The form of `resources/layouts/layouts.json` and of people's own layouts: a string a row, with
/// a mask, "icon", "bg", "deco" or "." for each tile.
[[nodiscard]] Result<SheetLayout> layoutFromJson(const QJsonObject& json);
QJsonObject layoutToJson(const SheetLayout& layout);

} // namespace tilewright
