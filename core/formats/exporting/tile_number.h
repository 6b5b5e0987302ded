#pragma once

#include "core/model/cell.h"

namespace tilewright {

/// A numbered tile, counted from 1 across all of a map's atlases, with its flips in the top four
/// bits. 0 is no tile. This is also Tiled's global tile ID.
using TileNumber = std::uint32_t;

inline constexpr int flipShift = 28;

constexpr TileNumber withoutFlips(TileNumber number) {
    return number & ((1U << flipShift) - 1);
}

constexpr TileNumber flipBitsOf(Flips flips) {
    return ((flips.horizontal ? 8U : 0U) | (flips.vertical ? 4U : 0U) | (flips.diagonal ? 2U : 0U) |
            (flips.thirdTurn ? 1U : 0U))
           << flipShift;
}

constexpr Flips flipsOf(TileNumber number) {
    const TileNumber bits = number >> flipShift;
    return {(bits & 8) != 0, (bits & 4) != 0, (bits & 2) != 0, (bits & 1) != 0};
}

} // namespace tilewright
