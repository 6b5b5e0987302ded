#include "props.h"

#include <cmath>

namespace art {
namespace {

/// A ball of foliage, lit from the upper left in leaf-sized dabs.
void drawFoliage(Canvas& canvas, QPoint centre, int radius, const Ramp& ramp, int brightest,
                 int seed) {
    const Lattice dabs{4, 4, 1, seed};
    canvas.fill(0, 0, canvas.image().width(), canvas.image().height(), [&](int x, int y) {
        const Site dab = dabs.nearest(x, y);
        const double right = (dab.centre.x() + x) / 2.0 - centre.x();
        const double down = (dab.centre.y() + y) / 2.0 - centre.y();
        if (length(right, down * 1.1) > radius)
            return clear;
        const QPoint offset = dab.centre - centre;
        const double fromLight =
            length(offset.x() + 0.3 * radius, offset.y() + 0.55 * radius) / radius;
        const int shade = brightest - int(fromLight * 2.6);
        const bool leafTip = dab.id % 2 == 0 &&
                             length(x - dab.centre.x() + 0.5, y - dab.centre.y()) < 1.2 &&
                             y - dab.centre.y() != (x < dab.centre.x() ? 1 : -1);
        return ramp[std::max(1, shade) + (leafTip ? 1 : 0)];
    });
}

/// A rock with a lit top and two side facets.
void drawRock(Canvas& canvas, int x, int y, int radiusX, int radiusY) {
    canvas.fill(x - radiusX, y - radiusY, 2 * radiusX, 2 * radiusY, [&](int column, int row) {
        const double u = (column + 0.5) / radiusX - 1;
        const double v = (row + 0.5) / radiusY - 1;
        if (std::abs(u + 0.1) - 0.8 * v > 1.15 || std::abs(u) + v > 1.6)
            return clear;
        const double ridge = v + 0.45 * std::abs(u - 0.1);
        if (ridge < 0.1)
            return stone[ridge > -0.1 && u < 0.2 ? 6 : 5];
        return stone[(u < -0.45 ? 4 : u < 0.2 + 0.2 * v ? 3 : 2) - (v > 0.7 ? 1 : 0)];
    });
}

void drawFrond(Canvas& canvas, QPointF reach, int shade) {
    for (int step = 0; step <= 40; ++step) {
        const double t = step / 40.0;
        const int x = int(33 + reach.x() * t);
        const int y = int(20 + reach.y() * t - 30 * t * (1 - t));
        const int width = 1 + int(18 * t * (1 - t)) + x % 2 * 2;
        canvas.box(x - 1, y, 2, width, leaf[shade - 1 - x % 2]);
        canvas.box(x - 1, y - 1, 2, 2, leaf[shade + 1]);
    }
}

} // namespace

Canvas roundTree(const Ramp& leaves, int seed) {
    Canvas canvas(2, 2);
    canvas.sprite(24, 45, wood,
                  {"....11111111....", "....11111111....", "....22211211....", "....33222211....",
                   "....34322211....", "....34323211....", "....34323221....", "....34332221....",
                   "....44332321....", "...3443323221...", "..344323322211..", "3443321332122211",
                   ".33...1321...11."});
    drawFoliage(canvas, {32, 29}, 18, leaves, 3, seed);
    drawFoliage(canvas, {47, 33}, 11, leaves, 4, seed);
    drawFoliage(canvas, {16, 33}, 11, leaves, 5, seed);
    drawFoliage(canvas, {32, 36}, 11, leaves, 4, seed);
    drawFoliage(canvas, {44, 20}, 12, leaves, 5, seed);
    drawFoliage(canvas, {31, 14}, 11, leaves, 6, seed);
    drawFoliage(canvas, {19, 20}, 11, leaves, 6, seed);
    drawFoliage(canvas, {32, 25}, 9, leaves, 6, seed);
    canvas.outline(leaves[0]);
    canvas.groundShadow(34, 55, 25, 8.5);
    return canvas;
}

Canvas pineTree(int columns, int rows) {
    Canvas canvas(columns, rows);
    const int middle = columns * tileSize / 2;
    const int foot = rows * tileSize - 6;
    const int tiers = rows + 2;
    canvas.bevel(middle - 1 - columns, foot - 12, 2 + 2 * columns, 12, wood, 2);
    for (int tier = tiers; tier >= 1; --tier) {
        const int hem = 10 + (foot - 16) * tier / tiers;
        const int height = tier == 1 ? hem - 2 : 10 + rows * 5;
        const double reach = (middle - 2.0) * (tier + 1) / (tiers + 1);
        canvas.fill(0, hem - height, 2 * middle, height + 3, [&](int x, int y) {
            const double across = (x + 0.5 - middle) / reach;
            const double end = height - 4 * across * across - std::abs(x % 6 - 3);
            if (std::abs(across) > (y + 2.0) / (height - 3) || std::abs(across) > 1)
                return clear;
            if (y > end)
                return y < end + 3 && qAlpha(canvas.at(x, hem - height + y)) > 0 ? needle[1]
                                                                                 : clear;
            const double side = across * height / (y + 2.0) + 0.16 * pick(x, y / 3, tier, 3);
            return needle[(side < -0.25 ? 4 : side < 0.5 ? 3 : 2) + (y > end - 3 ? 1 : 0)];
        });
    }
    canvas.outline(needle[0]);
    canvas.groundShadow(middle + 1, foot - 1, middle - 2, 3 + 2 * columns);
    return canvas;
}

Canvas palmTree() {
    Canvas canvas(2, 2);
    for (int y = 20; y < 58; ++y) {
        const int x = 31 - (y - 20) * (y - 20) / 260;
        const int ring = y % 4 == 0 ? 1 : 0;
        canvas.box(x, y, y > 44 ? 7 : 6, 1, wood[3 - ring]);
        canvas.box(x, y, 3, 1, wood[5 - 2 * ring]);
    }
    for (const QPointF reach :
         {QPointF(-17, 16), QPointF(18, 16), QPointF(-15, -11), QPointF(16, -12)})
        drawFrond(canvas, reach, 4);
    drawFrond(canvas, {-28, 4}, 5);
    drawFrond(canvas, {27, 3}, 5);
    for (const QPoint at : {QPoint(28, 22), QPoint(34, 23)})
        canvas.sprite(at.x(), at.y(), wood, {".111.", "14321", "13221", "12211", ".111."});
    canvas.outline(leaf[0]);
    canvas.groundShadow(33, 57, 18, 5.5);
    return canvas;
}

Canvas bush(bool berries) {
    Canvas canvas(1, 1);
    drawFoliage(canvas, {21, 19}, 7, leaf, 4, 3);
    drawFoliage(canvas, {10, 19}, 7, leaf, 5, 3);
    drawFoliage(canvas, {16, 14}, 8, leaf, 6, 3);
    if (berries) {
        for (const QPoint at :
             {QPoint(8, 17), QPoint(14, 10), QPoint(20, 14), QPoint(14, 19), QPoint(23, 20)})
            canvas.sprite(at.x(), at.y(), clay, {"63", "32"});
    }
    canvas.outline(leaf[0]);
    canvas.groundShadow(17, 25, 14, 5);
    return canvas;
}

Canvas stump() {
    Canvas canvas(1, 1);
    canvas.oval(16, 23, 10, 3.5, wood[2]);
    canvas.fill(9, 14, 14, 11, [](int x, int y) {
        return wood[(x < 6 ? 3 : 2) - ((x + y / 5) % 4 == 3 ? 1 : 0)];
    });
    canvas.oval(16, 14, 7.5, 4.5, wood[6]);
    canvas.oval(16, 14, 5.5, 3, wood[4]);
    canvas.oval(16, 14, 3.5, 2, wood[5]);
    canvas.outline(wood[0]);
    canvas.groundShadow(17, 25, 13, 5);
    return canvas;
}

Canvas boulder() {
    Canvas canvas(1, 1);
    drawRock(canvas, 15, 16, 12, 10);
    drawRock(canvas, 24, 24, 5, 4);
    canvas.outline(stone[0]);
    canvas.groundShadow(17, 25, 15, 6);
    return canvas;
}

Canvas stones() {
    Canvas canvas(1, 1);
    drawRock(canvas, 11, 13, 6, 5);
    drawRock(canvas, 23, 20, 4, 3);
    drawRock(canvas, 13, 25, 3, 2);
    canvas.outline(stone[1]);
    canvas.dropShadow(1, 2);
    return canvas;
}

Canvas mushrooms() {
    Canvas canvas(1, 1);
    canvas.sprite(10, 15, sand, {"222", "653", "653", "653"});
    canvas.sprite(
        6, 9, clay,
        {"...44443...", ".444443333.", "44443333332", "43333333322", "33333332222", ".222222222."});
    canvas.sprite(8, 10, sand, {".66.....", ".66..6..", ".......6", "6...6..."});
    canvas.sprite(21, 23, sand, {"22", "64", "64"});
    canvas.sprite(19, 20, clay, {".4433.", "463362", "332222"});
    canvas.outline(clay[0]);
    canvas.dropShadow(1, 1);
    return canvas;
}

Canvas flowers(const Ramp& petals, int seed) {
    Canvas canvas(1, 1);
    for (const QPoint place : {QPoint(4, 3), QPoint(18, 5), QPoint(9, 16), QPoint(21, 18)}) {
        const int x = place.x() + pick(place.x(), 0, seed, 5);
        const int y = place.y() + pick(place.y(), 1, seed, 4);
        canvas.sprite(x, y + 4, leaf, {"..2..", "3.2.3", ".323.", ".sss."});
        canvas.sprite(x, y, petals, {".565.", "56.65", "45554", ".4.4."});
        canvas.dot(x + 2, y + 1, gold[3]);
    }
    return canvas;
}

Canvas lilyPads() {
    Canvas canvas(1, 1);
    const Sprite pad{"...55554...", ".554444.44.", "5444444..43",
                     "544443.4443", ".344444433.", "...33333..."};
    canvas.sprite(3, 6, leaf, pad);
    canvas.sprite(16, 18, leaf, pad);
    canvas.sprite(6, 22, leaf, {".554.", "544.3", ".333."});
    canvas.dropShadow(0, 1);
    canvas.sprite(17, 15, blossom, {"...6...", ".5.6.5.", "4566654", ".44544.", "..333.."});
    return canvas;
}

Canvas reeds() {
    Canvas canvas(1, 1);
    for (int stalk = 0; stalk < 6; ++stalk) {
        const int x = 6 + stalk * 4;
        const int top = 5 + pick(stalk, 0, 3, 8);
        canvas.box(x, top, 1, 15, leaf[2]);
        canvas.sprite(x - 2, top + 8, leaf,
                      {"5....", "4...5", ".4..4", ".3.4.", ".3.3.", "..3..", ".sss."});
        if (stalk % 3 != 1)
            canvas.bevel(x - 1, top + 1, 3, 5, wood, 2);
    }
    return canvas;
}

Canvas cabbages() {
    Canvas canvas(1, 1);
    for (const QPoint at : {QPoint(4, 5), QPoint(19, 5), QPoint(4, 20), QPoint(19, 20)})
        canvas.sprite(
            at.x(), at.y(), leaf,
            {"..45554..", ".4566654.", "453666353", "454555443", "344333432", ".3344332."});
    canvas.outline(leaf[1]);
    canvas.dropShadow(1, 1);
    return canvas;
}

Canvas wheat() {
    Canvas canvas(1, 1);
    for (int stalk = 0; stalk < 14; ++stalk)
        canvas.sprite(
            2 + stalk % 7 * 4, 1 + stalk / 7 * 14 + pick(stalk, 0, 5, 3), gold,
            {".6.", "565", "454", "564", "453", ".43", ".4.", ".4.", "43.", ".3.", ".2."});
    canvas.dropShadow(1, 1);
    return canvas;
}

} // namespace art
