#pragma once

#include "core/import/detect/sheet_hints.h"

#include <QImage>

namespace tilewright {

/// What lies between a grid's tiles.
enum class Gutter {
    None,     ///< Nothing, or the person has said what.
    Margin,   ///< Only a border of one colour around the sheet.
    Flat,     ///< Lines of one colour.
    Extruded, ///< Copies of the tiles' edges.
    Drawn,    ///< Lines that are more likely drawn on tiles of a usual size.
};

struct GridGuess {
    SheetGrid grid;
    Gutter gutter = Gutter::None;
    /// It leaves no pixels over at the right or the bottom.
    bool isExact = true;
};

/// Every grid that agrees with the hints, and whose gutters can be seen. Without `hints.at` or
/// `hints.region` they fit the image exactly. The image is `Format_ARGB32_Premultiplied`.
QList<GridGuess> possibleGrids(const QImage& image, const SheetHints& hints);

/// How seldom tiles have this size: 0 for 16, 32 and 48, up to 3.
int tileSizeRarity(int side);

} // namespace tilewright
