#include "side_on.h"

namespace art {
namespace {

constexpr QRgb skin = 0xfff7cfa4;
constexpr QRgb shadedSkin = 0xffe5a982;

void drawLeg(Canvas& canvas, int x, int lift, int shade, bool hasToe) {
    canvas.box(x, 25, 3, 4 - lift, wood[shade - 1]);
    canvas.box(x, 29 - lift, hasToe ? 4 : 3, 2, wood[shade]);
}

void drawHead(Canvas& canvas, Facing facing, int top) {
    canvas.oval(16, top + 8.5, 6.5, 5.5, wood[2]);
    if (facing == Facing::Right) {
        canvas.oval(18, top + 9.5, 4.8, 4.4, skin);
        canvas.box(19, top + 8, 1, 3, stone[0]);
        canvas.box(16, top + 11, 2, 1, blossom[4]);
        canvas.box(13, top + 9, 1, 2, shadedSkin);
    } else if (facing == Facing::Front) {
        canvas.oval(16, top + 9.5, 5.2, 4.4, skin);
        for (const int x : {13, 18}) {
            canvas.box(x, top + 8, 1, 3, stone[0]);
            canvas.dot(x < 16 ? x - 1 : x + 1, top + 11, blossom[4]);
        }
    }
    canvas.sprite(9, top, clay,
                  {"....455443....", "..4566544433..", ".455544444332.", ".454444443332.",
                   "44444444333322", "22222222222222"});
    if (facing == Facing::Right)
        canvas.sprite(20, top + 4, clay, {"4444.", "22222"});
    canvas.sprite(facing == Facing::Right ? 7 : 20, top - 1, sand,
                  {"66..", "565.", ".554", "..43"});
}

} // namespace

Canvas hero(Facing facing, int pose) {
    const int swing = std::array{0, 1, 0, -1, 0, 1}[pose];
    const int top = pose == 2 || pose == 4 ? 3 : 4;
    const int tuck = pose == 5 ? 2 : 0;
    Canvas canvas(1, 1);
    if (facing == Facing::Right) {
        drawLeg(canvas, 15 - 3 * swing + (pose == 0 ? 1 : 0), pose == 2 ? 2 : 0, 2, true);
        drawLeg(canvas, 14 + 3 * swing - (pose == 0 ? 2 : 0), pose == 4 ? 2 : tuck, 3, true);
    } else {
        drawLeg(canvas, 12, swing > 0 ? 2 : 0, 3, false);
        drawLeg(canvas, 17, swing < 0 ? 2 : tuck, 3, false);
    }
    canvas.bevel(11, top + 14, 10, 22 - top - 10, slate, 3);
    canvas.box(11, top + 19, 10, 1, wood[1]);
    if (facing == Facing::Right) {
        canvas.bevel(8, top + 14, 4, 6, wood, 4);
        canvas.box(15 - 2 * swing, top + 15, 3, 3 - tuck, slate[5]);
        canvas.box(15 - 3 * swing, top + 18 - tuck, 3, 2, skin);
    } else {
        for (const int side : {-1, 1}) {
            canvas.box(15 + 6 * side, top + 15, 2, 3 + side * swing, slate[4]);
            canvas.box(15 + 6 * side, top + 18 + side * swing, 2, 2, skin);
        }
    }
    if (facing == Facing::Back)
        canvas.bevel(12, top + 15, 8, 6, wood, 4);
    drawHead(canvas, facing, top);
    canvas.box(12, top + 14, 9 - (facing == Facing::Right ? 0 : 1), 1, gold[5]);
    canvas.outline(stone[0]);
    return canvas;
}

QImage drawHeroSheet() {
    Canvas sheet(6, 3);
    for (const Facing facing : {Facing::Right, Facing::Front, Facing::Back}) {
        for (int pose = 0; pose < 6; ++pose)
            sheet.place(pose, static_cast<int>(facing), {hero(facing, pose)});
    }
    return sheet.image();
}

} // namespace art
