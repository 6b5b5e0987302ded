#pragma once

#include "core/base/task_part.h"
#include "core/grid/cell_set.h"
#include "core/model/map.h"

namespace tilewright {

// Painting that may cover a whole map, and so reports progress. After a failure or cancellation
// the map is half done, and must be thrown away.

/// Paints `replacement` (a terrain or nothing) wherever `area` holds `terrain` on one of `layers`.
[[nodiscard]] Result<void> replaceTerrain(Map& map, const QList<LayerId>& layers,
                                          const CellSet& area, TerrainId terrain, Cell replacement,
                                          TaskPart task);

struct PatternLevel {
    CellSet cells;
    TerrainId terrain{};
};

/// What a generator made of an area, and what to paint it with.
struct GeneratedPattern {
    CellSet area;
    /// Lowest first, each within the one before.
    std::vector<PatternLevel> levels;
    /// What the rest of the area gets. When unset it stays, apart from the levels' own terrains.
    std::optional<Cell> ground;
    /// Puts each level on a layer of its own above the ground, so that the one below shows around
    /// its borders. Layers that an earlier run made, told by their names, are used again.
    bool layerEach = false;
};

[[nodiscard]] Result<void> paintPattern(Map& map, LayerId layer, const GeneratedPattern& pattern,
                                        TaskPart task);

} // namespace tilewright
