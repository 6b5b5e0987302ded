#pragma once

#include "core/edit/map/value_paths.h"
#include "core/model/tileset.h"

#include <functional>

namespace tilewright {

// Values that are points lie in the map's pixels, whatever the offset of their owner's layer.

void changePoints(Properties& properties, const std::function<QPointF(QPointF)>& change);
void movePoints(Properties& properties, QPointF by);

/// One value of an object: a point, or a list of nothing but points.
struct PointRun {
    ValuePath path;
    QPolygonF points;
    bool isList = false;
    /// Each point leads to the next, as in any list whose field does not say otherwise.
    bool isPath = false;

    ValuePath pathOf(qsizetype index) const { return isList ? path + ValuePath{index} : path; }
};

/// Of the values that the object has of its own, to any depth.
QList<PointRun> pointRunsOf(const Tileset& tileset, const MapObject& object);

} // namespace tilewright
