#include "core/generate/smooth_noise.h"

#include "core/generate/dice.h"

#include <array>

namespace tilewright {
namespace {

constexpr int fractionBits = 12;
constexpr int unit = 1 << fractionBits;

/// Of length `unit`, and none along an axis, which would show as straight coasts.
constexpr std::array<CellPos, 8> slopes{{{3784, 1567},
                                         {1567, 3784},
                                         {-1567, 3784},
                                         {-3784, 1567},
                                         {-3784, -1567},
                                         {-1567, -3784},
                                         {1567, -3784},
                                         {3784, -1567}}};

constexpr int scaled(int value, int fraction) {
    return value * fraction >> fractionBits;
}

constexpr int blended(int from, int to, int fraction) {
    return from + scaled(to - from, fraction);
}

/// What one column of the lattice gives a row: its height there, and its slope along the row.
struct LatticeColumn {
    int height = 0;
    int slope = 0;
};

} // namespace

SmoothNoise::SmoothNoise(std::uint32_t seed, int period, int octaveCount) {
    Dice dice(seed);
    for (; std::ssize(m_octaves) < octaveCount && period >= 2; period /= 2) {
        Octave& octave = m_octaves.emplace_back();
        octave.seed = static_cast<std::uint32_t>(dice.below(1 << 30));
        octave.period = period;
        octave.offsetX = dice.below(period);
        octave.offsetY = dice.below(period);
        for (int cell = 0; cell < period; ++cell) {
            const int along = (2 * cell + 1) * unit / (2 * period);
            octave.along.push_back(along);
            octave.eased.push_back(scaled(scaled(along, along), 3 * unit - 2 * along));
        }
    }
}

void SmoothNoise::readRow(int y, std::span<int> values) const {
    std::ranges::fill(values, 0);
    for (int index = 0; index < std::ssize(m_octaves); ++index)
        addOctave(m_octaves[index], index, y, values);
}

void SmoothNoise::addOctave(const Octave& octave, int halvings, int y, std::span<int> values) {
    const int latticeY = (y + octave.offsetY) / octave.period;
    const int down = octave.along[(y + octave.offsetY) % octave.period];
    const int easedDown = octave.eased[(y + octave.offsetY) % octave.period];
    const auto columnAt = [&](int latticeX) {
        const CellPos above = slopes[positionHash(octave.seed, {latticeX, latticeY}) % 8];
        const CellPos below = slopes[positionHash(octave.seed, {latticeX, latticeY + 1}) % 8];
        return LatticeColumn{
            blended(scaled(above.y, down), scaled(below.y, down - unit), easedDown),
            blended(above.x, below.x, easedDown)};
    };
    const int width = static_cast<int>(values.size());
    int latticeX = 0;
    LatticeColumn left = columnAt(latticeX);
    for (int start = -octave.offsetX; start < width; start += octave.period) {
        const LatticeColumn right = columnAt(++latticeX);
        const int end = std::min(octave.period, width - start);
        for (int cell = std::max(0, -start); cell < end; ++cell) {
            const int along = octave.along[cell];
            values[start + cell] +=
                blended(left.height + scaled(left.slope, along),
                        right.height + scaled(right.slope, along - unit), octave.eased[cell]) >>
                halvings;
        }
        left = right;
    }
}

} // namespace tilewright
