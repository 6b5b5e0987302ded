#pragma once

#include "core/base/cell_geometry.h"

#include <QRect>
#include <QTransform>

namespace tilewright {

/// How finely a map is drawn. Level 0 is full size. Each further level halves the cells, rounding
/// up so that they stay whole pixels, and after that skips every other cell.
struct Detail {
    int level = 0;
    QSize tileSize;
    QSize cellPixels;
    /// Cells to a pixel. Above 1 only when `cellPixels` is 1x1.
    int stride = 1;

    static Detail atLevel(QSize tileSize, int level);
    /// The level to draw from when one map pixel covers `zoom` pixels of the result.
    static Detail forZoom(QSize tileSize, double zoom);

    /// Whether a cell is a single colour.
    bool isSampled() const { return cellPixels == QSize(1, 1); }
    /// This level's pixels to one map pixel.
    double scaleX() const { return cellPixels.width() / double(tileSize.width() * stride); }
    double scaleY() const { return cellPixels.height() / double(tileSize.height() * stride); }
    QTransform fromMap() const { return QTransform::fromScale(scaleX(), scaleY()); }
    QSize pixelSizeOf(CellSize size) const;
};

} // namespace tilewright
