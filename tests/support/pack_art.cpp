#include "tests/support/pack_art.h"

#include "core/art/layout_table.h"
#include "core/art/sheet_image.h"
#include "core/import/sheet_conversion.h"
#include "core/import/sheet_plan.h"
#include "core/starter/starter_art.h"

namespace tilewright {

QImage starterSheet(TerrainId terrain, const QString& layout) {
    Terrain still = *starterTileset().terrain(terrain);
    still.art.frames = 1;
    still.art.tiles.clear();
    return convertTerrain(still, *findLayout(layout), {32, 32}).value();
}

QImage propPicture(QRect tiles) {
    return loadImage({":/art/props.png"}).value().copy(pixelsOfTiles({}, tiles));
}

QImage mixedAtlas() {
    QImage atlas = blankImage({11 * 32, 9 * 32});
    const auto put = [&](const QImage& picture, QPoint tile) {
        copyPixels(picture, picture.rect(), atlas, tile * 32);
    };
    put(starterSheet(starter::sand, "nine_inner_5x3"), {0, 0});
    put(starterSheet(starter::water, "nine_inner_5x3"), {1, 5});
    put(propPicture(oakInProps), oakInAtlas.topLeft());
    put(propPicture({4, 0, 3, 3}), {8, 0});
    put(propPicture({0, 6, 2, 3}), {7, 4});
    put(propPicture({4, 3, 1, 1}), {10, 4});
    put(propPicture({4, 3, 1, 1}), {10, 7});
    return atlas;
}

QByteArray mixedAtlasTileset(const QByteArray& image) {
    QByteArray text =
        R"(<tileset name="village" tilewidth="32" tileheight="32" tilecount="99" columns="11">)"
        R"(<image width="352" height="288" source=")" +
        image +
        R"("/><wangsets><wangset name="Ground" type="corner" tile="-1">)"
        R"(<wangcolor name="Dune" color="#ff0000" tile="-1" probability="1"/>)";
    for (const LayoutSlot& slot : findLayout("nine_inner_5x3")->tiles) {
        text += QStringLiteral(R"(<wangtile tileid="%1" wangid="0,%2,0,%3,0,%4,0,%5"/>)")
                    .arg(slot.pos.row * 11 + slot.pos.column)
                    .arg(slot.mask >> 4 & 1)
                    .arg(slot.mask >> 5 & 1)
                    .arg(slot.mask >> 6 & 1)
                    .arg(slot.mask >> 7)
                    .toUtf8();
    }
    return text + "</wangset></wangsets></tileset>";
}

} // namespace tilewright
