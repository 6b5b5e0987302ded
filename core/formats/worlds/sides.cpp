#include "core/formats/worlds/sides.h"

namespace tilewright {

std::optional<Side> sideOf(const Footprint& other, const Footprint& own) {
    using enum Side;
    const qint64 rise = qint64{other.floor} - own.floor;
    if (std::abs(rise) > 1 || !other.rect.intersects(own.rect.adjusted(-1, -1, 1, 1)))
        return std::nullopt;
    if (other.rect.intersects(own.rect))
        return rise == 0 ? Overlapping : rise > 0 ? Above : Below;
    if (rise != 0)
        return std::nullopt;
    const bool isNorth = other.rect.bottom() < own.rect.top();
    const bool isSouth = other.rect.top() > own.rect.bottom();
    if (other.rect.left() > own.rect.right())
        return isNorth ? NorthEast : isSouth ? SouthEast : East;
    if (other.rect.right() < own.rect.left())
        return isNorth ? NorthWest : isSouth ? SouthWest : West;
    return isNorth ? North : South;
}

} // namespace tilewright
