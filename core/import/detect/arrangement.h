#pragma once

#include "core/art/layout_table.h"
#include "core/import/detect/grid_search.h"
#include "core/import/detect/layout_probe.h"

namespace tilewright {

struct PlacedProbe {
    const LayoutProbe* probe = nullptr;
    TilePos origin;
};

/// One way in which blocks could lie on a grid.
struct Arrangement {
    QString key;
    /// Null for blocks of a single layout.
    const SheetContainer* container = nullptr;
    QList<PlacedProbe> blocks;
    /// The share of the tiles that no block covers.
    double spare = 0;
    /// It starts past the first column or row, or leaves a tile between blocks.
    bool isShifted = false;
    /// The sheet's own size in tiles, if it lies in the corner of a larger, blank canvas.
    std::optional<QSize> sizeOnCanvas{};
};

/// Regular packings of one layout: from the corner, after a spare column or row, or with gaps.
QList<Arrangement> packingsOf(const LayoutProbe& probe, QRect tiles, const SheetHints& hints);
std::optional<Arrangement> arrangementOf(const SheetContainer& container, QRect tiles);
/// The container at its own size, in the corner of a larger canvas.
Arrangement arrangementOnCanvas(const SheetContainer& container);

} // namespace tilewright
