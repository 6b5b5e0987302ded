#pragma once

#include "core/grid/cell_set.h"

#include <vector>

namespace tilewright {

/// How the cells of a thin line touch. Terrain joins only along sides, so a road needs `Sides`.
enum class Contact { Corners, Sides };

/// From `from` to `to` inclusive, in order.
std::vector<CellPos> cellsAlongLine(CellPos from, CellPos to, Contact contact);

/// The end nearest to `to` that makes the line from `from` level, upright or diagonal.
CellPos straightenedEnd(CellPos from, CellPos to);

/// The corner nearest to `to` that spans a square with `from`.
CellPos squaredCorner(CellPos from, CellPos to);

// Only the part inside `clip` is built, so a box may reach far beyond the map.

CellSet rectangleOutline(CellRect box, CellRect clip);
CellSet filledEllipse(CellRect box, CellRect clip);
CellSet ellipseOutline(CellRect box, Contact contact, CellRect clip);

enum class BrushShape { Round, Square };

struct Brush {
    static constexpr int largestSize = 128;

    BrushShape shape = BrushShape::Round;
    int size = 1;

    /// One dab. An even size has its extra row and column below and to the right.
    CellSet cellsAt(CellPos centre) const;
    /// A dab on every cell of `path`.
    CellSet cellsAlong(const std::vector<CellPos>& path) const;

    bool operator==(const Brush&) const = default;
};

} // namespace tilewright
