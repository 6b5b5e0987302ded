#pragma once

#include "core/art/sheet_layout.h"

namespace tilewright {

/// One quarter of one of a layout's tiles.
struct QuarterSource {
    TilePos tile;
    /// An index of `autotile::quarters`.
    int quarter = 0;

    bool operator==(const QuarterSource&) const = default;
};

struct QuarterRecipe {
    /// Without one the quarter is transparent.
    std::optional<QuarterSource> source;
    /// Replaces the triangle along the tile's left or right side, like the corner of a frame.
    std::optional<QuarterSource> mitre;
};

/// How a layout's tiles make the picture of one shape.
struct ShapeRecipe {
    std::array<QuarterRecipe, 4> quarters;
    /// The layout lacks this shape.
    bool standIn = false;

    static ShapeRecipe wholeTile(TilePos tile, bool standIn = false);
};

/// The neighbourhood that a shape's picture shows: walls and waterfalls have no inner corners.
autotile::Mask pictureMask(Family family, int shape);

/// The family need not be the layout's own: cells and dual-grid tiles are made of the same
/// quarters, half a tile apart.
ShapeRecipe recipeFor(const SheetLayout& layout, Family family, int shape);

} // namespace tilewright
