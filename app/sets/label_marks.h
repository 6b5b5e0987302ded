#pragma once

#include "core/terrain/sets/places.h"

#include <QPainter>

namespace tilewright {

/// The corners of the diamond or hexagon that a set's labels lie on, in a tile of `sheet` that is
/// one unit a side. Empty for a square.
QPolygonF labelledOutline(const TransitionSet& set, const TileSheet& sheet, const Map& map);

/// Where a place lies in a tile that is shown in `tile`.
QPointF pointOfPlace(const QRectF& tile, int place, const QPolygonF& outline = {});

/// A small mark at one place, which leaves most of the art in sight.
QPolygonF markOfPlace(const QRectF& tile, int place, const QPolygonF& outline = {});

/// Covers the tile with the pattern: each place's share of it in its colour.
void paintPatternDiagram(QPainter& painter, const QRect& tile, const TransitionSet& set,
                         const Pattern& pattern, StaggerAxis axis);

} // namespace tilewright
