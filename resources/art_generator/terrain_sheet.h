#pragma once

#include "canvas.h"

#include <QRect>

#include <functional>

namespace art {

/// One pixel of a terrain sheet, which knows how far it is from the terrain's border.
///
/// Quarters of different tiles get put side by side. They meet without a seam as long as a colour
/// depends only on the place in the tile and on depths of less than half a tile.
struct Spot {
    enum class Piece { Patch, InnerCorners, Fill };

    int x = 0; ///< Within the tile, as is `y`.
    int y = 0;
    int frame = 0;
    Piece piece = Piece::Fill;
    QRect patch; ///< The painted cells of a `Patch`, in pixels from this tile's corner.
    /// Gives the depth in place of `piece`, for a tile that is not square.
    const std::function<double(int, int)>* depthAt = nullptr;

    /// Pixels from the border of the painted cells, whose corners are rounded by `radius`.
    double depth(double radius = 18) const;
    /// The depth under a wandering border, which strays by about `amount` pixels.
    double roughDepth(double amount, int seed) const;
    /// From 0 at the tile's corners to 1 half a tile from them. A border that draws back by this
    /// much is gently scalloped, and its inner corners look rounder than a quarter tile allows.
    double scallop() const;
    Spot moved(int right, int down) const;
    Spot at(QPoint point) const { return moved(point.x() - x, point.y() - y); }
};

/// How one terrain is drawn.
struct TerrainArt {
    QRgb (*colourAt)(const Spot& spot);
    /// Adds the details of alternative fill 0, 1 or 2 to a plain fill tile. May be null.
    void (*decorate)(Canvas& tile, int variant, int frame) = nullptr;
    int frames = 1;
};

/// RPG Maker XP's 3x4 block for each frame, over a row of alternative fills if there are any.
QImage drawTerrainSheet(const TerrainArt& terrain);

} // namespace art
