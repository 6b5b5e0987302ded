#pragma once

#include "core/import/grids/shaped_grid.h"

#include <QVector3D>

#include <array>
#include <vector>

namespace tilewright {

/// The mean colour at each place of a `Pattern`.
struct RimColors {
    TilePos pos;
    std::array<QVector3D, 9> colors{};
    /// Sunken ground leaves the back of its cell empty.
    int barePlaces = 0;
};

/// Of the tiles that cover most of their cell.
std::vector<RimColors> rimColorsOf(const QImage& sheet, const ShapedGrid& grid);

/// For diamonds with relief, whose corners are sunk or overgrown: the hue at the outermost pixels
/// in place of each corner's colour.
std::vector<RimColors> withHuesOfTips(std::vector<RimColors> tiles, const QImage& sheet,
                                      const ShapedGrid& grid);

} // namespace tilewright
