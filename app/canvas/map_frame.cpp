#include "app/canvas/map_frame.h"

#include "core/render/grid_lines.h"
#include "core/render/pixel_blend.h"

#include <QDeadlineTimer>
#include <QPainter>

#include <cstring>

namespace tilewright {
namespace {

/// Past this many rectangles, their outline is cheaper than they are.
constexpr int mostRectangles = 16;

// A paint draws few pages, so that it is never late. The rest are drawn between events.
constexpr std::chrono::nanoseconds paintBudget = std::chrono::microseconds(400);
constexpr std::chrono::nanoseconds idleBudget = std::chrono::microseconds(2000);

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
        m_unfinished += std::exchange(m_animated, {});
        finishSome();
    });
    m_idleTimer.setSingleShot(true);
    connect(&m_idleTimer, &QTimer::timeout, this, &MapFrame::finishSome);
}

void MapFrame::showMap(const Map& map, std::shared_ptr<const TileAtlas> atlas,
                       const ChangeSet& changes) {
    const Map before = m_renderer.map();
    const bool artChanged = m_renderer.setMap(map, std::move(atlas));
    if (artChanged || changes.layers || changes.geometry || changes.settings) {
        m_renderer.invalidateAll();
        return markStale(m_image.rect());
    }
    invalidateCells(changes.cells, before);
    for (const LayerId layer : changes.objects)
        markMapPixelsStale(m_renderer.invalidateObjects(layer, before));
}

void MapFrame::invalidateCells(const QList<ChangeSet::Cells>& changed, const Map& before) {
    std::map<LayerId, CellRect> outlines;
    for (const auto& [layer, rect] : changed) {
        if (changed.size() > mostRectangles)
            outlines[layer] = outlines[layer].united(rect);
        else
            markMapPixelsStale(m_renderer.invalidateCells(layer, rect, before));
    }
    for (const auto& [layer, rect] : outlines)
        markMapPixelsStale(m_renderer.invalidateCells(layer, rect, before));
}

void MapFrame::setGrid(const std::optional<GridStyle>& grid) {
    if (std::exchange(m_grid, grid) != grid)
        markStale(m_image.rect());
}

void MapFrame::setCamera(std::optional<QPointF> camera) {
    if (m_renderer.setCamera(camera))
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

void MapFrame::release() {
    m_renderer.dropPages();
    m_image = {};
    m_unfinished = {};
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
    repaint(framePixels);
}

void MapFrame::repaint(const QRegion& framePixels) {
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
    const Placement former = std::exchange(m_placement, placement);
    if (size == m_image.size() && placement.zoom == former.zoom && surround == m_surround)
        return scroll(placement.origin - former.origin);
    if (size != m_image.size())
        m_image = QImage(size, QImage::Format_RGB32);
    m_image.setDevicePixelRatio(ratio);
    m_surround = surround;
    m_stale = m_image.rect();
    m_animated = {};
}

void MapFrame::scroll(QPoint by) {
    if (by.isNull())
        return;
    const QRect kept = m_image.rect() & m_image.rect().translated(by);
    std::vector<bool> blended;
    const Surface pixels(m_image, {}, blended);
    for (int row = 0; row < kept.height(); ++row) {
        const int y = by.y() > 0 ? kept.bottom() - row : kept.top() + row;
        std::memmove(pixels.pixelAt(kept.x(), y), pixels.pixelAt(kept.x() - by.x(), y - by.y()),
                     kept.width() * sizeof(QRgb));
    }
    for (QRegion* region : {&m_stale, &m_unfinished, &m_animated})
        *region = region->translated(by) & kept;
    m_stale += QRegion(m_image.rect()) - kept;
}

Backdrop MapFrame::backdrop() const {
    const QRgb ground = m_widget.palette().color(QPalette::Base).rgb();
    const QRgb colour = qPremultiply(m_renderer.map().background.value_or(0));
    constexpr QRgb veil = qPremultiply(0x24808080);
    constexpr int squareSide = 8;
    return {over(colour, over(veil, over(veil, ground))), over(colour, over(veil, ground)),
            qRound(squareSide * m_image.devicePixelRatio())};
}

void MapFrame::redraw(QRect area, std::chrono::nanoseconds budget, bool standIns) {
    const QRect map = m_renderer.mapRectIn(m_image, m_placement);
    for (const QRect outside : QRegion(area) - map)
        windowInto(m_image, outside).fill(m_surround);
    const FrameReport report =
        m_renderer.draw(m_image, {area, m_placement, backdrop(), now(), budget, standIns});
    if (m_grid) {
        const Placement grid{m_placement.origin + (m_grid->offset * m_placement.zoom).toPoint(),
                             m_placement.zoom};
        for (const QRect drawn : QRegion(area & map) - (standIns ? QRegion() : report.unfinished))
            drawGridLines(m_image, drawn, grid, m_renderer.map(), m_grid->colour);
    }
    m_unfinished = m_unfinished - area + report.unfinished;
    m_animated = simplified(m_animated + report.animated);
    m_nextChange = std::min(m_nextChange, report.nextChange);
}

void MapFrame::finishSome() {
    if (!m_widget.isVisible())
        return;
    const QRegion before = m_unfinished &= m_image.rect();
    const QDeadlineTimer deadline(idleBudget, Qt::PreciseTimer);
    for (const QRect area : before) {
        redraw(area, deadline.remainingTimeAsDuration(), false);
        if (deadline.hasExpired())
            break;
    }
    repaint(before - m_unfinished);
    scheduleWork();
}

void MapFrame::scheduleWork() {
    if (!m_unfinished.isEmpty())
        m_idleTimer.start();
    if (m_clock.isValid() && m_nextChange != AnimationClock::never)
        m_animationTimer.start(
            std::chrono::milliseconds(std::max<qint64>(0, m_nextChange - now()) + 1));
}

void MapFrame::paint(QPainter& painter, QPointF origin, double zoom) {
    follow(origin, zoom);
    const QRegion stale = std::exchange(m_stale, {}) & m_image.rect();
    for (const QRect area : stale)
        redraw(area, paintBudget / stale.rectCount(), true);
    painter.drawImage(0, 0, m_image);
    // The chequer fills the box around a slanted map, so it does not show where the cells end.
    if (const Map& map = m_renderer.map();
        !map.gridShape.isSquare() && !map.gridShape.alternates()) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QColor(128, 128, 128, 190));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(QTransform(zoom, 0, 0, zoom, origin.x(), origin.y())
                                .map(map.lattice().outlineOf(map.bounds())));
        painter.restore();
    }
    scheduleWork();
}

} // namespace tilewright
