#include "noise.h"

#include <cmath>
#include <cstdint>
#include <limits>

namespace art {

int pick(int x, int y, int seed, int count) {
    std::uint32_t hash = std::uint32_t(x) * 0x9e3779b1U + std::uint32_t(y) * 0x85ebca77U +
                         std::uint32_t(seed) * 0xc2b2ae3dU;
    hash = (hash ^ hash >> 15) * 0x2c1b3c6dU;
    hash = (hash ^ hash >> 12) * 0x297a2d39U;
    return int((hash ^ hash >> 15) % std::uint32_t(count));
}

double smoothNoise(int x, int y, int grain, int seed) {
    const auto corner = [&](int right, int down) {
        const int period = tileSize / grain;
        return pick((wrap(x) / grain + right) % period, (wrap(y) / grain + down) % period, seed,
                    257) /
                   128.0 -
               1;
    };
    const auto ease = [&](double from, double to, int position) {
        const double t = (wrap(position, grain) + 0.5) / grain;
        return from + (to - from) * t * t * (3 - 2 * t);
    };
    return ease(ease(corner(0, 0), corner(1, 0), x), ease(corner(0, 1), corner(1, 1), x), y);
}

Site Lattice::site(int column, int row) const {
    const int id =
        pick(wrap(column, tileSize / width), wrap(row, tileSize / height), seed, 1 << 20);
    const auto offset = [&](int axis) { return pick(id, axis, seed, 2 * jitter + 1) - jitter; };
    return {{column * width + wrap(row, 2) * width / 2 + offset(0),
             row * height + height / 2 + offset(1)},
            id};
}

Site Lattice::nearest(int x, int y) const {
    const int ownColumn = (x - wrap(x, width)) / width;
    const int ownRow = (y - wrap(y, height)) / height;
    Site best;
    double bestDistance = std::numeric_limits<double>::max();
    for (int row = ownRow - 1; row <= ownRow + 1; ++row) {
        for (int column = ownColumn - 1; column <= ownColumn + 1; ++column) {
            const Site candidate = site(column, row);
            const double distance = length(double(x - candidate.centre.x()) / width,
                                           double(y - candidate.centre.y()) / height);
            if (distance < bestDistance) {
                bestDistance = distance;
                best = candidate;
            }
        }
    }
    return best;
}

// Unlike std::hypot, std::sqrt is rounded the same way by every standard library.
double length(double x, double y) {
    return std::sqrt(x * x + y * y);
}

} // namespace art
