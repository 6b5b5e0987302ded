#pragma once

#include "core/model/layer.h"

namespace tilewright {

/// What the user paints with: one terrain, one plain tile, or a block of either with its top left
/// at (0, 0). Its size is zero when nothing is chosen.
struct Stamp {
    CellSize size;
    CellGrid cells;

    static Stamp of(Cell cell) {
        Stamp stamp{{1, 1}, {}};
        stamp.cells.set({}, cell);
        return stamp;
    }

    bool operator==(const Stamp&) const = default;
};

} // namespace tilewright
