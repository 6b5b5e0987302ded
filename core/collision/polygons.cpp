#include "core/collision/polygons.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tilewright {
namespace {

/// A box whose corners are quarters of an ellipse with these radii.
QPolygonF roundedBox(const QRectF& box, QSizeF radii) {
    const int steps =
        std::clamp(qRound(std::sqrt(std::max(radii.width(), radii.height()))) + 1, 3, 8);
    const QRectF centres =
        box.adjusted(radii.width(), radii.height(), -radii.width(), -radii.height());
    QPolygonF points;
    int quarter = 0;
    for (const QPointF centre :
         {centres.bottomRight(), centres.bottomLeft(), centres.topLeft(), centres.topRight()}) {
        for (int step = 0; step <= steps; ++step) {
            const double angle = (quarter + 1.0 * step / steps) * std::numbers::pi / 2;
            // Rounded, so that every machine's sine gives the same file.
            const auto along = [](double length) { return std::round(length * 256) / 256; };
            const QPointF point(along(centre.x() + radii.width() * std::cos(angle)),
                                along(centre.y() + radii.height() * std::sin(angle)));
            if (!points.contains(point))
                points.append(point);
        }
        ++quarter;
    }
    return points;
}

double turnAt(QPointF before, QPointF corner, QPointF after) {
    const QPointF in = corner - before;
    const QPointF out = after - corner;
    return in.x() * out.y() - in.y() * out.x();
}

double turnAt(const QPolygonF& polygon, qsizetype index) {
    const qsizetype count = polygon.size();
    return turnAt(polygon[(index + count - 1) % count], polygon[index],
                  polygon[(index + 1) % count]);
}

bool isConvex(const QPolygonF& polygon) {
    for (qsizetype index = 0; index < polygon.size(); ++index) {
        if (turnAt(polygon, index) < 0)
            return false;
    }
    return true;
}

QPolygonF earAt(const QPolygonF& polygon, qsizetype index) {
    const qsizetype count = polygon.size();
    const QPolygonF ear(
        {polygon[(index + count - 1) % count], polygon[index], polygon[(index + 1) % count]});
    const auto isInside = [&ear](QPointF point) {
        return !ear.contains(point) && turnAt(ear[0], ear[1], point) >= 0 &&
               turnAt(ear[1], ear[2], point) >= 0 && turnAt(ear[2], ear[0], point) >= 0;
    };
    return turnAt(polygon, index) >= 0 && std::ranges::none_of(polygon, isInside) ? ear
                                                                                  : QPolygonF();
}

/// Adds an ear to a part that it shares a side with, if that stays convex.
bool absorb(QPolygonF& part, const QPolygonF& ear) {
    for (qsizetype index = 0; index < part.size(); ++index) {
        if (part[index] != ear[0] || part[(index + 1) % part.size()] != ear[2])
            continue;
        QPolygonF grown = part;
        grown.insert(index + 1, ear[1]);
        if (!isConvex(grown))
            return false;
        part = grown;
        return true;
    }
    return false;
}

} // namespace

CollisionShape boxShape(const QRectF& box) {
    return {{.shape = ObjectShape::Rectangle, .position = box.topLeft(), .size = box.size()}};
}

CollisionShape polygonShape(const QPolygonF& corners) {
    return {{.shape = ObjectShape::Polygon, .points = corners}};
}

bool hasArea(const MapObject& outline) {
    using enum ObjectShape;
    if (outline.shape == Polygon)
        return outline.points.size() > 2;
    return outline.shape != Point && outline.shape != Polyline && outline.shape != Text &&
           !outline.localBounds().normalized().isEmpty();
}

QPolygonF polygonOf(const MapObject& outline) {
    using enum ObjectShape;
    if (outline.shape == Polyline)
        return outline.points.size() > 1 ? outline.transform().map(outline.points) : QPolygonF();
    if (!hasArea(outline))
        return {};
    const QRectF box = outline.localBounds().normalized();
    const double radius = std::min(box.width(), box.height()) / 2;
    QPolygonF points = outline.shape == Polygon   ? outline.points
                       : outline.shape == Ellipse ? roundedBox(box, box.size() / 2)
                       : outline.shape == Capsule ? roundedBox(box, {radius, radius})
                                                  : QPolygonF(box);
    if (points.size() > 1 && points.isClosed())
        points.removeLast();
    if (signedArea(points) < 0)
        std::ranges::reverse(points);
    return outline.transform().map(points);
}

MapObject transformed(MapObject outline, const QTransform& transform) {
    using enum ObjectShape;
    if (transform.isIdentity())
        return outline;
    const bool keepsAxes = (transform.m12() == 0 && transform.m21() == 0) ||
                           (transform.m11() == 0 && transform.m22() == 0);
    const bool hasPoints = outline.shape == Polygon || outline.shape == Polyline;
    if (hasPoints || (hasArea(outline) && (outline.rotation != 0 || !keepsAxes))) {
        const QPolygonF points =
            transform.map(hasPoints ? outline.transform().map(outline.points) : polygonOf(outline));
        outline.shape = hasPoints ? outline.shape : Polygon;
        outline.position = transform.map(outline.position);
        outline.points = points.translated(-outline.position);
        outline.size = {0, 0};
    } else {
        const QRectF box = transform.mapRect(outline.bounds());
        outline.position = box.topLeft();
        outline.size = box.size();
    }
    outline.anchor = {};
    outline.rotation = 0;
    return outline;
}

double signedArea(const QPolygonF& polygon) {
    double twice = 0;
    for (qsizetype index = 2; index < polygon.size(); ++index)
        twice += turnAt(polygon[0], polygon[index - 1], polygon[index]);
    return twice / 2;
}

QList<QPolygonF> convexParts(const QPolygonF& polygon) {
    QPolygonF rest = polygon;
    if (signedArea(rest) < 0)
        std::ranges::reverse(rest);
    QList<QPolygonF> ears;
    for (qsizetype index = 0; index < rest.size() && !isConvex(rest); ++index) {
        if (const QPolygonF ear = earAt(rest, index); !ear.isEmpty()) {
            ears.prepend(ear);
            rest.remove(index);
            index = -1;
        }
    }
    QList<QPolygonF> parts{rest};
    for (const QPolygonF& ear : std::as_const(ears)) {
        if (std::ranges::none_of(parts, [&ear](QPolygonF& part) { return absorb(part, ear); }))
            parts.append(ear);
    }
    parts.removeIf([](const QPolygonF& part) { return signedArea(part) <= 0; });
    return parts;
}

} // namespace tilewright
