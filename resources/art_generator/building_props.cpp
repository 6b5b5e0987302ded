#include "props.h"

#include <cstdlib>

namespace art {
namespace {

/// A slope of rounded tiles, narrower by `taper` on each side at the ridge.
void drawRoof(Canvas& canvas, const QRect& area, int taper, const Ramp& ramp) {
    canvas.fill(area.x(), area.y(), area.width(), area.height(), [&](int x, int y) {
        const int fromEdge =
            std::min(x, area.width() - 1 - x) - taper * (area.height() - 1 - y) / area.height();
        if (fromEdge < 0)
            return clear;
        if (y >= area.height() - 2)
            return ramp[1];
        if (y < 4)
            return ramp[std::array{6, 5, 4, 1}[y]];
        if (fromEdge < 3)
            return ramp[fromEdge == 2 ? 2 : x < area.width() / 2 ? 5 : 3];
        const int course = (y - 4) / 6;
        const int shifted = x + course % 2 * 4;
        const int down = (y - 4) % 6;
        const int shade =
            (y < area.height() / 2 ? 4 : 3) + (pick(shifted / 8, course, 3, 6) == 0 ? 1 : 0);
        if (down == 5 || (down == 4 && shifted % 8 % 7 == 0))
            return ramp[2];
        return ramp[shifted % 8 == 7               ? shade - 1
                    : down == 3 && shifted % 8 < 4 ? shade + 1
                                                   : shade];
    });
}

void drawMasonry(Canvas& canvas, const QRect& area, const Ramp& ramp) {
    canvas.fill(area.x(), area.y(), area.width(), area.height(), [&](int x, int y) {
        const int shifted = x + y / 5 * 4;
        if (y % 5 == 4 || shifted % 9 == 8)
            return ramp[2];
        return ramp[3 + pick(shifted / 9, y / 5, 1, 2) + (y % 5 == 0 ? 1 : 0)];
    });
}

void drawWindow(Canvas& canvas, int x, int y, const Ramp& shutters) {
    canvas.bevel(x - 4, y, 4, 14, shutters, 3);
    canvas.bevel(x + 13, y, 4, 14, shutters, 3);
    canvas.box(x, y, 13, 14, wood[1]);
    canvas.fill(x + 1, y + 1, 11, 12, [](int column, int row) {
        if (column == 5 || row == 6)
            return wood[2];
        return row < 2 ? slate[2] : water[(column + row) % 9 > 6 ? 6 : 4];
    });
    canvas.bevel(x - 2, y + 15, 17, 4, wood, 3);
    canvas.sprite(x - 2, y + 12, leaf,
                  {".44.4.44..4.44.4.", "43344334434334434", "23223232232322322"});
    for (int flower = 0; flower < 4; ++flower)
        canvas.sprite(x + flower * 4, y + 11 + flower % 2, blossom, {"64", "43"});
}

/// An arched door, 20 pixels wide and 27 high.
void drawDoor(Canvas& canvas, int x, int y) {
    canvas.fill(x, y, 20, 27, [](int column, int row) {
        const double fromMiddle = length(column - 9.5, std::min(row - 9.5, 0.0));
        if (fromMiddle > 10)
            return clear;
        if (fromMiddle > 8)
            return stone[row % 5 == 4 ? 3 : 5];
        if (fromMiddle > 7)
            return wood[0];
        if ((row == 9 || row == 21) && column < 11)
            return stone[1];
        return wood[column % 4 == 2 ? 2 : row < 6 ? 3 : 4];
    });
    canvas.sprite(x + 13, y + 15, gold, {"65", "42"});
}

void drawChimney(Canvas& canvas, int x, int y) {
    canvas.box(x + 3, y + 14, 12, 9, shadow());
    drawMasonry(canvas, {x, y + 5, 12, 15}, stone);
    canvas.bevel(x - 1, y, 14, 6, stone, 5);
    canvas.box(x + 2, y + 1, 8, 3, stone[0]);
}

/// A timbered gable that faces south, 24 pixels to each side of `middle`.
void drawGable(Canvas& canvas, int middle, int top) {
    canvas.fill(middle - 27, top, 54, 46, [](int x, int y) {
        const int across = x < 27 ? 26 - x : x - 27;
        const int down = y - across * 3 / 4;
        if (down < 0)
            return clear;
        if (down < 15)
            return clay[down == 0 || across == 26 ? 1
                                                  : (x < 27 ? 5 : 3) - (across % 5 == 4 ? 1 : 0)];
        if (down < 19)
            return wood[down == 15 ? 5 : down == 18 ? 1 : 3];
        if (across > 22)
            return clear;
        return y > 42 || across < 1 ? wood[2] : sand[down < 22 ? 2 : 6];
    });
    canvas.oval(middle, top + 33, 6, 6, wood[1]);
    canvas.oval(middle, top + 33, 4.5, 4.5, gold[5]);
    canvas.box(middle - 1, top + 28, 2, 10, wood[2]);
    canvas.box(middle - 5, top + 32, 10, 1, wood[2]);
}

} // namespace

Canvas farmhouse() {
    Canvas canvas(4, 4);
    canvas.fill(9, 74, 108, 38,
                [](int x, int y) { return sand[pick(x / 3, y, 2, 12) == 0 ? 5 : 6]; });
    drawMasonry(canvas, {8, 112, 110, 10}, stone);
    for (const int x : {9, 57, 99, 113})
        canvas.bevel(x, 74, 4, 38, wood, 2);
    canvas.bevel(9, 109, 108, 3, wood, 2);
    canvas.box(9, 74, 108, 6, faded(dirt[1], 90));
    drawWindow(canvas, 28, 86, needle);
    drawDoor(canvas, 70, 95);
    canvas.sprite(91, 94, gold, {".00.", "0550", "0660", "0540", ".00."});
    drawRoof(canvas, {3, 18, 120, 58}, 11, clay);
    drawChimney(canvas, 27, 9);
    drawGable(canvas, 80, 39);
    canvas.outline(wood[0]);
    canvas.dropShadow(4, 4);
    canvas.bevel(68, 122, 24, 5, stone, 4);
    return canvas;
}

Canvas cottage() {
    Canvas canvas(3, 3);
    drawMasonry(canvas, {8, 52, 78, 38}, {{0, 0, 0x94766b, 0xc9b296, 0xd8c5a5, 0xebdfc0, 0}});
    canvas.box(8, 52, 78, 7, faded(dirt[0], 100));
    canvas.box(8, 86, 78, 4, shadow(40));
    drawWindow(canvas, 16, 63, clay);
    drawWindow(canvas, 66, 63, clay);
    drawDoor(canvas, 38, 63);
    drawRoof(canvas, {3, 14, 88, 41}, 12, slate);
    drawChimney(canvas, 60, 5);
    canvas.outline(slate[0]);
    canvas.dropShadow(4, 4);
    canvas.bevel(36, 90, 24, 5, stone, 4);
    return canvas;
}

Canvas well() {
    Canvas canvas(1, 2);
    canvas.oval(16, 53, 13, 6, stone[2]);
    drawMasonry(canvas, {3, 45, 26, 10}, stone);
    canvas.oval(16, 44, 13, 6.5, stone[5]);
    canvas.oval(16, 44, 9.5, 4, stone[0]);
    canvas.oval(16, 46, 7, 2, water[0]);
    canvas.bevel(4, 26, 3, 19, wood, 3);
    canvas.bevel(25, 26, 3, 19, wood, 3);
    canvas.box(7, 32, 18, 2, wood[3]);
    canvas.sprite(13, 32, wood,
                  {".6565.", ".5454.", "..5...", "..5...", "144431", ".4432.", ".3321."});
    drawRoof(canvas, {1, 13, 30, 16}, 4, clay);
    canvas.outline(wood[0]);
    canvas.groundShadow(17, 57, 15, 6);
    return canvas;
}

Canvas door() {
    Canvas canvas(1, 1);
    drawDoor(canvas, 6, 5);
    canvas.outline(stone[0]);
    return canvas;
}

Canvas stairs() {
    Canvas canvas(1, 1);
    canvas.fill(3, 11, 26, 21, [](int, int y) { return stone[std::array{6, 5, 5, 3, 2}[y % 5]]; });
    canvas.box(5, 11, 2, 21, shadow());
    canvas.bevel(1, 9, 4, 23, stone, 4);
    canvas.bevel(27, 9, 4, 23, stone, 4);
    canvas.outline(stone[1]);
    return canvas;
}

} // namespace art
