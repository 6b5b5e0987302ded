#pragma once

#include "core/import/sheet_plan.h"

#include <QWidget>

namespace tilewright {

/// A sheet fitted to the widget, with its grid and outlined blocks. Places are in tiles.
/// The arrow keys move a cursor, Space clicks its tile, and Shift drags.
class SheetView : public QWidget {
    Q_OBJECT

public:
    SheetView();

    void setSheet(const QImage& sheet, const SheetGrid& grid);
    /// What lies outside every block is dimmed, unless there is none.
    void setBlocks(const QList<QRect>& blocks);
    void setHighlight(QRect tiles);

    /// Where a rectangle of tiles is shown.
    QRectF areaOf(QRect tiles) const;
    QSize sizeHint() const override { return {480, 300}; }

signals:
    void tileClicked(tilewright::TilePos tile);
    void regionDragged(QRect tiles);
    /// By a right click.
    void pixelPicked(QPoint pixel);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QTransform sheetToWidget() const;
    /// The nearest one.
    QPoint tileAt(QPointF point) const;
    void paintGrid(QPainter& painter) const;

    QImage m_sheet;
    /// A sheet larger than the widget, shrunk once.
    QImage m_shrunk;
    SheetGrid m_grid;
    QList<QRect> m_blocks;
    QRect m_highlight;
    std::optional<QPoint> m_pressed;
    QRect m_dragged;
    /// Unset until a key is used. The anchor is where Shift began.
    std::optional<QPoint> m_cursor;
    QPoint m_anchor;
};

} // namespace tilewright
