#pragma once

#include <QPoint>

namespace art {

constexpr int tileSize = 32;

/// The remainder that is never negative.
constexpr int wrap(int value, int period = tileSize) {
    return (value % period + period) % period;
}

/// A number from 0 to `count` - 1 that is the same on every platform.
int pick(int x, int y, int seed, int count);

/// Smooth noise from -1 to 1 that repeats every tile. `grain` must divide the tile size.
double smoothNoise(int x, int y, int grain, int seed);

/// One point of a staggered, jittered lattice that repeats every tile.
struct Site {
    QPoint centre;
    int id = 0; ///< Random, and the same in every repeat.

    bool operator==(const Site&) const = default;
};

/// Where stones, leaves and tufts stand. `width` and twice `height` must divide the tile size.
struct Lattice {
    int width;
    int height;
    int jitter;
    int seed;

    Site site(int column, int row) const;
    Site nearest(int x, int y) const;
};

double length(double x, double y);

} // namespace art
