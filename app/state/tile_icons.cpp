#include "app/state/tile_icons.h"

namespace tilewright {

QIcon pictureIcon(const QImage& picture) {
    constexpr int side = 64;
    if (picture.isNull())
        return {};
    const QPixmap pixmap = QPixmap::fromImage(picture.scaled(side, side, Qt::KeepAspectRatio));
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

QIcon shapeIcon(const TileAtlas& atlas, TerrainId terrain, int shape) {
    const TerrainPictures* pictures = atlas.terrain(terrain);
    if (!pictures || shape >= pictures->shapes.size())
        return {};
    return pictureIcon(pictures->shapes[shape].variants.first().frames.value(0));
}

QIcon fillIcon(const TileAtlas& atlas, const Terrain& terrain) {
    return shapeIcon(atlas, terrain.id, autotile::shapeOf(terrain.family, autotile::surrounded));
}

} // namespace tilewright
