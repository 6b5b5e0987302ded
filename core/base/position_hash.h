#pragma once

#include "core/base/cell_geometry.h"

#include <cstdint>

namespace tilewright {

/// Well-mixed bits for a cell. Saved maps rely on it to pick the same variants: never change it.
constexpr std::uint32_t positionHash(std::uint32_t seed, CellPos pos) {
    std::uint32_t bits = (seed * 0x9e3779b9U) ^ (static_cast<std::uint32_t>(pos.x) * 0x85ebca6bU);
    bits = (bits ^ (bits >> 15)) + static_cast<std::uint32_t>(pos.y) * 0xc2b2ae35U + 0x27d4eb2fU;
    bits = (bits ^ (bits >> 16)) * 0x7feb352dU;
    bits = (bits ^ (bits >> 15)) * 0x846ca68bU;
    return bits ^ (bits >> 16);
}

/// `positionHash` as a number from 0 up to, but not including, 1.
constexpr double positionChance(std::uint32_t seed, CellPos pos) {
    return positionHash(seed, pos) / 4294967296.0;
}

} // namespace tilewright
