#pragma once

#include "core/model/map.h"

class QPainter;

namespace tilewright {

class Viewport;

// What the editor shows and a game does not. The painter works in widget pixels.

/// Outlines and names of the objects on all visible layers.
void paintObjectMarkers(QPainter& painter, const Map& map, const Viewport& viewport);
/// A dot on each pinned cell of one layer.
void paintPins(QPainter& painter, const Map& map, LayerId layer, const Viewport& viewport);

} // namespace tilewright
