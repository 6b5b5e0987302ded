#include "core/render/map_painter.h"

#include "core/render/grid_painter.h"
#include "core/render/picture_effects.h"
#include "core/render/pixel_blend.h"

#include <QPainter>

namespace tilewright {
namespace {

bool showsAnything(const LayerStyle& style) {
    return style.visible && style.opacity > 0;
}

/// Whether the layer at `index` is of cells that are sorted among the objects of the next.
bool mixesWithNext(const Map& map, int index) {
    const auto* grid = map.layers[index].as<GridLayer>();
    if (!grid || !grid->sortByY || !map.layers[index + 1].as<ObjectLayer>())
        return false;
    const LayerStyle cells = map.styleOf(map.layers[index]);
    const LayerStyle objects = map.styleOf(map.layers[index + 1]);
    return showsAnything(objects) && cells.parallax == objects.parallax &&
           cells.blend == BlendMode::Normal;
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

} // namespace

MapPainter::MapPainter(Tileset tileset, const TileAtlas& atlas, PaintPurpose purpose)
    : m_tileset(std::move(tileset)),
      m_atlas(atlas),
      m_purpose(purpose),
      m_look(m_tileset, atlas),
      m_objects(m_tileset, atlas),
      m_reach(m_look.reach()) {}

QImage::Format MapPainter::format() const {
    return m_purpose == PaintPurpose::Picture ? QImage::Format_ARGB32
                                              : QImage::Format_ARGB32_Premultiplied;
}

void MapPainter::paint(QImage& image, QPoint origin, const Map& map, const Detail& detail,
                       AnimationClock& clock, const LayerBand& band) {
    Q_ASSERT(image.format() == format());
    image.fill(band.ground);
    m_blended.clear();
    const Drawing drawing{image, origin, map, detail, clock};
    const int end = std::min(band.end, static_cast<int>(map.layers.size()));
    for (int index = band.first; index < end; ++index) {
        const Layer& layer = map.layers[index];
        const LayerStyle style = map.styleOf(layer);
        if (!showsAnything(style))
            continue;
        if (index + 1 < end && mixesWithNext(map, index))
            paintCellsAmongObjects(drawing, layer, map.layers[++index]);
        else
            paintLayer(drawing, layer, style);
    }
}

QRectF MapPainter::Drawing::prepare(QPainter& painter, const LayerStyle& style) const {
    painter.setOpacity(style.opacity);
    painter.setCompositionMode(compositionOf(style.blend));
    painter.translate(-origin);
    painter.setTransform(detail.fromMap(), true);
    painter.translate(style.offset);
    return painter.transform().inverted().mapRect(QRectF(image.rect()));
}

void MapPainter::paintLayer(const Drawing& drawing, const Layer& layer, const LayerStyle& style) {
    layer.visit(
        [&](const GridLayer&) {
            if (style.blend == BlendMode::Normal)
                paintCells(drawing, layer, style);
            else
                paintBlendedCells(drawing, layer, style);
        },
        [&](const ObjectLayer& content) {
            if (content.objects.isEmpty())
                return;
            QPainter painter(&drawing.image);
            for (const MapObject* object :
                 m_objects.objectsIn(layer, drawing.prepare(painter, style), false))
                m_objects.paint(painter, *object, style.tint, drawing.clock);
        },
        [&](const ImageLayer& content) {
            if (const QImage& picture = layerPicture(layer.id, style.tint); !picture.isNull()) {
                QPainter painter(&drawing.image);
                paintImageLayer(painter, drawing.prepare(painter, style), content, picture);
            }
        },
        [](const GroupLayer&) {});
}

void MapPainter::paintCells(const Drawing& drawing, const Layer& layer, const LayerStyle& style,
                            std::function<void(int)> beforeRow) {
    const GridLayer& content = *layer.as<GridLayer>();
    if (content.role == GridRole::Regions && m_purpose != PaintPurpose::Editor)
        return;
    const Surface surface(drawing.image,
                          drawing.origin - drawing.detail.fromMap().map(style.offset).toPoint(),
                          m_blended);
    const GridPainter painter{.map = drawing.map,
                              .layer = content,
                              .look = m_look,
                              .sprites = spritesFor(drawing.detail, style.tint),
                              .detail = drawing.detail,
                              .surface = surface,
                              .clock = drawing.clock,
                              .alpha = alphaOf(std::min(style.opacity, 1.0)),
                              .beforeRow = std::move(beforeRow)};
    painter.paint(m_reach);
}

void MapPainter::paintBlendedCells(const Drawing& drawing, const Layer& layer,
                                   const LayerStyle& style) {
    // Alone first, so that what lies beneath a terrain's borders is not blended with it.
    QImage alone(drawing.image.size(), format());
    if (alone.isNull())
        throw std::bad_alloc();
    alone.fill(0U);
    std::vector<bool> blended = std::exchange(m_blended, {});
    paintCells({alone, drawing.origin, drawing.map, drawing.detail, drawing.clock}, layer,
               {.offset = style.offset, .tint = style.tint});
    m_blended = std::move(blended);
    QPainter painter(&drawing.image);
    painter.setOpacity(style.opacity);
    painter.setCompositionMode(compositionOf(style.blend));
    painter.drawImage(0, 0, alone.convertToFormat(QImage::Format_ARGB32_Premultiplied));
}

void MapPainter::paintCellsAmongObjects(const Drawing& drawing, const Layer& cells,
                                        const Layer& objects) {
    const LayerStyle cellStyle = drawing.map.styleOf(cells);
    const LayerStyle style = drawing.map.styleOf(objects);
    QPainter painter(&drawing.image);
    const std::vector<const MapObject*> shown =
        m_objects.objectsIn(objects, drawing.prepare(painter, style), true);
    auto next = shown.begin();
    const auto paintAbove = [&](double y) {
        for (; next != shown.end() && (*next)->position.y() + style.offset.y() < y; ++next)
            m_objects.paint(painter, **next, style.tint, drawing.clock);
    };
    // A tile stands on the lower edge of its cell.
    paintCells(drawing, cells, cellStyle, [&](int row) {
        paintAbove((row + 1.0) * drawing.map.tileSize.height() + cellStyle.offset.y());
    });
    paintAbove(std::numeric_limits<double>::infinity());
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
