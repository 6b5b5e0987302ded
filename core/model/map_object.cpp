#include "core/model/map_object.h"

namespace tilewright {

QRectF MapObject::localBounds() const {
    if (shape == ObjectShape::Polygon || shape == ObjectShape::Polyline)
        return points.boundingRect();
    return {QPointF(-anchor.x() * size.width(), -anchor.y() * size.height()), size};
}

QTransform MapObject::transform() const {
    const QTransform placed =
        QTransform::fromTranslate(position.x(), position.y()).rotate(rotation);
    return isSlanted() ? QTransform(across.x(), across.y(), down.x(), down.y(), 0, 0) * placed
                       : placed;
}

} // namespace tilewright
