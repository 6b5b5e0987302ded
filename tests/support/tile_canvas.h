#pragma once

#include "tests/support/image_difference.h"
#include "tests/support/map_picture.h"

#include <QPainter>

namespace tilewright {

/// Draws tiles as a game would, with none of the product's drawing code.
class TileCanvas {
public:
    explicit TileCanvas(QSize pixels) : m_image(pixels, QImage::Format_ARGB32) { m_image.fill(0); }

    void draw(const QImage& tile, QPointF topLeft, Flips flips = {}) {
        QTransform turn = flips.diagonal ? QTransform(0, 1, 1, 0, 0, 0) : QTransform();
        turn *= QTransform::fromScale(flips.horizontal ? -1 : 1, flips.vertical ? -1 : 1);
        QPainter(&m_image).drawImage(
            topLeft, tile.transformed(turn).convertToFormat(QImage::Format_ARGB32_Premultiplied));
    }
    const QImage& image() const { return m_image; }

private:
    QImage m_image;
};

/// Empty when `drawn`, which was drawn from premultiplied tiles, is the map's own picture.
inline QString differenceFromMap(const QImage& drawn, const Map& map, int milliseconds = 0) {
    return imageDifference(drawn, renderMap(map, milliseconds),
                           QImage::Format_ARGB32_Premultiplied);
}

/// For comparing with an export that has no pictures of objects.
inline Map withoutObjects(Map map) {
    map.layers.removeIf([](const Layer& layer) { return layer.as<ObjectLayer>(); });
    return map;
}

} // namespace tilewright
