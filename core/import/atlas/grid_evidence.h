#pragma once

#include "core/import/detect/sheet_hints.h"

#include <QImage>

namespace tilewright {

struct WeighedGrid {
    SheetGrid grid;
    /// Log odds against the image's other grids.
    double odds = 0;
    /// Its gutters or the lines between its tiles can be seen.
    bool isVisible = false;
};

/// The grids that agree with the hints and that an image's lines speak for, best first. It needs no
/// terrain. The image is `Format_ARGB32_Premultiplied`.
QList<WeighedGrid> likelyGrids(const QImage& image, const SheetHints& hints);

} // namespace tilewright
