#pragma once

#include "core/render/frame_composer.h"

namespace tilewright {

/// Lines one pixel wide on the first row and column of each cell, or along its sides where it is no
/// square, inside `area` of an opaque frame.
/// They fade as cells shrink, and go before they would hide the map.
void drawGridLines(QImage& frame, QRect area, const Placement& placement, const Map& map,
                   QRgb colour);

} // namespace tilewright
