#pragma once

#include <cstdint>

namespace tilewright {

enum class GeneratorKind { Noise, Islands, Caves, Maze, Dungeon };

/// Densities are whole millionths, so that no rounding differs between platforms.
inline constexpr int fullDensity = 1'000'000;

struct GeneratorSettings {
    GeneratorKind kind = GeneratorKind::Noise;
    std::uint32_t seed = 0;
    /// More gives more terrain. For noise, islands and caves it is the share of the area; a maze
    /// has no loops at `fullDensity`; a dungeon's rooms shrink as it grows.
    int density = fullDensity / 2;
    /// In cells: the size of a speck, an island, a cave, a maze's passage or a room.
    int featureSize = 1;

    bool operator==(const GeneratorSettings&) const = default;
};

} // namespace tilewright
