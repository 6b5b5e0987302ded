#pragma once

#include "core/grid/cell_set.h"

#include <span>

namespace tilewright {

/// A rectangle of cells at the origin, each with terrain or without.
struct CellPattern {
    CellSize size;
    CellSet cells;

    /// `row` is non-zero where there is terrain, and as long as the rows before it.
    void appendRow(std::span<const std::uint8_t> row);
    /// Every row in turn, as `appendRow` takes them.
    std::vector<std::uint8_t> occupancy() const;

    bool operator==(const CellPattern&) const = default;
};

} // namespace tilewright
