#include "app/widgets/sheet_view.h"

#include "app/widgets/arrow_keys.h"
#include "app/widgets/flat_parts.h"
#include "app/widgets/theme.h"

#include <QKeyEvent>
#include <QMouseEvent>

namespace tilewright {

SheetView::SheetView() {
    setMinimumSize(240, 160);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void SheetView::setSheet(const QImage& sheet, const SheetGrid& grid) {
    if (sheet.cacheKey() != m_sheet.cacheKey())
        m_shrunk = {};
    m_sheet = sheet;
    m_grid = grid;
    update();
}

void SheetView::setBlocks(const QList<QRect>& blocks) {
    m_blocks = blocks;
    update();
}

void SheetView::setHighlight(QRect tiles) {
    m_highlight = tiles;
    update();
}

QRectF SheetView::areaOf(QRect tiles) const {
    return sheetToWidget().mapRect(QRectF(pixelsOfTiles(m_grid, tiles)));
}

QTransform SheetView::sheetToWidget() const {
    constexpr double padding = 20;
    constexpr double largestZoom = 12;
    const QSizeF sheet = m_sheet.size().expandedTo({1, 1});
    double zoom = std::min(
        {(width() - padding) / sheet.width(), (height() - padding) / sheet.height(), largestZoom});
    if (zoom >= 2)
        zoom = std::floor(zoom);
    return {zoom,
            0,
            0,
            zoom,
            std::floor((width() - zoom * sheet.width()) / 2),
            std::floor((height() - zoom * sheet.height()) / 2)};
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
    constexpr double leastTileShown = 7;
    const QSize count = m_grid.tilesIn(m_sheet.size());
    if (count.isEmpty() || areaOf({0, 0, 1, 1}).width() < leastTileShown)
        return;
    painter.setPen(QPen(QColor(128, 128, 128, 90), 0));
    for (int column = 0; column < count.width(); ++column)
        painter.drawRect(areaOf({column, 0, 1, count.height()}));
    for (int row = 0; row < count.height(); ++row)
        painter.drawRect(areaOf({0, row, count.width(), 1}));
}

void SheetView::paintEvent(QPaintEvent* /*event*/) {
    const ThemeColors& colors = themeColors();
    QPainter painter(this);
    flat::drawBox(painter, rect(), colors.base, hasFocus() ? colors.accent : colors.border, 6);
    painter.setRenderHint(QPainter::Antialiasing, false);
    const QRect shown = sheetToWidget().mapRect(m_sheet.rect());
    const QSize onScreen = shown.size() * devicePixelRatioF();
    const bool shrinks = onScreen.width() < m_sheet.width();
    if (shrinks && m_shrunk.size() != onScreen)
        m_shrunk = m_sheet.scaled(onScreen, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    paintChequer(painter, shown);
    painter.drawImage(shown, shrinks ? m_shrunk : m_sheet);
    paintGrid(painter);

    QRegion rest(shown);
    for (const QRect block : m_blocks)
        rest -= areaOf(block).toRect();
    QColor veil = colors.base;
    veil.setAlpha(m_blocks.isEmpty() ? 0 : 150);
    for (const QRect part : rest)
        painter.fillRect(part, veil);
    painter.setPen(QPen(colors.accent, 1));
    for (const QRect block : m_blocks)
        painter.drawRect(areaOf(block));
    if (const QRect marked = m_dragged.isValid() ? m_dragged : m_highlight; marked.isValid()) {
        painter.setPen(QPen(colors.base, 4));
        painter.drawRect(areaOf(marked));
        painter.setPen(QPen(colors.accent, 2));
        painter.drawRect(areaOf(marked));
    }
    if (m_cursor && hasFocus()) {
        painter.setPen(QPen(colors.text, 2, Qt::DotLine));
        painter.drawRect(areaOf({*m_cursor, *m_cursor}));
    }
}

void SheetView::keyPressEvent(QKeyEvent* event) {
    const std::optional<CellPos> way = arrowWay(event->key());
    if (!way && event->key() != Qt::Key_Space)
        return QWidget::keyPressEvent(event);
    const QPoint next = m_cursor.value_or(QPoint()) + (way ? QPoint(way->x, way->y) : QPoint());
    const QPoint cursor = tileAt(areaOf({next, next}).center());
    m_cursor = cursor;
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
    if (event->button() == Qt::LeftButton)
        m_pressed = tileAt(event->position());
    else if (event->button() == Qt::RightButton && m_sheet.valid(pixel))
        emit pixelPicked(pixel);
}

void SheetView::mouseMoveEvent(QMouseEvent* event) {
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
