#pragma once

#include "core/art/tile_atlas.h"
#include "core/look/shown_tile.h"

namespace tilewright {

/// Every picture that a tile can show, at full size, with its flips applied.
struct TileArt {
    /// Each variant's steps in turn. Empty when the tile shows nothing.
    QList<QImage> pictures;
    /// When each step of the animation ends.
    std::vector<qint64> stepEnds;
    /// From the top left of the tile's place to that of the pictures.
    QPoint offset;
    /// Picks among the variants, or null if there is one. It lives as long as the atlas.
    const ShapePictures* shape = nullptr;

    int stepCount() const { return static_cast<int>(stepEnds.size()); }
    int millisecondsOf(int step) const {
        return static_cast<int>(stepEnds[step] - (step == 0 ? 0 : stepEnds[step - 1]));
    }
    int variantAt(std::uint32_t seed, CellPos pos) const {
        return shape ? shape->variantAt(seed, pos) : 0;
    }
    const QImage& picture(int variant, int step) const {
        return pictures[variant * stepCount() + step];
    }
};

TileArt artOf(ShownTile tile, const Tileset& tileset, const TileAtlas& atlas);

} // namespace tilewright
