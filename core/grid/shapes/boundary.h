#pragma once

#include "core/grid/cell_set.h"
#include "core/grid/lattice.h"

#include <QLineF>
#include <QList>

#include <optional>
#include <vector>

namespace tilewright {

/// A level or upright line between two cell corners.
struct BoundaryEdge {
    CellPos from;
    CellPos to;

    bool operator==(const BoundaryEdge&) const = default;
};

/// The lines that part `cells` from the rest, for the chunks that `view` touches.
/// Gives up, with nothing, once there are more than `most`.
std::optional<std::vector<BoundaryEdge>> boundaryOf(const CellSet& cells, CellRect view,
                                                    std::size_t most);

/// The same on any grid, in pixels.
std::optional<QList<QLineF>> outlineLines(const Lattice& lattice, const CellSet& cells,
                                          CellRect view, std::size_t most);

} // namespace tilewright
