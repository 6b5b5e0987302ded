#pragma once

#include "core/import/sheet_plan.h"

namespace tilewright {

/// Something in an atlas that spans several tiles, such as a tree.
struct FoundThing {
    /// In reading order.
    QList<TilePos> tiles;
    /// Empty for one made from the sheet's name.
    QString name{};

    QRect extent() const;
    bool operator==(const FoundThing&) const = default;
};

/// Follows outlines across the seams of the tiles that are in none of the plan's blocks, against
/// transparency or a ground tile. `sheet` is as `loadImage` gives it.
QList<FoundThing> findThings(const QImage& sheet, const SheetPlan& plan);

/// The thing's tiles without gutters, and nothing else.
QImage thingImage(const QImage& sheet, const SheetGrid& grid, const FoundThing& thing);

/// Whether nearly all of a picture lies within one outline, with its corners transparent.
bool isOneFigure(const QImage& picture);

} // namespace tilewright
