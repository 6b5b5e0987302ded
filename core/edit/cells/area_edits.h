#pragma once

#include "core/grid/shapes/reorient.h"
#include "core/model/map.h"

namespace tilewright {

/// Some cells on some layers. On an object layer it holds the objects whose middle lies on them.
struct Area {
    QList<LayerId> layers;
    CellSet cells;

    /// How much work an edit of it is, in cells.
    long long weight() const { return std::ssize(cells.chunks()) * chunkArea * layers.size(); }
};

void eraseArea(Map& map, const Area& area);

enum class Original { Removed, Kept };

// Each returns where the cells went. What is pushed off the map is lost.

/// `by` is a step, as `Lattice` has it.
CellSet moveArea(Map& map, const Area& area, CellPos by, Original original = Original::Removed);
/// About the middle of its bounds, or as near to that as keeps it on the map.
CellSet turnArea(Map& map, const Area& area, Turn turn);

} // namespace tilewright
