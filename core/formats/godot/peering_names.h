#pragma once

#include <array>

namespace tilewright::godot {

/// In the order of `autotile::neighbours`.
inline constexpr std::array peeringNames{
    "top_side",         "right_side",          "bottom_side",        "left_side",
    "top_right_corner", "bottom_right_corner", "bottom_left_corner", "top_left_corner"};

} // namespace tilewright::godot
