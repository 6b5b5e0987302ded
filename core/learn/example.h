#pragma once

#include "core/grid/cell_set.h"
#include "core/model/map.h"

namespace tilewright {

/// A patch that a person has decorated by hand.
struct Example {
    static constexpr int mostCells = 128 * 128;

    CellSet patch;
    /// The layer with the decoration, or `noLayer` for all that are painted by hand above
    /// `watched`.
    LayerId decorated = noLayer;
    /// The layer that the decoration goes by.
    LayerId watched = noLayer;

    /// With the layers that are most likely meant.
    static Example guess(const Map& map, const CellSet& patch, LayerId current);

    /// Those that `decorated` stands for, bottom first.
    QList<LayerId> decoratedLayers(const Map& map) const;
    /// Their top plain tile in each cell of `area`, also where rules place it.
    CellGrid tilesIn(const Map& map, CellRect area) const;
};

} // namespace tilewright
