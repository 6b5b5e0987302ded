#include "core/model/map_object.h"

namespace tilewright {

QRectF MapObject::localBounds() const {
    if (shape == ObjectShape::Polygon || shape == ObjectShape::Polyline)
        return points.boundingRect();
    return {QPointF(-anchor.x() * size.width(), -anchor.y() * size.height()), size};
}

QTransform MapObject::transform() const {
    return QTransform::fromTranslate(position.x(), position.y()).rotate(rotation);
}

} // namespace tilewright
