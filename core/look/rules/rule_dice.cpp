#include "core/look/rules/rule_dice.h"

#include "core/look/rules/noise_slopes.h"

#include <cmath>

namespace tilewright {
namespace {

double perlinOctave(std::int64_t seed, double x, double y) {
    constexpr int period = 50;
    const auto left = static_cast<std::int64_t>(std::floor(x));
    const auto top = static_cast<std::int64_t>(std::floor(y));
    const double inX = x - static_cast<double>(left);
    const double inY = y - static_cast<double>(top);
    const auto corner = [&](int right, int below) {
        const auto key = static_cast<std::uint32_t>(seed * 1013 + (left + right) % period * 1619 +
                                                    (top + below) % period * 31337);
        const std::size_t slope = std::size_t{2} * ((key ^ key >> 8) & 0xff);
        return noiseSlopes[slope] * (inX - right) + noiseSlopes[slope + 1] * (inY - below);
    };
    const auto mix = [](double from, double to, double part) {
        const double eased = part * part * part * (6 * part * part - 15 * part + 10);
        return from + eased * (to - from);
    };
    return mix(mix(corner(0, 0), corner(1, 0), inX), mix(corner(0, 1), corner(1, 1), inX), inY);
}

} // namespace

bool hasTurnAt(const Rule& rule, CellPos cell) {
    const int across = std::max(1, rule.every.width);
    const int down = std::max(1, rule.every.height);
    const int x = rule.stagger == Stagger::Rows ? cell.x + floorMod(floorDiv(cell.y, down), 2)
                                                : cell.x - rule.firstCell.x;
    const int y = rule.stagger == Stagger::Columns ? cell.y + floorMod(floorDiv(cell.x, across), 2)
                                                   : cell.y - rule.firstCell.y;
    return x % across == 0 && y % down == 0;
}

bool isInPatch(const Rule& rule, std::int32_t layerSeed, CellPos cell) {
    if (!rule.noise)
        return true;
    double sum = 0;
    double frequency = 1;
    for (int octave = 0; octave < rule.noise->octaves; ++octave, frequency *= 2)
        sum += perlinOctave(std::int64_t{layerSeed} + rule.noise->seed + octave,
                            cell.x * rule.noise->scale * frequency,
                            cell.y * rule.noise->scale * frequency) /
               frequency;
    return sum >= 0;
}

} // namespace tilewright
