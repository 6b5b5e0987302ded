#pragma once

#include <array>
#include <cstdint>

namespace tilewright::autotile {

/// One bit per joined neighbour. y grows downwards.
using Mask = std::uint8_t;

inline constexpr Mask north = 1;
inline constexpr Mask east = 2;
inline constexpr Mask south = 4;
inline constexpr Mask west = 8;
inline constexpr Mask northEast = 16;
inline constexpr Mask southEast = 32;
inline constexpr Mask southWest = 64;
inline constexpr Mask northWest = 128;
inline constexpr Mask allSides = north | east | south | west;
inline constexpr Mask surrounded = 255;

struct Neighbour {
    int dx;
    int dy;
    Mask bit;
};

inline constexpr std::array<Neighbour, 8> neighbours{{{0, -1, north},
                                                      {1, 0, east},
                                                      {0, 1, south},
                                                      {-1, 0, west},
                                                      {1, -1, northEast},
                                                      {1, 1, southEast},
                                                      {-1, 1, southWest},
                                                      {-1, -1, northWest}}};

/// The three neighbours that touch one quarter of a cell, and where that quarter lies.
struct Quarter {
    Mask vertical;
    Mask horizontal;
    Mask diagonal;
    int column;
    int row;
};

/// In the order used everywhere: north-west, north-east, south-west, south-east.
inline constexpr std::array<Quarter, 4> quarters{{{north, west, northWest, 0, 0},
                                                  {north, east, northEast, 1, 0},
                                                  {south, west, southWest, 0, 1},
                                                  {south, east, southEast, 1, 1}}};

/// Which of a quarter's neighbours are joined: none, the vertical one, the horizontal one, both
/// without the diagonal, or all three.
enum class QuarterState { Outer, Side, Cap, Inner, Fill };

constexpr QuarterState quarterState(Mask mask, const Quarter& quarter) {
    const bool vertical = (mask & quarter.vertical) != 0;
    const bool horizontal = (mask & quarter.horizontal) != 0;
    if (vertical && horizontal)
        return (mask & quarter.diagonal) != 0 ? QuarterState::Fill : QuarterState::Inner;
    if (vertical)
        return QuarterState::Side;
    return horizontal ? QuarterState::Cap : QuarterState::Outer;
}

/// Clears each diagonal that lacks a side next to it, which leaves 47 distinct masks.
constexpr Mask blobMask(Mask mask) {
    auto kept = static_cast<Mask>(mask & allSides);
    for (const Quarter& quarter : quarters) {
        if (quarterState(mask, quarter) == QuarterState::Fill)
            kept |= quarter.diagonal;
    }
    return kept;
}

} // namespace tilewright::autotile
