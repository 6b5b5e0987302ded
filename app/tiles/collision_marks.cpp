#include "app/tiles/collision_marks.h"

#include "core/collision/polygons.h"
#include "core/tools/objects/object_geometry.h"

#include <QPainter>

namespace tilewright {

QColor colorOfPhysicsLayer(const QStringList& physicsLayers, const QString& name) {
    const auto number = static_cast<int>(physicsLayers.indexOf(name) + 1);
    return QColor::fromHsv((335 + number * 208) % 360, 190, 255);
}

void paintBlocked(QPainter& painter, const QPainterPath& path, bool hasInside, const QColor& color,
                  bool oneWay) {
    QColor veil = color;
    veil.setAlpha(oneWay ? 40 : 64);
    if (hasInside)
        painter.fillPath(path, veil);
    // A hairline is many times quicker to draw than any other.
    QPen pen(color.lighter(125), 0);
    painter.strokePath(path, oneWay ? QPen(QColor(40, 20, 40), 0) : pen);
    if (oneWay) {
        pen.setColor(Qt::white);
        pen.setDashPattern({4, 3});
        painter.strokePath(path, pen);
    }
}

void paintCollision(QPainter& painter, const Collision& collision, const QTransform& toWidget,
                    const QStringList& physicsLayers) {
    for (const CollisionShape& shape : collision)
        paintBlocked(painter, seenOutlineOf(shape.outline, toWidget, 4), hasArea(shape.outline),
                     colorOfPhysicsLayer(physicsLayers, shape.physicsLayer), shape.oneWay);
}

} // namespace tilewright
