#pragma once

#include "core/model/collision.h"

#include <QImage>
#include <QWidget>

namespace tilewright {

/// One tile, enlarged, with its collision shapes to draw and drag. It changes nothing by itself.
class ShapeCanvas : public QWidget {
    Q_OBJECT

public:
    ShapeCanvas();

    void display(const QImage& picture, QSize artSize, const Collision& collision,
                 const QStringList& physicsLayers);
    /// What a drag draws. With none it takes hold of shapes, and draws a box beside them.
    void setTool(std::optional<ObjectShape> tool);
    /// In the art's pixels, or 0 for none.
    void setSnap(double pixels);

    /// -1 for none.
    int chosen() const { return m_chosen; }
    void choose(int index);
    void removeChosen();
    QTransform artToWidget() const;

    QSize minimumSizeHint() const override { return {240, 240}; }

signals:
    void edited(const QString& label, const tilewright::Collision& collision);
    void choiceChanged();
    void shapeDrawn();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Gesture { None, Moving, Reshaping, DrawingBox, DrawingPolygon };

    QPointF artPointOf(const QMouseEvent& event) const;
    QPointF snappedPointOf(const QMouseEvent& event) const;
    double tolerance() const;
    int handleAt(QPointF point) const;
    int shapeAt(QPointF point) const;
    void beginShape(ObjectShape shape, QPointF point);
    void addCorner(QPointF point);
    void removeCornerAt(int handle);
    void finish();
    void cancel();
    void paintGrid(QPainter& painter) const;
    void paintHandles(QPainter& painter) const;

    QImage m_picture;
    QSize m_artSize{1, 1};
    QStringList m_physicsLayers;
    Collision m_committed;
    /// With the gesture in progress.
    Collision m_shown;
    std::optional<ObjectShape> m_tool;
    double m_snap = 1;
    int m_chosen = -1;
    /// The handle that was last taken hold of, or -1.
    int m_handle = -1;
    Gesture m_gesture = Gesture::None;
    QPointF m_pressed;
};

} // namespace tilewright
