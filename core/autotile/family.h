#pragma once

#include "mask.h"

#include <cstddef>

namespace tilewright::autotile {

/// A set of shapes, and the rule that picks one from a mask.
enum class Family {
    Blob,      ///< 47 shapes in RPG Maker's numbering: 0 is surrounded, 46 alone.
    Edge,      ///< 16 shapes: the four side bits of the mask.
    Corner,    ///< 16 shapes on the dual grid: the four diagonal bits, shifted down.
    Wall,      ///< 16 shapes: the open sides as W + 2N + 4E + 8S.
    Waterfall, ///< 4 shapes: the open sides as W + 2E.
};

/// The 48th blob shape: the sheet's single-tile picture. Only the lone-tile option gives it.
inline constexpr int loneTileShape = 47;
inline constexpr int maxShapeCount = 48;

struct FamilyTable {
    /// For blobs this includes `loneTileShape`.
    int shapeCount = 0;
    std::array<std::uint8_t, 256> shapeOfMask{};
    /// The smallest mask that gives each shape.
    std::array<Mask, maxShapeCount> maskOfShape{};
};

namespace detail {

constexpr int isOpen(Mask mask, Mask bit) {
    return (mask & bit) == 0 ? 1 : 0;
}

constexpr int blobShape(Mask mask) {
    const int nw = isOpen(mask, northWest);
    const int ne = isOpen(mask, northEast);
    const int se = isOpen(mask, southEast);
    const int sw = isOpen(mask, southWest);
    switch (~mask & allSides) {
    case 0:
        return nw + 2 * ne + 4 * se + 8 * sw;
    case west:
        return 16 + ne + 2 * se;
    case north:
        return 20 + se + 2 * sw;
    case east:
        return 24 + sw + 2 * nw;
    case south:
        return 28 + nw + 2 * ne;
    case west | east:
        return 32;
    case north | south:
        return 33;
    case west | north:
        return 34 + se;
    case north | east:
        return 36 + sw;
    case east | south:
        return 38 + nw;
    case west | south:
        return 40 + ne;
    case west | north | east:
        return 42;
    case west | north | south:
        return 43;
    case west | east | south:
        return 44;
    case north | east | south:
        return 45;
    default:
        return 46;
    }
}

template <typename Rule>
constexpr FamilyTable tabulate(int shapeCount, Rule rule) {
    FamilyTable table;
    table.shapeCount = shapeCount;
    for (int mask = 255; mask >= 0; --mask) {
        const auto shape = static_cast<std::uint8_t>(rule(static_cast<Mask>(mask)));
        table.shapeOfMask[static_cast<std::size_t>(mask)] = shape;
        table.maskOfShape[shape] = static_cast<Mask>(mask);
    }
    return table;
}

inline constexpr std::array<FamilyTable, 5> familyTables{
    tabulate(maxShapeCount, blobShape), tabulate(16, [](Mask mask) { return mask & allSides; }),
    tabulate(16, [](Mask mask) { return mask >> 4; }),
    tabulate(16,
             [](Mask mask) {
                 return isOpen(mask, west) + 2 * isOpen(mask, north) + 4 * isOpen(mask, east) +
                        8 * isOpen(mask, south);
             }),
    tabulate(4, [](Mask mask) { return isOpen(mask, west) + 2 * isOpen(mask, east); })};

} // namespace detail

constexpr const FamilyTable& tableOf(Family family) {
    return detail::familyTables[static_cast<std::size_t>(family)];
}

/// With `loneTile`, a blob cell that has no neighbour at all gets `loneTileShape`.
constexpr int shapeOf(Family family, Mask mask, bool loneTile = false) {
    if (loneTile && mask == 0 && family == Family::Blob)
        return loneTileShape;
    return tableOf(family).shapeOfMask[mask];
}

/// `shape` must be below the family's `shapeCount`.
constexpr Mask maskOf(Family family, int shape) {
    return tableOf(family).maskOfShape[static_cast<std::size_t>(shape)];
}

/// RPG Maker XP's tile ID for a blob shape in one of its autotile slots, 0 to 6.
constexpr int xpTileId(int slot, int shape) {
    return maxShapeCount * (slot + 1) + shape;
}

/// The ID of the first plain tile of an XP tileset.
inline constexpr int xpFirstPlainTileId = 384;

} // namespace tilewright::autotile
