#pragma once

#include "core/render/frame_composer.h"

namespace tilewright {

/// Lines one pixel wide on the first row and column of each cell, inside `area` of an opaque frame.
/// They fade as cells shrink, and go before they would hide the map.
void drawGridLines(QImage& frame, QRect area, const Placement& placement, QSize tileSize,
                   QRgb colour);

} // namespace tilewright
