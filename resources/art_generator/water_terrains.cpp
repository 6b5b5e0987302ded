#include "terrains.h"

#include <cstdlib>

namespace art {
namespace {

constexpr int waterFrames = 4;
constexpr Ramp deepWater{{0x1f4c8c, 0x245c9e, 0x2968a8, 0x2e75b3, 0x3f92c6, 0x6cbcdc, 0xcdeef0}};

/// How far a wave has swollen, from 0 to 2.
int swell(int frame) {
    return std::array{0, 1, 2, 1}[frame % waterFrames];
}

/// Whether the pixel is on one of the faint wavelets, which swell out of step with each other.
bool onWavelet(const Spot& spot, int seed) {
    const Site site = Lattice{16, 8, 2, seed}.nearest(spot.x, spot.y);
    const int reach = 2 + swell(spot.frame + site.id);
    const int across = std::abs(spot.x - site.centre.x());
    return across <= reach && spot.y - site.centre.y() == (across >= reach - 1 ? -1 : 0);
}

QRgb waterColour(const Spot& spot) {
    const double depth = spot.roughDepth(0.9, 31) + 2.4 - 3.2 * spot.scallop();
    const double tide = 0.7 * swell(spot.frame);
    if (depth < 3)
        return clear;
    if (depth < 6.2 - tide)
        return faded(dirt[1], depth < 4.4 ? 34 : 66);
    if (depth < 7.7 - tide + 0.7 * smoothNoise(spot.x, spot.y, 4, 6))
        return water[6];
    if (depth < 9.4 - tide / 2)
        return water[5];
    if (std::abs(depth - 11.4 - tide / 2) < 0.5 && smoothNoise(spot.x, spot.y, 4, 14) > 0)
        return water[5];
    if (depth < 12.6)
        return water[4];
    return depth < 14.2 || onWavelet(spot, 2) ? water[3] : water[2];
}

QRgb deepWaterColour(const Spot& spot) {
    const double depth = spot.roughDepth(1.2, 17) + 1 - 4 * spot.scallop() +
                         0.4 * swell(spot.frame) +
                         (spot.y / 2 % 2 == 0 ? 0.7 : -0.7) * smoothNoise(spot.x, spot.y, 4, 3);
    if (depth < 3)
        return clear;
    if (depth < 10)
        return faded(deepWater[2], depth < 6.5 ? 80 : 165);
    return deepWater[onWavelet(spot, 5) ? 3 : 2];
}

void drawCrest(Canvas& tile, const Ramp& ramp, int variant, int frame) {
    const QPoint at = std::array{QPoint(4, 7), QPoint(16, 21), QPoint(12, 12)}[variant];
    const int size = swell(frame + variant);
    if (size == 0)
        tile.sprite(at.x(), at.y(), ramp, {"", "....44.....", "..44..44..."});
    else if (size == 1)
        tile.sprite(at.x(), at.y(), ramp, {"", "...4554....", ".44.11.44.."});
    else
        tile.sprite(at.x(), at.y(), ramp, {"....565....", "..4511154..", "441.....144"});
}

} // namespace

TerrainArt waterTerrain() {
    return {waterColour,
            [](Canvas& tile, int variant, int frame) { drawCrest(tile, water, variant, frame); },
            waterFrames};
}

TerrainArt deepWaterTerrain() {
    return {
        deepWaterColour,
        [](Canvas& tile, int variant, int frame) { drawCrest(tile, deepWater, variant, frame); },
        waterFrames};
}

} // namespace art
