#pragma once

#include "core/model/map.h"

#include <bitset>

namespace tilewright {

/// What a layer's cells or tile objects hold.
struct LayerUsage {
    std::bitset<limits::terrains> terrains;
    std::bitset<limits::sheets> sheets;
    /// Whether any plain tile is flipped.
    bool flips = false;
    bool pins = false;

    bool holds(TerrainId id) const { return terrains[static_cast<std::size_t>(id)]; }
    bool holds(SheetId id) const { return sheets[static_cast<std::size_t>(id)]; }
    LayerUsage& operator|=(const LayerUsage& other);
};

/// Calls `visit` at least once for each different cell, or object's tile, that is not empty.
void forEachValueOn(const Layer& layer, const std::function<void(Cell)>& visit);

LayerUsage usageOf(const Layer& layer);
LayerUsage usageOf(const QList<Layer>& layers);
/// The same, with the tiles that the rules of its layers may place.
LayerUsage usageWithRules(const Layer& layer, const Tileset& tileset);
LayerUsage usageWithRules(const Map& map);

} // namespace tilewright
