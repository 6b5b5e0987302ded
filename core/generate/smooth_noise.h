#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace tilewright {

/// Layered gradient noise in whole numbers, a row at a time.
class SmoothNoise {
public:
    /// No value is further from zero than this.
    static constexpr int amplitude = 1 << 13;

    /// `period` is the width of the largest features in cells. Each further octave has features
    /// half as wide and half as high.
    SmoothNoise(std::uint32_t seed, int period, int octaveCount);

    /// Gives the values of row `y` from column 0.
    void readRow(int y, std::span<int> values) const;

private:
    struct Octave {
        std::uint32_t seed = 0;
        int period = 0;
        /// Keeps the octaves' lattices from lining up.
        int offsetX = 0;
        int offsetY = 0;
        /// For each cell of a period: how far along it lies, plain and eased.
        std::vector<int> along;
        std::vector<int> eased;
    };

    static void addOctave(const Octave& octave, int halvings, int y, std::span<int> values);

    std::vector<Octave> m_octaves;
};

} // namespace tilewright
