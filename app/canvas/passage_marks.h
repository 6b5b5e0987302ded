#pragma once

#include "core/model/map.h"

class QPainter;

namespace tilewright {

class Viewport;

/// A cross on each cell that cannot be entered, a bar on each side that cannot be crossed, and the
/// priority of what is drawn in front of characters.
void paintPassages(QPainter& painter, const Map& map, const Viewport& viewport);

} // namespace tilewright
