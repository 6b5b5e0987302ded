#include "props.h"
#include "side_on.h"

#include <cmath>

namespace art {
namespace {

QRgb soilColour(int x, int y) {
    constexpr Lattice clods{16, 8, 3, 7};
    const Site own = clods.nearest(x, y);
    if (clods.nearest(x, y + 1) != own || clods.nearest(x + 1, y) != own)
        return smoothNoise(x, y, 8, 2) > -0.35 ? 0xff7c523f : dirt[2];
    if (clods.nearest(x, y - 1) != own && smoothNoise(x, y, 8, 5) > -0.1)
        return 0xff9b6c4c;
    return pick(wrap(x), wrap(y), 9, 70) == 0 ? dirt[3] : dirt[2];
}

/// Turf that hangs over the soil, for a pixel so far below the surface. Clear beneath that.
QRgb turfColour(int x, double below) {
    constexpr std::array fringe{0, 2, 3, 3, 2, 0, 1, 3, 4, 4, 3, 1, 0, 1, 2, 1};
    const double left = 7 + fringe[wrap(x, 16)] - below;
    if (left <= 0)
        return left > -2.5 ? dirt[1] : clear;
    if (below < 1 || left <= 1)
        return grass[1];
    if (below < 3)
        return grass[below < 2 || wrap(x, 5) < 2 ? 6 : 5];
    return grass[left <= 2.5 ? 2 : below < 4 + wrap(x, 3) ? 4 : 3];
}

QRgb earthColour(const Spot& spot) {
    const bool isPatch = spot.piece == Spot::Piece::Patch;
    const double depth = spot.depth(5);
    if (isPatch && depth < 0)
        return clear;
    // In an inner corner the turf slants away, as it does under a slope.
    const double below = isPatch ? spot.y - spot.patch.top()
                         : spot.piece == Spot::Piece::InnerCorners
                             ? spot.y + 0.75 * std::min(spot.x, tileSize - 1 - spot.x)
                             : tileSize;
    if (const QRgb turf = turfColour(spot.x, below); turf != clear)
        return isPatch && depth < 1 ? grass[1] : turf;
    if (isPatch && depth < 2.6 + 1.6 * smoothNoise(spot.x, spot.y, 4, 6))
        return dirt[depth < 1 ? 0 : 1];
    return soilColour(spot.x, spot.y);
}

void decorateEarth(Canvas& tile, int variant, int) {
    if (variant == 0) {
        tile.sprite(9, 11, rock,
                    {"..1111...", ".1665541.", "165544431", "154444331", "s1333221s", ".s11111s."});
    } else if (variant == 1) {
        tile.sprite(5, 19, rock, {".111.", "16541", "14321", "s111s"});
        tile.sprite(20, 7, rock, {".11.", "1541", "s11s"});
    } else {
        tile.sprite(
            12, 12, sand,
            {"..3443..", ".42..24.", "42.44.24", "4.42.4.4", "4.4..2.3", "32.333..", ".33....."});
    }
}

/// Ground that rises by one tile over so many.
Canvas slope(int columns, bool risesToTheRight) {
    Canvas canvas(columns, 1);
    const int width = columns * tileSize;
    canvas.fill(0, 0, width, tileSize, [&](int x, int y) {
        const int below = y - (risesToTheRight ? width - 1 - x : x) / columns;
        const QRgb turf = turfColour(x, below);
        return below < 0 ? clear : turf != clear ? turf : soilColour(x, y);
    });
    return canvas;
}

Canvas platform() {
    Canvas canvas(3, 1);
    for (int x = 0; x < 3 * tileSize; x += 16) {
        canvas.box(x, 0, 16, 9, wood[0]);
        canvas.bevel(x + (x == 0 ? 1 : 0), 1, x == 0 ? 14 : 15, 7, wood, 4);
        canvas.box(x + 2, 1, 11, 1, wood[6]);
        canvas.box(x + 4 + x % 5, 5, 5, 1, wood[3]);
        canvas.dot(x + 3, 3, stone[1]);
        canvas.dot(x + 12, 3, stone[1]);
    }
    for (const int x : {7, 3 * tileSize - 14})
        canvas.sprite(x, 9, wood, {"0111110", "0332220", ".03220.", "..000.."});
    return canvas;
}

Canvas doorKey(int frame) {
    Canvas canvas(1, 1);
    const int y = 11 + std::array{0, -1, -2, -1}[frame];
    canvas.sprite(6, y, gold,
                  {"..6665..............", ".655554.............", "654..4543...........",
                   "65....5666666666665.", "55....4444444444443.", "554..443......54.543",
                   ".544443.......43.432", "..3332........32...."});
    canvas.outline(gold[0]);
    if (frame % 2 == 1)
        canvas.sprite(frame == 1 ? 22 : 4, y - 6, sand,
                      {"..5..", "..6..", "56665", "..6..", "..5.."});
    return canvas;
}

Canvas lockedDoor() {
    Canvas canvas(2, 2);
    const auto fromArch = [](int x, int y) { return length(x - 31.5, std::min(0, y - 31)); };
    canvas.fill(0, 0, 64, 64, [&](int x, int y) {
        const double distance = fromArch(x, y);
        if (distance > 25)
            return clear;
        if (distance > 16.5) {
            // The stones fan out above and are stacked below.
            const double across = std::abs(x - 31.5);
            const int rise = 31 - y;
            const bool isJoint = rise <= 0 ? wrap(y, 8) == 7
                                           : std::abs(across - 0.2 * rise) < 0.55 ||
                                                 std::abs(across - 0.75 * rise) < 0.65 ||
                                                 std::abs(rise - 0.5 * across) < 0.6;
            return stone[isJoint                         ? 1
                         : distance > 23.5               ? (x < 32 ? 5 : 3)
                         : distance < 18                 ? 2
                         : pick(x / 2, y / 2, 3, 9) == 0 ? 3
                                                         : 4];
        }
        if (distance > 15)
            return wood[0];
        if (y / 3 == 10 || y / 3 == 18)
            return stone[y % 3 == 0 ? 3 : wrap(x, 6) == 4 && y % 3 == 1 ? 5 : 1];
        return wood[wrap(x, 6) == 1 ? 1 : distance > 13 ? 2 : wrap(x, 6) == 2 ? 4 : 3];
    });
    canvas.bevel(36, 39, 8, 10, gold, 4);
    canvas.sprite(38, 41, gold, {".00.", "0000", ".00.", ".00.", ".00."});
    canvas.outline(stone[0]);
    return canvas;
}

/// A prop without its shadow, standing on the bottom of its tiles.
Canvas standing(const Canvas& prop) {
    const QSize size = prop.image().size();
    const auto opaque = [&](int x, int y) {
        return qAlpha(prop.at(x, y)) == 255 ? prop.at(x, y) : clear;
    };
    int bottom = 0;
    for (int index = 0; index < size.width() * size.height(); ++index)
        bottom = opaque(index % size.width(), index / size.width()) == clear ? bottom
                                                                             : index / size.width();
    Canvas canvas(size.width() / tileSize, size.height() / tileSize);
    canvas.fill(0, size.height() - bottom, size.width(), bottom, opaque);
    return canvas;
}

} // namespace

TerrainArt earthTerrain() {
    return {earthColour, decorateEarth};
}

QImage drawLockedDoor() {
    return lockedDoor().image();
}

QImage drawSideOnSheet() {
    Canvas sheet(8, 5);
    sheet.place(0, 0,
                {slope(1, true), slope(1, false), slope(2, true), slope(2, false),
                 hero(Facing::Right, 0), standing(crate())});
    sheet.place(0, 1,
                {platform(), standing(signpost()), doorKey(0), doorKey(1), doorKey(2), doorKey(3)});
    sheet.place(0, 2,
                {standing(pineTree(2, 3)), standing(roundTree(leaf, 1)),
                 standing(roundTree(blossom, 2)), standing(roundTree(gold, 3))});
    sheet.place(2, 4,
                {standing(bush(false)), standing(bush(true)), standing(boulder()),
                 standing(stump()), standing(reeds()), standing(barrel())});
    return sheet.image();
}

} // namespace art
