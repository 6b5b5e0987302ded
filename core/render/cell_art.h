#pragma once

#include "core/art/tile_atlas.h"

namespace tilewright {

/// Every picture that one value of a cell can show, at full size, with its flips applied.
struct CellArt {
    /// Each variant's steps in turn. Empty when the cell shows nothing.
    QList<QImage> pictures;
    /// When each step of the animation ends.
    std::vector<qint64> stepEnds;
    /// From the cell's top left to the pictures'.
    QPoint offset;
    /// Null for a plain tile. It lives as long as the atlas.
    const ShapePictures* shape = nullptr;
};

CellArt artOf(Cell cell, const Tileset& tileset, const TileAtlas& atlas);

/// How far, in map pixels, any cell's picture may reach beyond the cell.
int overhangOf(const Tileset& tileset, const TileAtlas& atlas);

} // namespace tilewright
