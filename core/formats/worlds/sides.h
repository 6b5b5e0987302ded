#pragma once

#include <QRect>

#include <optional>

namespace tilewright {

/// Where a map lies, seen from one that it touches or overlaps.
enum class Side {
    North,
    East,
    South,
    West,
    NorthEast,
    SouthEast,
    SouthWest,
    NorthWest,
    Overlapping,
    Above,
    Below
};

/// A map's pixels in its world.
struct Footprint {
    QRect rect;
    int floor = 0;

    bool operator==(const Footprint&) const = default;
};

/// Nothing unless the two are neighbours.
std::optional<Side> sideOf(const Footprint& other, const Footprint& own);

} // namespace tilewright
