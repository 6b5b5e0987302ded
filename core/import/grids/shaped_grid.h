#pragma once

#include "core/grid/lattice.h"
#include "core/model/image_source.h"

#include <QImage>

namespace tilewright {

/// How a sheet of diamonds or hexagons is cut, and how its tiles lie on a map.
struct ShapedGrid {
    SheetGrid tiles;
    /// Isometric or hexagonal.
    GridShape shape;
    /// The box around the cell, within a tile. The sides of a block hang below it.
    QRect cell;

    /// Whether the tiles can be laid on a map of this grid.
    bool suits(const GridShape& grid) const;
    bool operator==(const ShapedGrid&) const = default;
};

/// Finds the grid by the outline that most tiles share. Nothing for square art. A cube and a
/// hexagon have the same outline; where the shading does not tell, the `expected` grid does.
/// `sheet` is as `loadImage` gives it.
std::optional<ShapedGrid> findShapedGrid(const QImage& sheet, const GridShape& expected = {});

} // namespace tilewright
