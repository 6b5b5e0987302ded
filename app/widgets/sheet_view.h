#pragma once

#include "core/import/sheet_plan.h"

#include <QWidget>

namespace tilewright {

/// A sheet with its grid and outlined blocks, fitted to the widget until it is zoomed. Places are
/// in tiles. The arrow keys move a cursor, Space clicks its tile, Shift drags, and +, - and 0 zoom.
class SheetView : public QWidget {
    Q_OBJECT

public:
    enum class Emphasis { Strong, Faint, Doubtful };
    struct Outline {
        QRegion tiles;
        Emphasis emphasis = Emphasis::Strong;
    };

    SheetView();

    void setSheet(const QImage& sheet, const SheetGrid& grid);
    /// With `dimsRest`, what lies outside every outline is dimmed, unless there is none.
    void setOutlines(const QList<Outline>& outlines, bool dimsRest);
    void setBlocks(const QList<QRect>& blocks);
    void setHighlight(const QRegion& tiles);

    /// Keeps what is under `point` in its place. It zooms out no further than to the whole sheet.
    void zoomBy(double factor, QPointF point);
    /// Pans to these tiles if they are out of sight.
    void reveal(QRect tiles);
    /// For the caller to lay out.
    QList<QWidget*> makeZoomButtons();

    /// Where a rectangle of tiles is shown.
    QRectF areaOf(QRect tiles) const;
    QSize sizeHint() const override { return {480, 300}; }

signals:
    void tileClicked(tilewright::TilePos tile);
    void regionDragged(QRect tiles);
    /// By a right click.
    void pixelPicked(QPoint pixel);

protected:
    bool event(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    double fittingZoom() const;
    QTransform sheetToWidget() const;
    void panBy(QPointF way);
    bool zoomByKey(int key);
    /// Along the middles of the gutters.
    QPainterPath pathAround(const QRegion& tiles) const;
    void paintSheet(QPainter& painter);
    void paintOutlines(QPainter& painter) const;
    /// The nearest one.
    QPoint tileAt(QPointF point) const;
    void paintGrid(QPainter& painter) const;

    QImage m_sheet;
    /// A sheet larger than the widget, shrunk once.
    QImage m_shrunk;
    SheetGrid m_grid;
    QList<Outline> m_outlines;
    bool m_dimsRest = false;
    QRegion m_highlight;
    /// Unset while the sheet is fitted. The centre is the sheet's pixel in the widget's middle.
    std::optional<double> m_zoom;
    QPointF m_centre;
    QPointF m_lastPoint;
    std::optional<QPoint> m_pressed;
    QRect m_dragged;
    /// Unset until a key is used. The anchor is where Shift began.
    std::optional<QPoint> m_cursor;
    QPoint m_anchor;
};

} // namespace tilewright
