#pragma once

#include "core/render/sprite_cache.h"

namespace tilewright {

/// One drawing of one grid layer.
struct GridPainter {
    const Map& map;
    const GridLayer& layer;
    const Look& look;
    SpriteCache& sprites;
    const Detail& detail;
    /// Its coordinates are the layer's own, in the detail's pixels.
    const Surface& surface;
    AnimationClock& clock;
    unsigned alpha = 255;
    /// If set, what stands on the cells is drawn row by row, and this is called before each.
    std::function<void(int row)> beforeRow{};

    /// `reach` is the look's.
    void paint(int reach) const;

private:
    void paintSamples() const;
    /// `part` is in pixels, and lies within the chunk.
    void paintSamplesOf(const CellGrid::Chunk& chunk, QRect part) const;
    void paintRuleSamples() const;
    void paintRuleTile(const RuleTile& placed) const;
    void paintStage(Stage stage, CellRect area) const;
};

} // namespace tilewright
