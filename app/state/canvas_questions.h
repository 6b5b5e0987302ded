#pragma once

#include "app/state/map_session.h"

namespace tilewright {

class ProjectSession;

// Each starts a mode in which the user answers on the canvas. It has ended when `answer` is called;
// Escape or the right button ends it without one. The mode is returned for its `ended` signal.

/// One click. The point is in the map's pixels, before any layer's offset, and is not snapped.
CanvasInput* askForClick(MapSession& session, const QString& prompt,
                         std::function<void(QPointF)> answer);

/// An object of one of these classes, or of any if there are none: in the map, or in a world also
/// in a map that touches it.
CanvasInput* pickReference(MapSession& session, const ProjectSession& project,
                           const QStringList& classes, std::function<void(ObjectRef)> answer);

// These give values of points: the middles of cells, or with Ctrl whole pixels.

CanvasInput* pickPoint(MapSession& session, std::function<void(QPointF)> answer);
/// Each click adds to `start`, and Backspace takes the last point away.
CanvasInput* drawPath(MapSession& session, const QList<QPointF>& start,
                      std::function<void(QList<QPointF>)> answer);

} // namespace tilewright
