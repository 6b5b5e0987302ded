#include "core/render/map_painter.h"

#include "core/render/grid_painter.h"
#include "core/render/picture_effects.h"
#include "core/render/pixel_blend.h"
#include "core/render/placed_pictures.h"

#include <QPainter>

namespace tilewright {

MapPainter::MapPainter(Tileset tileset, const TileAtlas& atlas, PaintPurpose purpose)
    : m_tileset(std::move(tileset)),
      m_atlas(atlas),
      m_purpose(purpose),
      m_look(m_tileset, atlas),
      m_reach(m_look.reach()) {}

QImage::Format MapPainter::format() const {
    return m_purpose == PaintPurpose::Picture ? QImage::Format_ARGB32
                                              : QImage::Format_ARGB32_Premultiplied;
}

void MapPainter::paint(QImage& image, QPoint origin, const Map& map, const Detail& detail,
                       AnimationClock& clock) {
    Q_ASSERT(image.format() == format());
    image.fill(0U);
    m_blended.clear();
    for (const Layer& layer : map.layers)
        paintLayer(image, origin, map, layer, detail, clock);
}

void MapPainter::paintLayer(QImage& image, QPoint origin, const Map& map, const Layer& layer,
                            const Detail& detail, AnimationClock& clock) {
    const LayerStyle style = map.styleOf(layer);
    if (!style.visible || style.opacity <= 0)
        return;
    // Calls `draw` with a painter in the layer's pixels, and the part of them that is wanted.
    const auto paintFreely = [&](const auto& draw) {
        QPainter painter(&image);
        painter.setOpacity(style.opacity);
        painter.translate(-origin);
        painter.setTransform(detail.fromMap(), true);
        painter.translate(style.offset);
        draw(painter, painter.transform().inverted().mapRect(QRectF(image.rect())));
    };
    layer.visit(
        [&](const GridLayer& content) {
            if (content.role == GridRole::Regions && m_purpose != PaintPurpose::Editor)
                return;
            const Surface surface(image, origin - detail.fromMap().map(style.offset).toPoint(),
                                  m_blended);
            const GridPainter painter{.map = map,
                                      .cells = content.cells,
                                      .look = m_look,
                                      .sprites = spritesFor(detail, style.tint),
                                      .detail = detail,
                                      .surface = surface,
                                      .clock = clock,
                                      .alpha = alphaOf(std::min(style.opacity, 1.0))};
            painter.paint(m_reach);
        },
        [&](const ObjectLayer& content) {
            if (!content.objects.isEmpty())
                paintFreely([&](QPainter& painter, const QRectF& exposed) {
                    paintTileObjects(painter, exposed, content, m_tileset, m_atlas, style.tint,
                                     clock);
                });
        },
        [&](const ImageLayer& content) {
            if (const QImage& picture = layerPicture(layer.id, style.tint); !picture.isNull())
                paintFreely([&](QPainter& painter, const QRectF& exposed) {
                    paintImageLayer(painter, exposed, content, picture);
                });
        },
        [](const GroupLayer&) {});
}

SpriteCache& MapPainter::spritesFor(const Detail& detail, QRgb tint) {
    // Dragging through a colour chooser would otherwise keep sprites for every tint passed.
    constexpr std::size_t mostCaches = 64;
    const std::pair key(detail.isSampled() ? -1 : detail.level, tint);
    if (m_sprites.size() >= mostCaches && !m_sprites.contains(key))
        m_sprites.clear();
    return m_sprites.try_emplace(key, m_tileset, m_atlas, m_look, detail, tint, format())
        .first->second;
}

const QImage& MapPainter::layerPicture(LayerId id, QRgb tint) {
    auto& [keptTint, picture] = m_layerPictures[id];
    if (picture.isNull() || keptTint != tint) {
        keptTint = tint;
        picture = tintedPicture(m_atlas.layerImage(id), tint)
                      .convertToFormat(QImage::Format_ARGB32_Premultiplied);
    }
    return picture;
}

QImage windowInto(QImage& image, QRect rect) {
    return {image.scanLine(rect.y()) + rect.x() * sizeof(QRgb), rect.width(), rect.height(),
            image.bytesPerLine(), image.format()};
}

} // namespace tilewright
