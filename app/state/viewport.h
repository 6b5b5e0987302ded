#pragma once

#include <QObject>
#include <QRectF>
#include <QTransform>

#include <optional>

namespace tilewright {

/// Which part of a map is on screen. The canvas reports its size here and follows `changed`.
/// "Map" points are the map's pixels; "widget" points are the canvas's device-independent ones.
class Viewport : public QObject {
    Q_OBJECT

public:
    static constexpr double minimumZoom = 1.0 / 16384;
    static constexpr double maximumZoom = 64;

    /// Widget pixels to one map pixel.
    double zoom() const { return m_zoom; }
    /// The map point in the middle of the widget. It never leaves the map and its surroundings.
    QPointF centre() const { return m_centre; }
    QSize widgetSize() const { return m_widgetSize; }
    /// The point that parallax goes by: the centre, or nothing while parallax is not shown.
    std::optional<QPointF> camera() const;
    void setParallaxShown(bool shown);

    /// Where the map's top left corner lies, in whole widget pixels so that tiles stay crisp.
    QPointF origin() const;
    QPointF toWidget(QPointF mapPoint) const { return origin() + mapPoint * m_zoom; }
    QPointF toMap(QPointF widgetPoint) const { return (widgetPoint - origin()) / m_zoom; }
    QRectF toWidget(const QRectF& mapRect) const { return mapToWidget().mapRect(mapRect); }
    QTransform mapToWidget() const;
    /// What the widget covers, in map pixels; it may reach outside the map.
    QRectF visibleRect() const;

    void setWidgetSize(QSize size);
    void setMapSize(QSize pixels) { setMapRect(QRectF({}, pixels)); }
    void setMapRect(const QRectF& pixels);
    /// What else the centre may go to, such as the world around the map.
    void setSurroundings(const QRectF& pixels) { m_surroundings = pixels; }
    void setCentre(QPointF mapPoint);
    /// Moves the map by this many widget pixels, as dragging it does.
    void panBy(QPointF widgetDelta);

    void setZoom(double zoom);
    /// Keeps the map point under `widgetPoint` where it is.
    void zoomAbout(double zoom, QPointF widgetPoint);
    /// The round zoom `steps` above the present one, or below it if negative.
    double steppedZoom(int steps) const;
    /// Shows the whole map, and goes on doing so as the widget is resized, until any pan
    /// or zoom. A new viewport starts like this.
    void fit();
    bool isFitting() const { return m_fitting; }

signals:
    void changed();

private:
    QPointF widgetCentre() const { return QRectF({}, m_widgetSize).center(); }
    void moveTo(double zoom, QPointF centre);
    void followSizes();

    double m_zoom = 1;
    QPointF m_centre;
    QSize m_widgetSize{0, 0};
    QRectF m_mapRect{0, 0, 1, 1};
    QRectF m_surroundings;
    bool m_fitting = true;
    bool m_parallaxShown = true;
};

} // namespace tilewright
