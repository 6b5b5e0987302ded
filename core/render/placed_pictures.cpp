#include "core/render/placed_pictures.h"

#include "core/look/tile_art.h"
#include "core/render/picture_effects.h"

#include <QPainter>

namespace tilewright {

QRectF pictureBoundsOf(const MapObject& object, const Tileset& tileset) {
    const TileSheet* sheet =
        object.tile.isTile() ? tileset.sheet(object.tile.tile().sheet) : nullptr;
    if (!sheet || !object.visible || object.shape != ObjectShape::Tile)
        return {};
    // The sheet's offset is stretched with the picture, which is at least one pixel in size.
    const double reach =
        sheet->drawOffset.manhattanLength() * std::max(object.size.width(), object.size.height());
    return object.bounds() + QMarginsF(reach, reach, reach, reach);
}

void paintTileObjects(QPainter& painter, const QRectF& exposed, const ObjectLayer& layer,
                      const Tileset& tileset, const TileAtlas& atlas, QRgb tint,
                      AnimationClock& clock) {
    std::vector<std::pair<const MapObject*, QPoint>> shown;
    for (const MapObject& object : layer.objects) {
        if (pictureBoundsOf(object, tileset).intersects(exposed))
            shown.emplace_back(&object, tileset.sheet(object.tile.tile().sheet)->drawOffset);
    }
    if (layer.sortByY)
        std::ranges::sort(shown, {}, [](const auto& entry) {
            return std::pair(entry.first->position.y(), entry.first);
        });
    const QTransform layerTransform = painter.transform();
    for (const auto& [object, drawOffset] : shown) {
        const TileArt art = artOf(ShownTile(object->tile), tileset, atlas);
        const QImage picture =
            art.pictures.value(static_cast<qsizetype>(clock.stepOf(art.stepEnds)));
        if (picture.isNull())
            continue;
        const QRectF target = object->localBounds();
        painter.setTransform(object->transform() * layerTransform);
        painter.drawImage(
            target.translated(drawOffset.x() * target.width() / picture.width(),
                              drawOffset.y() * target.height() / picture.height()),
            tintedPicture(picture, tint).convertToFormat(QImage::Format_ARGB32_Premultiplied));
    }
}

void paintImageLayer(QPainter& painter, const QRectF& exposed, const ImageLayer& layer,
                     const QImage& picture) {
    if (!layer.repeatX && !layer.repeatY)
        return painter.drawImage(0, 0, picture);
    const QRectF across = layer.repeatX ? exposed : QRectF(picture.rect());
    const QRectF down = layer.repeatY ? exposed : QRectF(picture.rect());
    painter.fillRect(QRectF(across.x(), down.y(), across.width(), down.height()) & exposed,
                     QBrush(picture));
}

} // namespace tilewright
