#pragma once

#include "core/model/map.h"

namespace tilewright {

/// How one state of a map differs from another.
struct ChangeSet {
    struct Cells {
        LayerId layer = noLayer;
        CellRect rect;
    };

    /// Rectangles that hold every cell that differs, in layers that both states have.
    QList<Cells> cells;
    /// Object layers whose objects differ.
    QList<LayerId> objects;
    /// The list of layers, or a setting of one.
    bool layers = false;
    bool tileset = false;
    /// Size or tile size.
    bool geometry = false;
    /// Any other field of the map.
    bool settings = false;
    bool selection = false;

    bool changesMap() const {
        return !cells.isEmpty() || !objects.isEmpty() || layers || tileset || geometry || settings;
    }
};

/// Costs what was edited, not what the map holds, when one state derives from the other.
ChangeSet changesBetween(const Map& before, const Map& after);

} // namespace tilewright
