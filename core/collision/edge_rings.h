#pragma once

#include "core/base/task.h"
#include "core/collision/clipping.h"

#include <vector>

namespace tilewright {

/// In `unitsPerPixel`, so that ends meet exactly. Sorts row by row.
struct UnitPoint {
    qint64 y = 0;
    qint64 x = 0;

    constexpr UnitPoint operator+(UnitPoint other) const { return {y + other.y, x + other.x}; }
    constexpr UnitPoint operator-(UnitPoint other) const { return {y - other.y, x - other.x}; }
    constexpr auto operator<=>(const UnitPoint&) const = default;
};

/// What blocks lies to its right.
struct UnitEdge {
    UnitPoint from;
    UnitPoint to;

    constexpr auto operator<=>(const UnitEdge&) const = default;
};

/// Strings edges together. Areas that touch in a point only get a ring each.
[[nodiscard]] Result<Rings> ringsOf(std::vector<UnitEdge> edges, Task& task);

} // namespace tilewright
