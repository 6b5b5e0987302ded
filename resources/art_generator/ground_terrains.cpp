#include "terrains.h"

#include <cstdlib>

namespace art {
namespace {

/// Depth under a border of pointed blades.
double bladeDepth(const Spot& spot) {
    constexpr std::array blades{-0.4, 0.8, 2.0, 2.4, 1.0, 0.0, 1.2, 0.8};
    const bool runsAcross = std::abs(spot.moved(0, 1).depth() - spot.moved(0, -1).depth()) > 1;
    return spot.roughDepth(1.2, 3) + 2 - 3.4 * spot.scallop() +
           (runsAcross ? blades[wrap(spot.x, 8)] : 0.8 * blades[wrap(spot.y, 8)]);
}

QRgb grassColour(const Spot& spot) {
    const auto inside = [&](int right, int down) {
        return bladeDepth(spot.moved(right, down)) > 6;
    };
    if (!inside(0, 0))
        return inside(0, -1) ? grass[1] : inside(0, -2) || inside(-1, -2) ? shadow(48) : clear;
    if (!inside(0, 1) || !inside(1, 0) || !inside(-1, 0) || !inside(0, -1))
        return grass[2];
    if (!inside(0, -2) || !inside(0, -3))
        return grass[5];
    return grass[inside(0, 3) ? grassShade(spot.x, spot.y) : 3];
}

/// A ragged patch of thicker growth.
void drawSward(Canvas& tile, QPoint centre, double radius, QRgb colour) {
    tile.fill(0, 0, tileSize, tileSize, [&](int x, int y) {
        const double distance = length(x - centre.x(), 1.5 * (y + x % 2 - centre.y()));
        return distance + 4 * smoothNoise(x, y, 4, centre.x()) < radius ? colour : clear;
    });
}

void decorateGrass(Canvas& tile, int variant, int) {
    if (variant == 0)
        drawSward(tile, {14, 13}, 11, faded(grass[2], 70));
    else if (variant == 1)
        drawSward(tile, {17, 20}, 11, faded(grass[5], 120));
    const Sprite tuft{"...5...", "5..5..5", "25.2.52", ".25252.", "..222.."};
    const Sprite sprig{"5...5", "25.52", ".2.2."};
    if (variant == 0) {
        tile.sprite(6, 7, grass, tuft);
        tile.sprite(19, 21, grass, sprig);
    } else if (variant == 1) {
        tile.sprite(18, 14, grass, tuft);
        tile.sprite(12, 19, grass, sprig);
        tile.sprite(4, 25, grass, {".55.", "5665", "2552", ".22."});
    } else {
        for (const QPoint at : {QPoint(8, 17), QPoint(21, 7), QPoint(14, 23)}) {
            tile.sprite(at.x(), at.y(), sand, {".6.", "6.6", ".6.", ".s."});
            tile.dot(at.x() + 1, at.y() + 1, gold[4]);
        }
    }
}

/// -1, 0 or 1: short dark and light flecks, spread evenly so that no repeat catches the eye.
int fleck(int x, int y, int seed) {
    const Site site = Lattice{8, 8, 3, seed}.nearest(x, y);
    const int across = x - site.centre.x();
    if (y != site.centre.y() || across < 0 || across > site.id % 3)
        return 0;
    return site.id / 3 % 2 == 0 ? 1 : -1;
}

QRgb dirtColour(const Spot& spot) {
    const auto depth = [&](int down) {
        return spot.moved(0, down).roughDepth(1.6, 11) +
               1.6 * smoothNoise(spot.x, spot.y + down, 2, 4) + 0.8;
    };
    if (depth(0) < 4)
        return depth(0) > 2.8 ? faded(dirt[2], 70) : clear;
    if (depth(-1) < 4.2)
        return dirt[2];
    if (depth(-2) < 5.5 || depth(0) < 5.5)
        return dirt[3];
    const int grit = fleck(spot.x, spot.y, 5) + fleck(spot.x, spot.y, 16);
    return dirt[(depth(0) < 8 ? 4 : 5) + std::clamp(grit, -1, 1)];
}

void decorateDirt(Canvas& tile, int variant, int) {
    if (variant == 0) {
        tile.sprite(8, 9, rock, {".665.", "65543", "s433s", ".sss."});
        tile.sprite(21, 20, rock, {"65.", "43s", "ss."});
    } else if (variant == 1) {
        tile.sprite(10, 15, dirt,
                    {"33.....3...", "5523..35...", "..5222533..", "...535.5533", "....3....55"});
    } else {
        tile.sprite(18, 7, dirt, {".66.", "6553", "2332"});
        tile.sprite(7, 21, grass, {"4.4.", "2424", ".22."});
    }
}

QRgb sandColour(const Spot& spot) {
    const double depth = spot.roughDepth(2.0, 21);
    if (depth < 4)
        return depth > 2.5 ? faded(sand[2], 110) : clear;
    if (depth < 5.2)
        return sand[2];
    return depth < 7 ? sand[3] : sand[4 + fleck(spot.x, spot.y, 8)];
}

void decorateSand(Canvas& tile, int variant, int) {
    const Sprite ripple{"...5555.....", ".553333555..", "533....33355", "3.........33"};
    if (variant == 0) {
        tile.sprite(4, 8, sand, ripple);
        tile.sprite(14, 16, sand, ripple);
    } else if (variant == 1) {
        tile.sprite(9, 22, sand, ripple);
        tile.sprite(21, 9, sand, {"66.", "652", "22."});
    } else {
        tile.sprite(9, 11, blossom, {".666.", "65656", "45454", ".444.", ".sss."});
        tile.sprite(22, 22, rock, {"65.", "54s"});
    }
}

QRgb fieldColour(const Spot& spot) {
    const double depth = spot.depth(9) + 0.8 * smoothNoise(spot.x, spot.y, 4, 2);
    if (depth < 2)
        return clear;
    if (depth < 3)
        return dirt[1];
    if (depth < 5)
        return dirt[3];
    constexpr std::array furrow{1, 2, 3, 3, 2, 2, 2, 1};
    const int sway = smoothNoise(spot.x, spot.y, 4, 9) > 0.35 ? 1 : 0;
    return dirt[std::max(1, furrow[wrap(spot.y + sway, 8)] + fleck(spot.x, spot.y, 3))];
}

/// Overlapping balls of leaves, the lower ones in front.
QRgb hedgeColour(const Spot& spot) {
    constexpr Lattice clumps{8, 4, 1, 7};
    bool shaded = false;
    bool outlined = false;
    for (int row = spot.y / 4 + 2; row >= spot.y / 4 - 3; --row) {
        for (int column = spot.x / 8 - 1; column <= spot.x / 8 + 1; ++column) {
            const Site site = clumps.site(column, row);
            const Spot centre = spot.at(site.centre);
            if (centre.depth(14) < 5.5 || centre.moved(0, 2).depth(14) < 5.5)
                continue;
            const int x = spot.x - site.centre.x();
            const int y = spot.y - site.centre.y();
            if (length(x, y) < 4.4) {
                const int side = centre.moved(0, 7).depth(14) < 5.5 ? 1 : 0;
                const double fromLight =
                    length(x + 1, y + 2.5) + pick(spot.x / 2, spot.y, 1, 3) * 0.6;
                return leaf[std::max(1, 5 - int(fromLight / 1.7) - side)];
            }
            outlined = outlined || length(x, y) < 5.4;
            shaded = shaded || length(x - 1, y - 3) < 5;
        }
    }
    return spot.depth(14) > 8 ? leaf[1] : outlined ? leaf[0] : shaded ? shadow() : clear;
}

} // namespace

int grassShade(int x, int y) {
    const Site site = Lattice{8, 8, 2, 12}.nearest(x, y);
    const int across = x - site.centre.x();
    const int down = y - site.centre.y();
    if (site.id % 4 == 0)
        return across == 0 && (down == 0 || down == -1) ? 5 : 4;
    const bool blade = std::abs(across) <= 2 &&
                       (down == -std::abs(across) + 1 || (std::abs(across) == 2 && down == -2) ||
                        (across == 0 && down == 0));
    return blade ? 3 : 4;
}

TerrainArt grassTerrain() {
    return {grassColour, decorateGrass};
}
TerrainArt dirtTerrain() {
    return {dirtColour, decorateDirt};
}
TerrainArt sandTerrain() {
    return {sandColour, decorateSand};
}
TerrainArt fieldTerrain() {
    return {fieldColour};
}
TerrainArt hedgeTerrain() {
    return {hedgeColour};
}

} // namespace art
