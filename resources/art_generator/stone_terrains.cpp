#include "terrains.h"

namespace art {
namespace {

/// Whole cobbles only, so that the border follows the stones.
QRgb pathColour(const Spot& spot) {
    constexpr Ramp paving{{0x564e5c, 0x7b7273, 0x958c86, 0xaaa397, 0xb9b3a4, 0xc8c3b1, 0xdedac6}};
    constexpr Lattice cobbles{8, 8, 1, 4};
    const Site site = cobbles.nearest(spot.x, spot.y);
    const auto same = [&](int right, int down) {
        return cobbles.nearest(spot.x + right, spot.y + down) == site;
    };
    if (spot.at(site.centre).depth(16) < 4.6 || spot.depth(16) < 1)
        return spot.roughDepth(1.2, 5) > 2.5 ? faded(dirt[4], 200) : clear;
    if (!same(0, 1) || !same(1, 0))
        return paving[1];
    const int shade = 3 + site.id % 3;
    if (!same(0, 2))
        return paving[shade - 1];
    return paving[same(0, -1) ? shade : shade + 1];
}

/// Rough slabs, lit from the left and darker towards the foot.
QRgb cliffFace(const Spot& spot, int belowTop, bool nearFoot) {
    constexpr Lattice slabs{8, 8, 3, 9};
    const Site site = slabs.nearest(spot.x, spot.y);
    const auto same = [&](int right, int down) {
        return slabs.nearest(spot.x + right, spot.y + down) == site;
    };
    if (belowTop <= 2 || !same(1, 0) || !same(0, 1))
        return rock[belowTop <= 2 || nearFoot ? 1 : 2];
    const int light = !same(-1, 0) || !same(0, -1) ? 1 : !same(2, 0) || !same(3, 0) ? -1 : 0;
    return rock[3 + site.id % 2 + light - (nearFoot ? 1 : 0)];
}

QRgb cliffColour(const Spot& spot) {
    constexpr int faceHeight = 12;
    const auto onRock = [&](int right, int down) {
        const Spot other = spot.moved(right, down);
        return other.depth(16) + 1.3 * smoothNoise(other.x, other.y, 4, 8) > 2.2;
    };
    const auto onTop = [&](int right, int down) {
        const Spot other = spot.moved(right, down);
        const double ragged = 1.3 * smoothNoise(other.x, other.y, 4, 15);
        return other.depth(16) + ragged > 6.5 &&
               other.moved(0, faceHeight).depth(14) + ragged > 4.5;
    };
    if (!onRock(0, 0))
        return onRock(-1, -3) ? shadow() : clear;
    if (!onRock(0, 1))
        return rock[0];
    if (!onRock(0, -1) || !onRock(-1, 0) || !onRock(1, 0))
        return rock[1];
    if (onTop(0, 0)) {
        if (!onTop(0, 1) || !onTop(1, 0) || !onTop(-1, 0) || !onTop(0, -1))
            return grass[2];
        const bool rim = !onTop(0, 2) || !onTop(2, 0) || !onTop(-2, 0) || !onTop(0, -2);
        return grass[rim ? 6 : grassShade(spot.x, spot.y) + 1];
    }
    if (onTop(0, -1))
        return grass[0];
    return cliffFace(spot, onTop(0, -2) ? 2 : faceHeight, !onRock(0, 4));
}

void decorateCliff(Canvas& tile, int variant, int) {
    if (variant == 0)
        tile.sprite(9, 16, rock, {"..6655..", ".655544.", "6554443s", "s33322ss", ".sssss.."});
    else
        tile.sprite(variant * 9, 28 - variant * 10, grass,
                    {"...6...", "6..6..6", "36.3.63", ".36363.", "..333.."});
}

/// The shade of blocks laid in a running bond; their joints are two shades darker.
int blockShade(int x, int y, int width, int height, int shade) {
    const int shifted = wrap(x + y / height % 2 * width / 2);
    if (y % height == height - 1 || shifted % width == width - 1)
        return shade - 2;
    const bool lit = y % height == 0 && pick(shifted / width, y / height, 2, 4) > 0;
    return lit ? shade + 1 : pick(x / 2, y, 6, 14) == 0 ? shade - 1 : shade;
}

QRgb wallColour(const Spot& spot) {
    constexpr int faceHeight = 14;
    const auto onTop = [&](int right, int down) {
        const Spot other = spot.moved(right, down);
        return other.depth(2) > 1 && other.moved(0, faceHeight).depth(2) > 1;
    };
    if (spot.depth(2) < 1)
        return stone[0];
    if (!onTop(0, 0))
        return rock[onTop(0, -1) ? 0 : blockShade(spot.x, spot.y + 2, 8, 4, spot.y > 25 ? 2 : 3)];
    if (!onTop(0, -1) || !onTop(-1, 0) || !onTop(0, 1))
        return stone[6];
    if (!onTop(1, 0))
        return stone[3];
    return stone[blockShade(spot.x, spot.y, 16, 8, 4)];
}

constexpr Ramp flagstone{{0x2b2b44, 0x3d3c56, 0x4b4b65, 0x555770, 0x5d6078, 0x6c7086, 0x7f8496}};

QRgb floorColour(const Spot& spot) {
    const double depth = spot.depth(3);
    if (depth < 1)
        return flagstone[0];
    if (depth < 4)
        return flagstone[depth < 3 ? 6 : 1];
    const int x = spot.x % 16;
    const int y = spot.y % 16;
    if (x == 15 || y == 15)
        return flagstone[1];
    if (x == 0 || y == 0)
        return flagstone[5];
    const int shade = 3 + (spot.x / 16 + spot.y / 16) % 2;
    return flagstone[y == 14 || pick(spot.x / 2, spot.y, 4, 19) == 0 ? shade - 1 : shade];
}

void decorateFloor(Canvas& tile, int variant, int) {
    if (variant == 0) {
        tile.sprite(18, 1, flagstone,
                    {"...1", "...15", "..15", "..11", ".15511", "15...511", ".......15"});
    } else if (variant == 1) {
        tile.sprite(
            10, 12, needle,
            {"....33....", "...3443...", ".2344432..", "2333433322", "..22332...", "....32...."});
    } else {
        tile.sprite(5, 21, stone, {".44.", "4332s", "s22ss"});
        tile.sprite(22, 24, stone, {"43", "32s"});
    }
}

} // namespace

TerrainArt pathTerrain() {
    return {pathColour};
}
TerrainArt cliffTerrain() {
    return {cliffColour, decorateCliff};
}
TerrainArt wallTerrain() {
    return {wallColour};
}
TerrainArt floorTerrain() {
    return {floorColour, decorateFloor};
}

} // namespace art
