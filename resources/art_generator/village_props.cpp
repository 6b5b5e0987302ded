#include "props.h"

#include <cmath>

namespace art {
namespace {

void drawFlame(Canvas& canvas, int x, int y) {
    canvas.oval(x + 4, y + 7, 11, 10, faded(gold[5], 36));
    canvas.sprite(x, y, gold,
                  {"...3....", "...33...", "..343.3.", "..3443..", ".345443.", "3345543.",
                   "34566543", "34566543", ".356653.", "..3443.."});
}

} // namespace

Canvas fence(std::string_view sides) {
    const auto has = [&](char side) { return sides.find(side) != std::string_view::npos; };
    Canvas canvas(1, 1);
    for (const int y : {12, 19}) {
        const int left = has('W') ? -1 : 16;
        const int right = has('E') ? tileSize + 1 : 16;
        if (right > left)
            canvas.bevel(left, y, right - left, 3, wood, 4);
    }
    if (has('N'))
        canvas.bevel(15, -1, 3, 10, wood, 4);
    if (has('S'))
        canvas.bevel(15, 24, 3, 9, wood, 4);
    canvas.bevel(14, 8, 5, 18, wood, 4);
    canvas.box(14, 8, 5, 2, wood[6]);
    canvas.outline(wood[1]);
    canvas.dropShadow(0, 2);
    return canvas;
}

Canvas planks(bool northToSouth) {
    Canvas canvas(1, 1);
    canvas.fill(0, 0, tileSize, tileSize, [&](int x, int y) {
        const int along = northToSouth ? y : x;
        const int across = northToSouth ? x : y;
        const int start = 1 + pick(along / 8, 0, 1, 2);
        if (across < start || across > start + 26)
            return across > start ? shadow() : clear;
        if (along % 8 == 7 || across == start || across > start + 24)
            return wood[1];
        if (along % 8 == 3 && (across == 5 || across == 23))
            return wood[2];
        return wood[along % 8 == 0 ? 5 : pick(across / 5, along, 2, 6) == 0 ? 3 : 4];
    });
    return canvas;
}

Canvas signpost() {
    Canvas canvas(1, 1);
    canvas.bevel(14, 4, 4, 24, wood, 2);
    canvas.bevel(5, 7, 22, 12, wood, 5);
    canvas.sprite(8, 10, wood, {"222.22.2222.222.", "", "", "22.2222.22.22..."});
    canvas.outline(wood[0]);
    canvas.groundShadow(17, 28, 9, 3.5);
    return canvas;
}

Canvas barrel() {
    Canvas canvas(1, 1);
    canvas.fill(6, 9, 20, 20, [](int x, int y) {
        const double across = (x - 9.5) / 10;
        const int down = y + int(3 * across * across);
        if (down > 19 || (std::abs(across) > 0.9 && (y < 3 || y > 13)))
            return clear;
        const int shade = x < 3 ? 3 : x < 9 ? 4 : x < 15 ? 3 : 2;
        return down % 8 >= 6 ? stone[shade] : wood[x % 4 == 3 ? shade - 1 : shade];
    });
    canvas.oval(16, 9, 9, 4.5, wood[5]);
    canvas.oval(16, 9, 7, 3, wood[2]);
    canvas.oval(16, 10, 6, 2, wood[4]);
    canvas.outline(wood[0]);
    canvas.groundShadow(18, 27, 13, 4.5);
    return canvas;
}

Canvas crate() {
    Canvas canvas(1, 1);
    canvas.bevel(5, 5, 22, 8, wood, 5);
    canvas.box(7, 8, 18, 1, wood[4]);
    canvas.bevel(5, 13, 22, 15, wood, 4);
    canvas.fill(8, 16, 16, 9, [](int x, int y) {
        return wood[std::abs(x - 2 * y + 1) < 3 ? 4 : y == 0 || x % 4 == 0 ? 1 : 2];
    });
    canvas.outline(wood[0]);
    canvas.dropShadow(2, 2);
    return canvas;
}

Canvas chest() {
    Canvas canvas(1, 1);
    canvas.fill(5, 9, 22, 18, [](int x, int y) {
        constexpr std::array shades{4, 5, 5, 4, 4, 3, 3, 2, 2, 0, 3, 3, 3, 2, 3, 3, 2, 1};
        if (y == 0 && (x == 0 || x == 21))
            return clear;
        return x % 16 == 2 || x % 16 == 3 || y == 8 ? gold[shades[y] + 1 + (y == 8 ? 1 : 0)]
                                                    : clay[shades[y] - 1];
    });
    canvas.sprite(14, 16, gold, {"6665", "5004", "5404", "4443"});
    canvas.outline(wood[0]);
    canvas.dropShadow(2, 2);
    return canvas;
}

Canvas lamp() {
    Canvas canvas(1, 2);
    canvas.bevel(15, 28, 3, 26, stone, 1);
    canvas.bevel(13, 53, 7, 5, stone, 2);
    canvas.sprite(11, 15, stone,
                  {".....2.....", "....221....", "..2322111..", "23222111111", ".1.......1.",
                   ".1.......1.", ".1.......1.", ".1.......1.", "..1.....1..", "..1.....1..",
                   "..1.....1..", "..2221111..", "....211...."});
    canvas.sprite(13, 19, gold,
                  {"4555554", "5566655", "5666665", "5666665", ".56665.", ".55655.", ".45554."});
    canvas.outline(stone[0]);
    canvas.groundShadow(18, 58, 8, 3.5);
    return canvas;
}

Canvas torch() {
    Canvas canvas(1, 1);
    canvas.bevel(14, 16, 4, 12, wood, 3);
    canvas.bevel(12, 14, 8, 3, stone, 2);
    canvas.outline(wood[0]);
    canvas.dropShadow(1, 1);
    drawFlame(canvas, 12, 4);
    return canvas;
}

Canvas campfire() {
    Canvas canvas(1, 1);
    canvas.oval(16, 21, 9, 5, rock[0]);
    for (const QPoint at : {QPoint(8, 14), QPoint(19, 14), QPoint(4, 18), QPoint(23, 18),
                            QPoint(7, 23), QPoint(20, 23), QPoint(13, 25)})
        canvas.sprite(at.x(), at.y(), stone, {".554.", "54443", "33322", ".111."});
    canvas.bevel(10, 20, 12, 3, wood, 2);
    canvas.outline(stone[1]);
    drawFlame(canvas, 12, 11);
    return canvas;
}

Canvas boat() {
    const auto inHull = [](int x, int y, int inset) {
        const double along = (x - 24.0) / (x < 24 ? 30 : 36);
        return x >= 4 + inset && std::abs(y - 13.5) < 10 * (1 - along * along) - inset;
    };
    Canvas canvas(2, 1);
    canvas.fill(0, 0, 2 * tileSize, tileSize, [&](int x, int y) {
        if (inHull(x, y, 2)) {
            if (x % 18 >= 14)
                return wood[x % 18 == 17 ? 4 : 5];
            return wood[!inHull(x, y - 3, 2) || x % 18 == 0 ? 1 : y % 4 == 0 ? 2 : 3];
        }
        if (inHull(x, y, 0))
            return wood[y < 14 ? 5 : 6];
        return inHull(x, y - 2, 0) ? clay[3] : inHull(x + 1, y - 4, 0) ? wood[2] : clear;
    });
    canvas.outline(wood[0]);
    canvas.dropShadow(1, 2);
    return canvas;
}

} // namespace art
