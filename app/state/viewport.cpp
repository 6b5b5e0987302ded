#include "app/state/viewport.h"

#include <algorithm>
#include <cmath>

namespace tilewright {
namespace {

/// Round zooms are the powers of two, and one and a half times each.
double roundZoomAt(int rung) {
    return std::ldexp(rung % 2 == 0 ? 1.0 : 1.5, rung >> 1);
}

/// The highest rung whose zoom is not above this one.
int rungAtOrBelow(double zoom) {
    const double tolerant = zoom * (1 + 1e-9);
    const int power = std::ilogb(tolerant);
    return power * 2 + (tolerant >= std::ldexp(1.5, power) ? 1 : 0);
}

} // namespace

QPointF Viewport::origin() const {
    const QPointF exact = widgetCentre() - m_centre * m_zoom;
    return {std::round(exact.x()), std::round(exact.y())};
}

std::optional<QPointF> Viewport::camera() const {
    // Of the rounded origin, so that a layer which stands still does not tremble.
    return m_parallaxShown ? std::optional(toMap(widgetCentre())) : std::nullopt;
}

void Viewport::setParallaxShown(bool shown) {
    if (std::exchange(m_parallaxShown, shown) != shown)
        emit changed();
}

QTransform Viewport::mapToWidget() const {
    return {m_zoom, 0, 0, m_zoom, origin().x(), origin().y()};
}

QRectF Viewport::visibleRect() const {
    return {toMap({0, 0}), QSizeF(m_widgetSize) / m_zoom};
}

void Viewport::setWidgetSize(QSize size) {
    if (std::exchange(m_widgetSize, size) != size)
        followSizes();
}

void Viewport::setMapRect(const QRectF& pixels) {
    if (std::exchange(m_mapRect, pixels) != pixels)
        followSizes();
}

void Viewport::setCentre(QPointF mapPoint) {
    m_fitting = false;
    moveTo(m_zoom, mapPoint);
}

void Viewport::panBy(QPointF widgetDelta) {
    setCentre(m_centre - widgetDelta / m_zoom);
}

void Viewport::setZoom(double zoom) {
    zoomAbout(zoom, widgetCentre());
}

void Viewport::zoomAbout(double zoom, QPointF widgetPoint) {
    const double bounded = std::clamp(zoom, minimumZoom, maximumZoom);
    const QPointF offset = widgetPoint - widgetCentre();
    m_fitting = false;
    moveTo(bounded, m_centre + offset / m_zoom - offset / bounded);
}

double Viewport::steppedZoom(int steps) const {
    const int rung = rungAtOrBelow(m_zoom);
    const bool betweenRungs = !qFuzzyCompare(roundZoomAt(rung), m_zoom);
    const int target = rung + steps + (steps < 0 && betweenRungs ? 1 : 0);
    return std::clamp(roundZoomAt(target), minimumZoom, maximumZoom);
}

void Viewport::fit() {
    m_fitting = true;
    followSizes();
}

void Viewport::moveTo(double zoom, QPointF centre) {
    m_zoom = zoom;
    const QRectF reach = m_mapRect | m_surroundings;
    m_centre = {std::clamp(centre.x(), reach.left(), reach.right()),
                std::clamp(centre.y(), reach.top(), reach.bottom())};
    emit changed();
}

void Viewport::followSizes() {
    constexpr int border = 16;
    const QSizeF room = m_widgetSize.shrunkBy({border, border, border, border});
    if (!m_fitting || room.isEmpty() || m_mapRect.isEmpty())
        return moveTo(m_zoom, m_centre);

    double zoom = std::min(room.width() / m_mapRect.width(), room.height() / m_mapRect.height());
    // Enlarged pixel art looks uneven at anything but a round zoom.
    if (zoom > 1)
        zoom = roundZoomAt(rungAtOrBelow(std::min(zoom, 4.0)));
    moveTo(std::max(zoom, minimumZoom), m_mapRect.center());
}

} // namespace tilewright
