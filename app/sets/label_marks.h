#pragma once

#include "core/terrain/sets/places.h"

#include <QPainter>

namespace tilewright {

/// Where a place lies in a tile that is shown in `tile`.
QPointF pointOfPlace(const QRectF& tile, int place);

/// A small mark at one place, which leaves most of the art in sight.
QPolygonF markOfPlace(const QRectF& tile, int place);

/// Covers the tile with the pattern: each place's share of it in its colour.
void paintPatternDiagram(QPainter& painter, const QRect& tile, const TransitionSet& set,
                         const Pattern& pattern);

} // namespace tilewright
