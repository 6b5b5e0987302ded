#pragma once

#include "core/autotile/family.h"
#include "core/model/cell.h"

#include <QRect>

#include <vector>

namespace tilewright {

/// A tile and what it is taken to show. All families are read as parts of a blob: a corner set is
/// the shapes without strips, a fence those without fill.
struct Piece {
    TilePos pos;
    /// A blob mask.
    autotile::Mask mask = 0;

    auto operator<=>(const Piece&) const = default;
};

/// The tiles of what may be one terrain. Later ones with a mask are variants of the first.
using Pieces = std::vector<Piece>;

/// The blob shape that shows the same as a corner tile.
constexpr autotile::Mask blobMaskOfCorners(autotile::Mask corners) {
    int mask = 0;
    for (const autotile::Quarter& quarter : autotile::quarters) {
        if ((corners & quarter.diagonal) != 0)
            mask |= quarter.diagonal | quarter.vertical | quarter.horizontal;
    }
    return static_cast<autotile::Mask>(mask);
}

/// The blob shape of an edge tile that is drawn as part of a solid area.
constexpr autotile::Mask solidMask(autotile::Mask sides) {
    return autotile::blobMask(static_cast<autotile::Mask>(sides | ~autotile::allSides));
}

constexpr bool isCornerShape(autotile::Mask mask) {
    return mask != 0 && blobMaskOfCorners(mask) == mask;
}

/// Whether it has no fill, like a fence or a road.
constexpr bool isThinShape(autotile::Mask mask) {
    return mask <= autotile::allSides;
}

/// What a side shows: `openSide`, or which of its two ends are fill. Tiles join where they agree.
inline constexpr int filledSide = 3;
inline constexpr int openSide = 4;
inline constexpr int sideKinds = 5;

constexpr int sideKind(autotile::Mask mask, int side) {
    using namespace autotile;
    constexpr Mask firstEnds[]{northWest, northEast, southWest, northWest};
    constexpr Mask lastEnds[]{northEast, southEast, southEast, southWest};
    if ((mask & (1 << side)) == 0)
        return openSide;
    return ((mask & firstEnds[side]) != 0 ? 1 : 0) + ((mask & lastEnds[side]) != 0 ? 2 : 0);
}

constexpr autotile::Mask withBitsSwapped(autotile::Mask mask, int a, int b) {
    return static_cast<autotile::Mask>(((mask & a) != 0) == ((mask & b) != 0) ? mask
                                                                              : mask ^ a ^ b);
}

/// Bit 0 of `flips` mirrors sideways, bit 1 upside down.
constexpr autotile::Mask flippedMask(autotile::Mask mask, int flips) {
    using namespace autotile;
    if ((flips & 1) != 0) {
        mask = withBitsSwapped(withBitsSwapped(mask, northWest, northEast), southWest, southEast);
        mask = withBitsSwapped(mask, west, east);
    }
    if ((flips & 2) != 0) {
        mask = withBitsSwapped(withBitsSwapped(mask, northWest, southWest), northEast, southEast);
        mask = withBitsSwapped(mask, north, south);
    }
    return mask;
}

/// With rows for columns.
constexpr autotile::Mask transposedMask(autotile::Mask mask) {
    using namespace autotile;
    return withBitsSwapped(withBitsSwapped(withBitsSwapped(mask, north, west), south, east),
                           northEast, southWest);
}

constexpr TilePos besideTile(TilePos pos, int side) {
    return {pos.column + autotile::neighbours[side].dx, pos.row + autotile::neighbours[side].dy};
}

/// As a king moves.
inline int stepsBetween(TilePos a, TilePos b) {
    return std::max(std::abs(a.column - b.column), std::abs(a.row - b.row));
}

QRect boundsOf(const Pieces& pieces);
const Piece* pieceShowing(const Pieces& pieces, autotile::Mask mask);
const Piece* pieceAt(const Pieces& pieces, TilePos pos);
/// The first piece with each mask.
Pieces withoutVariants(const Pieces& pieces);
/// The family with the fewest shapes that tells these pieces apart.
autotile::Family familyOf(const Pieces& pieces);
/// A corner set as the terrain that lies around it. Its fill has no place in that.
Pieces insideOut(const Pieces& pieces);

} // namespace tilewright
