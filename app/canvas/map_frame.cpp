#include "app/canvas/map_frame.h"

#include "core/render/grid_lines.h"
#include "core/render/pixel_blend.h"

#include <QPainter>

namespace tilewright {
namespace {

/// Past this many rectangles, their outline is cheaper than they are.
constexpr int mostRectangles = 16;

QRegion simplified(const QRegion& region) {
    return region.rectCount() > mostRectangles ? region.boundingRect() : region;
}

} // namespace

MapFrame::MapFrame(QWidget& widget, std::size_t cacheBytes)
    : m_widget(widget), m_renderer(cacheBytes) {
    m_animationTimer.setSingleShot(true);
    m_animationTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_animationTimer, &QTimer::timeout, this, [this] {
        m_nextChange = AnimationClock::never;
        markStale(std::exchange(m_animated, {}));
    });
}

void MapFrame::showMap(const Map& map, std::shared_ptr<const TileAtlas> atlas,
                       const ChangeSet& changes) {
    const Map before = m_renderer.map();
    const bool artChanged = m_renderer.setMap(map, std::move(atlas));
    if (artChanged || changes.layers || changes.geometry || changes.settings) {
        m_renderer.invalidateAll();
        return markStale(m_image.rect());
    }
    invalidateCells(changes.cells);
    for (const LayerId layer : changes.objects)
        markMapPixelsStale(m_renderer.invalidateObjects(layer, before));
}

void MapFrame::invalidateCells(const QList<ChangeSet::Cells>& changed) {
    std::map<LayerId, CellRect> outlines;
    for (const auto& [layer, rect] : changed) {
        if (changed.size() > mostRectangles)
            outlines[layer] = outlines[layer].united(rect);
        else
            markMapPixelsStale(m_renderer.invalidateCells(layer, rect));
    }
    for (const auto& [layer, rect] : outlines)
        markMapPixelsStale(m_renderer.invalidateCells(layer, rect));
}

void MapFrame::setGrid(const std::optional<GridStyle>& grid) {
    if (std::exchange(m_grid, grid) != grid)
        markStale(m_image.rect());
}

void MapFrame::setAnimated(bool animated) {
    if (animated == m_clock.isValid())
        return;
    if (animated)
        m_clock.start();
    else
        m_clock.invalidate();
    m_nextChange = AnimationClock::never;
    m_renderer.invalidateAll();
    markStale(m_image.rect());
}

void MapFrame::markMapPixelsStale(const QRectF& pixels) {
    // A reduced page's pixel may cover a few of the frame's.
    constexpr QMarginsF rounding(4, 4, 4, 4);
    const QRectF shown(m_placement.origin + pixels.topLeft() * m_placement.zoom,
                       pixels.size() * m_placement.zoom);
    if (!pixels.isEmpty())
        markStale(((shown + rounding) & m_image.rect()).toAlignedRect());
}

void MapFrame::markStale(const QRegion& framePixels) {
    m_stale = simplified(m_stale + framePixels);
    const double shrink = 1 / m_image.devicePixelRatio();
    for (const QRect rect : framePixels)
        m_widget.update(
            QTransform::fromScale(shrink, shrink).mapRect(QRectF(rect)).toAlignedRect());
}

void MapFrame::follow(QPointF origin, double zoom) {
    const double ratio = m_widget.devicePixelRatio();
    const QSize size = (QRectF({}, QSizeF(m_widget.size()) * ratio)).toAlignedRect().size();
    const Placement placement{(origin * ratio).toPoint(), zoom * ratio};
    const QRgb surround = m_widget.palette().color(QPalette::Dark).rgb();
    if (size == m_image.size() && placement == m_placement && surround == m_surround)
        return;
    if (size != m_image.size())
        m_image = QImage(size, QImage::Format_RGB32);
    m_image.setDevicePixelRatio(ratio);
    m_placement = placement;
    m_surround = surround;
    m_stale = m_image.rect();
    m_animated = {};
}

Backdrop MapFrame::backdrop() const {
    const QRgb ground = m_widget.palette().color(QPalette::Base).rgb();
    const QRgb colour = qPremultiply(m_renderer.map().background.value_or(0));
    constexpr QRgb veil = qPremultiply(0x24808080);
    constexpr int squareSide = 8;
    return {over(colour, over(veil, over(veil, ground))), over(colour, over(veil, ground)),
            qRound(squareSide * m_image.devicePixelRatio())};
}

void MapFrame::redraw(QRect area, std::chrono::nanoseconds budget) {
    const QRect map = m_renderer.mapRectIn(m_image, m_placement);
    for (const QRect outside : QRegion(area) - map)
        windowInto(m_image, outside).fill(m_surround);
    const FrameReport report =
        m_renderer.draw(m_image, {area, m_placement, backdrop(), now(), budget});
    if (m_grid) {
        const Placement grid{m_placement.origin + (m_grid->offset * m_placement.zoom).toPoint(),
                             m_placement.zoom};
        drawGridLines(m_image, area & map, grid, m_renderer.map().tileSize, m_grid->colour);
    }
    m_stale += report.unfinished;
    m_animated = simplified(m_animated + report.animated);
    m_nextChange = std::min(m_nextChange, report.nextChange);
}

void MapFrame::paint(QPainter& painter, QPointF origin, double zoom) {
    follow(origin, zoom);
    const QRegion stale = std::exchange(m_stale, {}) & m_image.rect();
    for (const QRect area : stale)
        redraw(area, FrameRequest().budget / stale.rectCount());
    painter.drawImage(0, 0, m_image);

    // An update asked for during a paint event is only noted once that has ended.
    if (!m_stale.isEmpty())
        QTimer::singleShot(0, this, [this] { markStale(QRegion(m_stale)); });
    if (m_clock.isValid() && m_nextChange != AnimationClock::never)
        m_animationTimer.start(
            std::chrono::milliseconds(std::max<qint64>(0, m_nextChange - now()) + 1));
}

} // namespace tilewright
