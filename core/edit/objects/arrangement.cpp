#include "core/edit/objects/arrangement.h"

#include "core/edit/layers/layer_access.h"
#include "core/edit/objects/point_values.h"

#include <cmath>

namespace tilewright {
namespace {

/// Keeps long fractions and negative zeros out of files.
QPointF inHundredths(QPointF point) {
    return {std::round(point.x() * 100) / 100 + 0.0, std::round(point.y() * 100) / 100 + 0.0};
}

} // namespace

void alignObjects(Map& map, LayerId layer, const ObjectIds& ids, Qt::AlignmentFlag side) {
    const QRectF all = boundsOf(objectsAmong(map, layer, ids));
    const bool across = (side & Qt::AlignHorizontal_Mask) != 0;
    editObjects(map, layer, ids, [&](MapObject& object) {
        const QRectF own = object.bounds();
        QPointF way = all.center() - own.center();
        if (side == Qt::AlignLeft || side == Qt::AlignTop)
            way = all.topLeft() - own.topLeft();
        else if (side == Qt::AlignRight || side == Qt::AlignBottom)
            way = all.bottomRight() - own.bottomRight();
        moveObject(object, inHundredths(across ? QPointF(way.x(), 0) : QPointF(0, way.y())));
    });
}

void distributeObjects(Map& map, LayerId layer, const ObjectIds& ids, Qt::Orientation way) {
    struct Span {
        double start;
        double length;
        ObjectId id;
    };
    const bool across = way == Qt::Horizontal;
    std::vector<Span> spans;
    double filled = 0;
    for (const MapObject& object : objectsAmong(map, layer, ids)) {
        const QRectF box = object.bounds();
        spans.push_back(
            {across ? box.x() : box.y(), across ? box.width() : box.height(), object.id});
        filled += spans.back().length;
    }
    if (spans.size() < 3)
        return;
    std::ranges::sort(spans, {}, [](const Span& span) {
        return std::pair(span.start + span.length / 2, span.id);
    });
    double next = spans.front().start;
    const double gap = (spans.back().start + spans.back().length - next - filled) /
                       static_cast<double>(spans.size() - 1);
    std::map<ObjectId, double> moves;
    for (const Span& span : spans) {
        moves[span.id] = next - span.start;
        next += span.length + gap;
    }
    editObjects(map, layer, ids, [&](MapObject& object) {
        const double move = moves[object.id];
        moveObject(object, inHundredths(across ? QPointF(move, 0) : QPointF(0, move)));
    });
}

void rotateObjects(Map& map, LayerId layer, const ObjectIds& ids, QPointF centre, double degrees) {
    if (std::remainder(degrees, 360) == 0)
        return;
    const auto turnedAbout = [turning = QTransform().rotate(degrees)](QPointF pivot,
                                                                      QPointF point) {
        return inHundredths(pivot + turning.map(point - pivot));
    };
    const QPointF centreOnMap = centre + offsetOf(map, layer);
    editObjects(map, layer, ids, [&](MapObject& object) {
        object.position = turnedAbout(centre, object.position);
        if (object.shape != ObjectShape::Point)
            object.rotation = std::remainder(object.rotation + degrees, 360) + 0.0;
        changePoints(object.properties,
                     [&](QPointF point) { return turnedAbout(centreOnMap, point); });
    });
}

} // namespace tilewright
