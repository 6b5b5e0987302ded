#pragma once

#include "core/art/layout_table.h"

#include <QImage>

namespace tilewright {

/// Redraws a terrain as one block of another layout, with its frames and the variants that the
/// layout has tiles for, at `tileSize` and without gutters. Reads the terrain's image.
[[nodiscard]] Result<QImage> convertTerrain(const Terrain& terrain, const SheetLayout& to,
                                            QSize tileSize);

/// Redraws terrains as one sheet, at the tile size of the first. `to` is the key of a layout,
/// whose blocks are packed in rows, or of a container, whose blocks are filled in order.
[[nodiscard]] Result<QImage> convertTerrains(const QList<Terrain>& terrains, const QString& to);

/// A warning if the layout cannot hold every picture of these terrains; otherwise empty.
QString conversionLoss(const QList<Terrain>& terrains, const QString& to);

/// A diagram of every tile of a layout or container, to paint over. It imports as working terrains.
[[nodiscard]] Result<QImage> sheetTemplate(const QString& key, QSize tileSize);

} // namespace tilewright
