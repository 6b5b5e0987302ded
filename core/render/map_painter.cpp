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
      m_overhang(overhangOf(m_tileset, atlas)) {}

QImage::Format MapPainter::format() const {
    return m_purpose == PaintPurpose::Picture ? QImage::Format_ARGB32
                                              : QImage::Format_ARGB32_Premultiplied;
}

void MapPainter::paint(QImage& image, QPoint origin, const Map& map, const Detail& detail,
                       AnimationClock& clock) {
    Q_ASSERT(image.format() == format());
    image.fill(0U);
    for (const Layer& layer : map.layers) {
        const LayerStyle style = map.styleOf(layer);
        if (!style.visible || style.opacity <= 0)
            continue;
        const auto* grid = layer.as<GridLayer>();
        if (!grid) {
            paintPlaced(image, origin, layer, style, detail, clock);
        } else if (grid->role != GridRole::Regions || m_purpose == PaintPurpose::Editor) {
            const Surface surface(image, origin - detail.fromMap().map(style.offset).toPoint());
            GridPainter{map,     grid->cells, spritesFor(detail, style.tint),       detail,
                        surface, clock,       alphaOf(std::min(style.opacity, 1.0))}
                .paint(m_overhang);
        }
    }
}

void MapPainter::paintPlaced(QImage& image, QPoint origin, const Layer& layer,
                             const LayerStyle& style, const Detail& detail, AnimationClock& clock) {
    const auto* objects = layer.as<ObjectLayer>();
    const auto* picture = layer.as<ImageLayer>();
    if (!picture && (!objects || objects->objects.isEmpty()))
        return;
    QPainter painter(&image);
    painter.setOpacity(style.opacity);
    painter.translate(-origin);
    painter.setTransform(detail.fromMap(), true);
    painter.translate(style.offset);
    const QRectF exposed = painter.transform().inverted().mapRect(QRectF(image.rect()));
    if (objects)
        paintTileObjects(painter, exposed, *objects, m_tileset, m_atlas, style.tint, clock);
    else if (const QImage& tinted = layerPicture(layer.id, style.tint); !tinted.isNull())
        paintImageLayer(painter, exposed, *picture, tinted);
}

SpriteCache& MapPainter::spritesFor(const Detail& detail, QRgb tint) {
    // Dragging through a colour chooser would otherwise keep sprites for every tint passed.
    constexpr std::size_t mostCaches = 64;
    const std::pair key(detail.isSampled() ? -1 : detail.level, tint);
    if (m_sprites.size() >= mostCaches && !m_sprites.contains(key))
        m_sprites.clear();
    return m_sprites.try_emplace(key, m_tileset, m_atlas, detail, tint, format()).first->second;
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
