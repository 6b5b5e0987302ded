#include "other_grids.h"
#include "props.h"

#include <cmath>

namespace art {
namespace {

constexpr QPoint uprightFoot(32, 80);

/// A point in a solid: `u` runs to the lower right, `v` to the lower left and `z` up, in pixels.
struct SolidPoint {
    double u;
    double v;
    double z;
};

/// The isometric picture of a solid, whose `colourAt` is clear outside it.
template <typename ColourAt>
Canvas drawSolid(ColourAt colourAt, QRgb outline) {
    Canvas canvas(2, 3);
    canvas.fill(0, 0, 64, 96, [&](int x, int y) {
        const double across = x + 0.5 - uprightFoot.x();
        for (int step = 64; step >= -64; --step) {
            const double nearness = step / 2.0;
            const SolidPoint point{(nearness + across) / 2, (nearness - across) / 2,
                                   uprightFoot.y() + nearness / 2 - y - 0.5};
            if (const QRgb colour = point.z < 0 ? clear : colourAt(point); colour != clear)
                return colour;
        }
        return clear;
    });
    canvas.outline(outline);
    canvas.groundShadow(uprightFoot.x() + 2, uprightFoot.y() + 2, 29, 13);
    return canvas;
}

QRgb masonry(double along, double z, int shade) {
    const int course = int(z) / 4;
    const int run = int(along + 32) + 3 * course;
    const bool isJoint = int(z) % 4 == 0 || run % 6 == 0;
    return stone[shade - (isJoint || pick(run / 6, course, 2, 5) == 0 ? 1 : 0)];
}

Canvas isometricHouse(const Ramp& roof, bool ridgeToLeft) {
    return drawSolid(
        [&](SolidPoint point) {
            const double along = ridgeToLeft ? point.v : point.u;
            const double across = ridgeToLeft ? point.u : point.v;
            const double z = point.z;
            if (std::abs(along + 5) < 2 && std::abs(across - 3) < 2 && z > 28 && z < 38)
                return stone[z > 37 ? 2 : point.v - point.u > (ridgeToLeft ? -8 : 8) ? 5 : 3];
            const double ridge = 33 - 1.1 * std::abs(across);
            if (std::abs(along) < 14 && std::abs(across) < 13 && z < ridge && z > ridge - 2.5) {
                const int row = int(std::abs(across) / 2.5);
                const int run = int(along + 32) + 2 * row;
                const bool isLip = std::abs(across) - 2.5 * row > 1.8 || run % 4 == 0;
                return along > 13.4 ? roof[1]
                                    : roof[(ridgeToLeft ? 3 : 4) - (isLip ? 1 : 0) +
                                           (row == 0 || pick(run / 4, row, 1, 6) == 0 ? 1 : 0)];
            }
            if (std::abs(along) > 12 || std::abs(across) > 10 || z > ridge - 2)
                return clear;
            const bool isGable = 12 - along < 10 - across;
            const int dim = isGable == ridgeToLeft ? 0 : 1;
            const double at = isGable ? across : along;
            if (!isGable && std::abs(at + 4) < 3 && z < 12)
                return wood[(std::abs(at + 4) > 2.2 || z > 11 ? 1 : 4 - int(at + 32) % 2) - dim];
            if (const double off = std::abs(at - (isGable ? 0 : 5)); off < 3 && z > 7 && z < 14)
                return off > 2.2 || z < 8 || z > 13 ? wood[2] : water[z > 11 ? 4 : 5];
            if (z < 4)
                return masonry(at, z, 4 - dim);
            if (std::abs(at) > (isGable ? 8.8 : 10.8) || std::abs(z - 18) < 0.8)
                return wood[3 - dim];
            return sand[(z > ridge - 6 ? 4 : 6) - 3 * dim];
        },
        wood[0]);
}

Canvas isometricTower() {
    return drawSolid(
        [](SolidPoint point) {
            const double out = std::max(std::abs(point.u), std::abs(point.v));
            const bool isLit = point.v > point.u;
            const double at = std::abs(point.u) < std::abs(point.v) ? point.u : point.v;
            const double top = out < 9 ? 44 : int(at + 11) / 3 % 2 == 1 ? 46 : 50;
            if (out < 0.8 && point.z < 70)
                return wood[2];
            if (std::abs(point.v) < 0.6 && point.u < 0 && point.u > -10 &&
                std::abs(point.z - 66) < 4 + 0.3 * point.u)
                return clay[4];
            if (out > (point.z > 39 ? 11 : 9) || point.z > top)
                return clear;
            if (point.z > top - 0.6)
                return stone[out < 9 ? 3 : 6];
            if (isLit && point.z < 14 - 0.3 * at * at && std::abs(at) < 3.5)
                return wood[3 - int(at + 32) % 2];
            if (std::abs(at) < 1 && std::abs(point.z - 26) < 4)
                return stone[0];
            return masonry(at, point.z, isLit ? 5 : 3);
        },
        stone[0]);
}

/// A top-down prop, whose foot is so many pixels above its lower edge.
Canvas standing(const Canvas& prop, int foot) {
    Canvas canvas(2, 3);
    canvas.paste(uprightFoot.x() - prop.image().width() / 2,
                 uprightFoot.y() + foot - prop.image().height(), prop);
    return canvas;
}

} // namespace

QImage drawUprightSheet() {
    Canvas sheet(16, 9);
    sheet.place(0, 0,
                {isometricHouse(clay, false), isometricHouse(slate, true), isometricTower(),
                 standing(well(), 10), standing(lamp(), 6), standing(signpost(), 6),
                 standing(campfire(), 11), standing(boat(), 15)});
    sheet.place(0, 3,
                {standing(roundTree(leaf, 1), 9), standing(roundTree(blossom, 2), 9),
                 standing(roundTree(gold, 3), 9), standing(palmTree(), 7),
                 standing(pineTree(1, 2), 7), standing(bush(false), 11), standing(bush(true), 11),
                 standing(boulder(), 11)});
    sheet.place(0, 6,
                {standing(flowers(blossom, 1), 16), standing(flowers(gold, 2), 16),
                 standing(wheat(), 14), standing(reeds(), 12), standing(mushrooms(), 14),
                 standing(stones(), 14), standing(barrel(), 9), standing(stump(), 11)});
    return sheet.image();
}

} // namespace art
