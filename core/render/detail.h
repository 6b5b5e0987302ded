#pragma once

#include "core/model/map.h"

#include <QRect>
#include <QTransform>

namespace tilewright {

/// How finely a map is drawn. Level 0 is full size. Each further level halves the cells, rounding
/// up so that they stay whole pixels, and after that skips every other cell.
/// A cell is here the lattice's `pitch`, so that all cells lie on whole pixels on any grid.
struct Detail {
    int level = 0;
    QSize pitch;
    QSize cellPixels;
    /// Cells to a pixel. Above 1 only when `cellPixels` is 1x1.
    int stride = 1;

    static Detail atLevel(const Map& map, int level);
    /// The level to draw from when one map pixel covers `zoom` pixels of the result.
    static Detail forZoom(const Map& map, double zoom);

    /// Whether a cell is a single colour.
    bool isSampled() const { return cellPixels == QSize(1, 1); }
    /// This level's pixels to one map pixel.
    double scaleX() const { return cellPixels.width() / double(pitch.width() * stride); }
    double scaleY() const { return cellPixels.height() / double(pitch.height() * stride); }
    QTransform fromMap() const { return QTransform::fromScale(scaleX(), scaleY()); }
    QSize pixelSizeOf(const Map& map) const;
};

} // namespace tilewright
