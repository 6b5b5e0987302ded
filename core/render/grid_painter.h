#pragma once

#include "core/render/sprite_cache.h"

namespace tilewright {

/// One drawing of one grid layer.
struct GridPainter {
    const Map& map;
    const CellGrid& cells;
    SpriteCache& sprites;
    const Detail& detail;
    /// Its coordinates are the layer's own, in the detail's pixels.
    const Surface& surface;
    AnimationClock& clock;
    unsigned alpha = 255;

    /// `overhang` is as `overhangOf` gives it.
    void paint(int overhang) const;

private:
    CellRect cellsNear(int overhang) const;
    QPoint cornerOf(CellPos pos) const;
    void paintSamples() const;
    /// `part` is in pixels, and lies within the chunk.
    void paintSamplesOf(const CellGrid::Chunk& chunk, QRect part) const;
    void paintDualGrid(CellRect area) const;
    void paintCells(CellRect area) const;
    void paintTableLegs(CellRect area) const;
};

} // namespace tilewright
