#pragma once

#include "core/model/layer.h"

#include <bitset>

namespace tilewright {

/// What a layer's cells or tile objects hold.
struct LayerUsage {
    std::bitset<limits::terrains> terrains;
    std::bitset<limits::sheets> sheets;
    /// By the top three bits of a `TileNumber`.
    std::bitset<8> flips;
    bool pins = false;

    bool holds(TerrainId id) const { return terrains[static_cast<std::size_t>(id)]; }
    bool holds(SheetId id) const { return sheets[static_cast<std::size_t>(id)]; }
    LayerUsage& operator|=(const LayerUsage& other);
};

LayerUsage usageOf(const Layer& layer);
LayerUsage usageOf(const QList<Layer>& layers);

} // namespace tilewright
