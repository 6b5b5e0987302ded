#pragma once

#include <QPolygonF>

namespace tilewright {

/// Clipping works in whole numbers, of which so many make a pixel.
inline constexpr int unitsPerPixel = 256;

/// An area as closed rings. Outer ones run clockwise on the screen, and holes the other way.
using Rings = QList<QPolygonF>;

Rings unionOf(const Rings& rings);
Rings intersectionOf(const Rings& first, const Rings& second);
Rings differenceOf(const Rings& first, const Rings& second);
/// The same area in outer rings alone: what has a hole is cut apart through it.
Rings withoutHoles(const Rings& rings);

} // namespace tilewright
