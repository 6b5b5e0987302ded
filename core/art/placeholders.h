#pragma once

#include "core/art/tile_atlas.h"

#include <QColor>

namespace tilewright {

inline constexpr QRgb diagramColor = 0xff7cc08a;

/// A flat diagram of a shape: the terrain in `color`, with a darker rim where it is not joined.
QImage shapeDiagram(Family family, int shape, QSize size, const QColor& color);

/// Hatched diagrams for a terrain whose sheet cannot be used, one frame each.
TerrainPictures placeholderPictures(Family family, QSize size, const QColor& color);

/// Whole cells of one colour, for a terrain without art.
TerrainPictures swatchPictures(Family family, QSize size, QRgb color);

/// A crossed box for a plain tile whose image cannot be used.
QImage placeholderTile(QSize size);

} // namespace tilewright
