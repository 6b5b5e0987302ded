#pragma once

#include "core/grid/lattice.h"

#include <array>

namespace tilewright::godot {

/// In the order of `autotile::neighbours`.
inline constexpr std::array peeringNames{
    "top_side",         "right_side",          "bottom_side",        "left_side",
    "top_right_corner", "bottom_right_corner", "bottom_left_corner", "top_left_corner"};

/// The same on any grid. Null where its cells have no such side or corner.
constexpr const char* peeringNameOn(const GridShape& grid, std::size_t neighbour) {
    constexpr std::array onDiamonds{"top_right_side", "bottom_right_side", "bottom_left_side",
                                    "top_left_side",  "right_corner",      "bottom_corner",
                                    "left_corner",    "top_corner"};
    if (grid.isSquare())
        return peeringNames[neighbour];
    return grid.isHexagonal() && neighbour >= 4 ? nullptr : onDiamonds[neighbour];
}

/// In the order of `Lattice::sides`. Null past the sixth, and on any other grid.
constexpr const char* hexagonSideName(const GridShape& grid, std::size_t side) {
    constexpr std::array onPoint{"top_right_side",   "right_side", "bottom_right_side",
                                 "bottom_left_side", "left_side",  "top_left_side"};
    constexpr std::array onSide{"top_right_side",   "bottom_right_side", "bottom_side",
                                "bottom_left_side", "top_left_side",     "top_side"};
    if (!grid.isHexagonal() || side >= onPoint.size())
        return nullptr;
    return (grid.axis == StaggerAxis::Y ? onPoint : onSide)[side];
}

} // namespace tilewright::godot
