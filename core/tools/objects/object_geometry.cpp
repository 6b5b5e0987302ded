#include "core/tools/objects/object_geometry.h"

#include "core/edit/objects/objects.h"

#include <QLineF>

namespace tilewright {
namespace {

/// As shares of the box. Corners come first, so that they win on a tiny object.
constexpr std::array<QPointF, 8> boxHandles{
    {{1, 1}, {0, 0}, {1, 0}, {0, 1}, {0.5, 0}, {1, 0.5}, {0.5, 1}, {0, 0.5}}};

QPointF nearestOn(QLineF side, QPointF point) {
    const QPointF way = side.p2() - side.p1();
    const double length = QPointF::dotProduct(way, way);
    return side.pointAt(
        length > 0 ? std::clamp(QPointF::dotProduct(point - side.p1(), way) / length, 0.0, 1.0)
                   : 0);
}

/// The new start and length along one axis, when the edge at `share` is dragged to `to`.
std::pair<double, double> draggedSpan(double start, double length, double share, double to) {
    if (share == 0.5)
        return {start, length};
    const double fixed = share == 0 ? start + length : start;
    return {std::min(fixed, to), std::max(std::abs(to - fixed), 1.0)};
}

} // namespace

bool hasCorners(const MapObject& object) {
    return object.shape == ObjectShape::Polygon || object.shape == ObjectShape::Polyline;
}

QPainterPath outlineOf(const MapObject& object) {
    QPainterPath path;
    if (hasCorners(object))
        path.addPolygon(object.points);
    else if (object.shape == ObjectShape::Ellipse)
        path.addEllipse(object.localBounds());
    else if (const double radius = std::min(object.size.width(), object.size.height()) / 2;
             object.shape == ObjectShape::Capsule)
        path.addRoundedRect(object.localBounds(), radius, radius);
    else
        path.addRect(object.localBounds());
    if (object.shape == ObjectShape::Polygon)
        path.closeSubpath();
    return object.transform().map(path);
}

QPainterPath seenOutlineOf(const MapObject& object, const QTransform& layerToWidget,
                           double radius) {
    if (!object.localBounds().isNull())
        return layerToWidget.map(outlineOf(object));
    QPainterPath circle;
    circle.addEllipse(layerToWidget.map(object.position), radius, radius);
    return circle;
}

bool isHit(const MapObject& object, QPointF point, double tolerance) {
    const QPointF local = object.transform().inverted().map(point);
    if (hasCorners(object))
        return sideNear(object.points, object.shape == ObjectShape::Polygon, local, tolerance) ||
               (object.shape == ObjectShape::Polygon &&
                object.points.containsPoint(local, Qt::OddEvenFill));
    const double margin = object.size.isEmpty() ? 2 * tolerance : tolerance / 2;
    const QRectF box = object.localBounds().adjusted(-margin, -margin, margin, margin);
    const QPointF way = local - box.center();
    if (object.shape == ObjectShape::Capsule) {
        const double radius = std::min(box.width(), box.height()) / 2;
        return std::hypot(std::max(std::abs(way.x()) - box.width() / 2 + radius, 0.0),
                          std::max(std::abs(way.y()) - box.height() / 2 + radius, 0.0)) <= radius;
    }
    return object.shape == ObjectShape::Ellipse
               ? std::hypot(way.x() / box.width(), way.y() / box.height()) <= 0.5
               : box.contains(local);
}

QPolygonF handlesOf(const MapObject& object) {
    QPolygonF handles = object.points;
    if (!hasCorners(object) && object.shape != ObjectShape::Point) {
        const QRectF box = object.localBounds();
        for (const QPointF share : boxHandles)
            handles << box.topLeft() + QPointF(share.x() * box.width(), share.y() * box.height());
    }
    return object.transform().map(handles);
}

void dragHandle(MapObject& object, int handle, QPointF to, bool keepProportions) {
    QPointF local = object.transform().inverted().map(to);
    if (hasCorners(object)) {
        object.points[handle] = local;
        return;
    }
    const QRectF box = object.localBounds();
    const QPointF share = boxHandles.at(handle);
    if (keepProportions && share.x() != 0.5 && share.y() != 0.5) {
        const QPointF fixed(share.x() == 0 ? box.right() : box.left(),
                            share.y() == 0 ? box.bottom() : box.top());
        const QPointF diagonal = 2 * (box.center() - fixed);
        if (const double length = QPointF::dotProduct(diagonal, diagonal); length > 0)
            local = fixed + diagonal * QPointF::dotProduct(local - fixed, diagonal) / length;
    }
    const auto [left, width] = draggedSpan(box.left(), box.width(), share.x(), local.x());
    const auto [top, height] = draggedSpan(box.top(), box.height(), share.y(), local.y());
    object.position = object.transform().map(
        QPointF(left + object.anchor.x() * width, top + object.anchor.y() * height));
    object.size = {width, height};
}

std::optional<QLineF> rotationArmOf(const QList<MapObject>& objects, double zoom) {
    constexpr double armLength = 36;
    const bool isSole = objects.size() == 1;
    if (objects.isEmpty() || (isSole && objects.first().shape == ObjectShape::Point))
        return std::nullopt;
    const QRectF box = isSole ? objects.first().localBounds() : boundsOf(objects);
    const QLineF arm(box.center().x(), box.top(), box.center().x(), box.top() - armLength / zoom);
    return isSole ? objects.first().transform().map(arm) : arm;
}

std::optional<int> sideNear(const QPolygonF& corners, bool isClosed, QPointF point,
                            double tolerance) {
    const auto count = static_cast<int>(corners.size());
    for (int from = 0; from < count - (isClosed ? 0 : 1); ++from) {
        const QLineF side(corners[from], corners[(from + 1) % count]);
        if (QLineF(nearestOn(side, point), point).length() <= tolerance)
            return from;
    }
    return std::nullopt;
}

bool insertCorner(MapObject& object, QPointF point, double tolerance) {
    const QPointF local = object.transform().inverted().map(point);
    const std::optional<int> side =
        sideNear(object.points, object.shape == ObjectShape::Polygon, local, tolerance);
    if (side)
        object.points.insert(*side + 1, local.toPoint());
    return side.has_value();
}

bool removeCorner(MapObject& object, int corner) {
    if (object.points.size() <= (object.shape == ObjectShape::Polygon ? 3 : 2))
        return false;
    object.points.remove(corner);
    return true;
}

QPointF snapped(QPointF point, QSize tileSize, bool toGrid) {
    const QSize step = toGrid ? tileSize : QSize(1, 1);
    // Adding zero turns a negative zero into the plain one that files should hold.
    return {std::round(point.x() / step.width()) * step.width() + 0.0,
            std::round(point.y() / step.height()) * step.height() + 0.0};
}

QPointF snappedToCorner(QPointF point, const Map& map, bool toGrid) {
    if (!toGrid || map.gridShape.isSquare())
        return snapped(point, map.tileSize, toGrid);
    return std::ranges::min(map.lattice().outlineOf(map.cellAt(point)), {},
                            [point](QPointF corner) { return QLineF(point, corner).length(); });
}

QPointF snappedMove(QPointF by, const Map& map, bool toGrid) {
    const Lattice lattice = map.lattice();
    return toGrid ? lattice.distanceTo(lattice.cellAt(lattice.centreOf({}) + by))
                  : snapped(by, map.tileSize, false);
}

QPointF snappedToMiddle(QPointF point, const Map& map, bool toGrid) {
    return toGrid ? map.lattice().centreOf(map.cellAt(point)) : snapped(point, map.tileSize, false);
}

} // namespace tilewright
