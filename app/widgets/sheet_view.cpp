#include "app/widgets/sheet_view.h"

#include "app/widgets/arrow_keys.h"
#include "app/widgets/controls.h"
#include "app/widgets/flat_parts.h"
#include "app/widgets/theme.h"
#include "core/base/tr.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainterPath>

#include <ranges>

namespace tilewright {
namespace {

constexpr double sheetPadding = 20;

} // namespace

SheetView::SheetView() {
    setMinimumSize(240, 160);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void SheetView::setSheet(const QImage& sheet, const SheetGrid& grid) {
    if (sheet.cacheKey() != m_sheet.cacheKey())
        m_shrunk = {};
    if (sheet.size() != m_sheet.size())
        m_zoom.reset();
    m_sheet = sheet;
    m_grid = grid;
    update();
}

void SheetView::setOutlines(const QList<Outline>& outlines, bool dimsRest) {
    m_outlines = outlines;
    m_dimsRest = dimsRest && !outlines.isEmpty();
    update();
}

void SheetView::setBlocks(const QList<QRect>& blocks) {
    QList<Outline> outlines;
    for (const QRect block : blocks)
        outlines.append({block});
    setOutlines(outlines, true);
}

void SheetView::setHighlight(const QRegion& tiles) {
    m_highlight = tiles;
    update();
}

void SheetView::zoomBy(double factor, QPointF point) {
    constexpr double closestZoom = 32;
    const QPointF pixel = sheetToWidget().inverted().map(point);
    const double zoom = std::min(sheetToWidget().m11() * factor, closestZoom);
    m_zoom = zoom > fittingZoom() * 1.01 ? std::optional(zoom) : std::nullopt;
    m_centre = pixel + (QRectF(rect()).center() - point) / zoom;
    panBy({});
}

void SheetView::panBy(QPointF way) {
    if (m_zoom) {
        const auto within = [this](double centre, int shown, int length) {
            const double half = std::min((shown - sheetPadding) / *m_zoom, 1.0 * length) / 2;
            return std::clamp(centre, half, length - half);
        };
        const QPointF centre = m_centre - way / *m_zoom;
        m_centre = {within(centre.x(), width(), m_sheet.width()),
                    within(centre.y(), height(), m_sheet.height())};
    }
    update();
}

void SheetView::reveal(QRect tiles) {
    if (const QRectF area = areaOf(tiles);
        tiles.isValid() && !QRectF(rect()).contains(area.center()))
        panBy(QRectF(rect()).center() - area.center());
}

QList<QWidget*> SheetView::makeZoomButtons() {
    const auto button = [this](const QString& icon, const QString& name, int key) {
        QToolButton* made = iconButton(icon, name);
        connect(made, &QToolButton::clicked, this, [this, key] { zoomByKey(key); });
        return made;
    };
    return {button("zoom-out", Tr::tr("Zoom out"), Qt::Key_Minus),
            button("zoom-in", Tr::tr("Zoom in"), Qt::Key_Plus),
            button("zoom-fit", Tr::tr("Show the whole sheet"), Qt::Key_0)};
}

bool SheetView::zoomByKey(int key) {
    constexpr double step = 1.5;
    const QPointF middle = QRectF(rect()).center();
    const QPointF marked = areaOf(m_highlight.boundingRect()).center();
    if (key == Qt::Key_Plus || key == Qt::Key_Equal)
        zoomBy(step, !m_highlight.isEmpty() && QRectF(rect()).contains(marked) ? marked : middle);
    else if (key == Qt::Key_Minus)
        zoomBy(1 / step, middle);
    else if (key == Qt::Key_0)
        zoomBy(fittingZoom() / sheetToWidget().m11(), middle);
    else
        return false;
    return true;
}

QRectF SheetView::areaOf(QRect tiles) const {
    return sheetToWidget().mapRect(QRectF(pixelsOfTiles(m_grid, tiles)));
}

double SheetView::fittingZoom() const {
    constexpr double largestZoom = 12;
    const QSizeF sheet = m_sheet.size().expandedTo({1, 1});
    const double zoom = std::min({(width() - sheetPadding) / sheet.width(),
                                  (height() - sheetPadding) / sheet.height(), largestZoom});
    return zoom >= 2 ? std::floor(zoom) : zoom;
}

QTransform SheetView::sheetToWidget() const {
    const double zoom = m_zoom.value_or(fittingZoom());
    const QPointF corner =
        QRectF(rect()).center() - zoom * (m_zoom ? m_centre : QRectF(m_sheet.rect()).center());
    return {zoom, 0, 0, zoom, std::floor(corner.x()), std::floor(corner.y())};
}

QPainterPath SheetView::pathAround(const QRegion& tiles) const {
    QPainterPath path;
    path.addRegion(tiles);
    const double start = m_grid.margin - m_grid.spacing / 2.0;
    const QSize pitch = m_grid.tileSize + QSize(m_grid.spacing, m_grid.spacing);
    return (QTransform(pitch.width(), 0, 0, pitch.height(), start, start) * sheetToWidget())
        .map(path.simplified());
}

QPoint SheetView::tileAt(QPointF point) const {
    const QPointF pixel = sheetToWidget().inverted().map(point);
    const QSize count = m_grid.tilesIn(m_sheet.size()).expandedTo({1, 1});
    const auto along = [this](double place, int side, int tiles) {
        return std::clamp(static_cast<int>((place - m_grid.margin) / (side + m_grid.spacing)), 0,
                          tiles - 1);
    };
    return {along(pixel.x(), m_grid.tileSize.width(), count.width()),
            along(pixel.y(), m_grid.tileSize.height(), count.height())};
}

void SheetView::paintGrid(QPainter& painter) const {
    constexpr double leastTileShown = 12;
    const QSize count = m_grid.tilesIn(m_sheet.size());
    if (count.isEmpty() || areaOf({0, 0, 1, 1}).width() < leastTileShown)
        return;
    painter.setPen(QPen(QColor(128, 128, 128, 90), 0));
    for (int column = 0; column < count.width(); ++column)
        painter.drawRect(areaOf({column, 0, 1, count.height()}));
    for (int row = 0; row < count.height(); ++row)
        painter.drawRect(areaOf({0, row, count.width(), 1}));
}

void SheetView::paintSheet(QPainter& painter) {
    const QRect shown = sheetToWidget().mapRect(m_sheet.rect());
    const QSize onScreen = shown.size() * devicePixelRatioF();
    const bool shrinks = onScreen.width() < m_sheet.width();
    if (shrinks && m_shrunk.size() != onScreen)
        m_shrunk = m_sheet.scaled(onScreen, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    paintChequer(painter, shown & rect());
    if (shrinks) {
        painter.drawImage(shown, m_shrunk);
        return;
    }
    const QRect visible =
        sheetToWidget().inverted().mapRect(QRectF(rect())).toAlignedRect() & m_sheet.rect();
    painter.drawImage(sheetToWidget().mapRect(QRectF(visible)), m_sheet, visible);
}

void SheetView::paintOutlines(QPainter& painter) const {
    const ThemeColors& colors = themeColors();
    if (m_dimsRest) {
        QRegion rest(sheetToWidget().mapRect(m_sheet.rect()));
        for (const Outline& outline : m_outlines) {
            for (const QRect tiles : outline.tiles)
                rest -= areaOf(tiles).toRect();
        }
        QColor veil = colors.base;
        veil.setAlpha(150);
        for (const QRect part : rest)
            painter.fillRect(part, veil);
    }
    const auto stroke = [&](const QRegion& tiles, const QPen& pen, int casing) {
        const QPainterPath path = pathAround(tiles);
        if (casing > 0)
            painter.strokePath(path, QPen(colors.base, casing));
        painter.strokePath(path, pen);
    };
    for (const Outline& outline : m_outlines | std::views::reverse) {
        if (outline.emphasis == Emphasis::Faint)
            stroke(outline.tiles, QPen(colors.mutedText, 1), 0);
        else if (outline.emphasis == Emphasis::Doubtful)
            stroke(outline.tiles, QPen(colors.warning, 1, Qt::DashLine), 3);
        else
            stroke(outline.tiles, QPen(colors.accent, 1), m_dimsRest ? 0 : 3);
    }
    stroke(m_dragged.isValid() ? m_dragged : m_highlight,
           QPen(m_dimsRest ? colors.accent : colors.text, 2), 4);
}

void SheetView::paintEvent(QPaintEvent* /*event*/) {
    const ThemeColors& colors = themeColors();
    QPainter painter(this);
    flat::drawBox(painter, rect(), colors.base, hasFocus() ? colors.accent : colors.border, 6);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setClipRect(rect().adjusted(2, 2, -2, -2));
    paintSheet(painter);
    paintGrid(painter);
    paintOutlines(painter);
    if (m_cursor && hasFocus()) {
        painter.setPen(QPen(colors.text, 2, Qt::DotLine));
        painter.drawRect(areaOf({*m_cursor, *m_cursor}));
    }
}

bool SheetView::event(QEvent* event) {
    if (event->type() != QEvent::NativeGesture)
        return QWidget::event(event);
    if (const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        gesture->gestureType() == Qt::ZoomNativeGesture)
        zoomBy(1 + gesture->value(), gesture->position());
    return true;
}

void SheetView::wheelEvent(QWheelEvent* event) {
    const QPoint way = event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta();
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomBy(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
    else
        panBy(event->modifiers().testFlag(Qt::ShiftModifier) && way.x() == 0 ? way.transposed()
                                                                             : way);
}

void SheetView::keyPressEvent(QKeyEvent* event) {
    if (zoomByKey(event->key()))
        return;
    const std::optional<CellPos> way = arrowWay(event->key());
    if (!way && event->key() != Qt::Key_Space)
        return QWidget::keyPressEvent(event);
    const QPoint next = m_cursor.value_or(QPoint()) + (way ? QPoint(way->x, way->y) : QPoint());
    const QPoint cursor = tileAt(areaOf({next, next}).center());
    m_cursor = cursor;
    reveal({cursor, cursor});
    update();
    if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        emit regionDragged(QRect::span(m_anchor, cursor));
        return;
    }
    m_anchor = cursor;
    if (event->key() == Qt::Key_Space)
        emit tileClicked({cursor.x(), cursor.y()});
}

void SheetView::mousePressEvent(QMouseEvent* event) {
    const QPointF place = sheetToWidget().inverted().map(event->position());
    const QPoint pixel(qFloor(place.x()), qFloor(place.y()));
    m_lastPoint = event->position();
    if (event->button() == Qt::LeftButton)
        m_pressed = tileAt(event->position());
    else if (event->button() == Qt::RightButton && m_sheet.valid(pixel))
        emit pixelPicked(pixel);
}

void SheetView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::MiddleButton))
        panBy(event->position() - std::exchange(m_lastPoint, event->position()));
    const QPoint tile = tileAt(event->position());
    if (m_pressed && (tile != *m_pressed || m_dragged.isValid())) {
        m_dragged = QRect::span(*m_pressed, tile);
        update();
    }
}

void SheetView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    const std::optional<QPoint> pressed = std::exchange(m_pressed, {});
    const QRect dragged = std::exchange(m_dragged, {});
    update();
    if (dragged.isValid())
        emit regionDragged(dragged);
    else if (pressed)
        emit tileClicked({pressed->x(), pressed->y()});
}

} // namespace tilewright
