#include "tests/support/pack_art.h"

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

} // namespace tilewright
