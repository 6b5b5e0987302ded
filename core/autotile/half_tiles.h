#pragma once

#include "family.h"

namespace tilewright::autotile {

/// A place in a sheet, counted in half tiles.
struct HalfTile {
    int column = 0;
    int row = 0;

    constexpr bool operator==(const HalfTile&) const = default;
};

/// Where each quarter of a shape comes from, in the order of `quarters`.
using HalfTiles = std::array<HalfTile, 4>;

namespace detail {

/// Picks a half tile along one axis of a bordered patch `length` half tiles long.
constexpr int alongPatch(int length, int half, bool nearOpen, bool farOpen) {
    if (half == 0)
        return nearOpen ? 0 : (farOpen ? length - 2 : 2);
    return farOpen ? length - 1 : (nearOpen ? 1 : length - 3);
}

/// Both layouts are a row of extras, inner corners last, above a square bordered patch.
constexpr std::array<HalfTiles, maxShapeCount> tabulateHalfTiles(int length) {
    std::array<HalfTiles, maxShapeCount> table{};
    for (int shape = 0; shape < maxShapeCount; ++shape) {
        const Mask mask = maskOf(Family::Blob, shape);
        for (std::size_t index = 0; index < quarters.size(); ++index) {
            const Quarter& quarter = quarters[index];
            HalfTile& source = table[static_cast<std::size_t>(shape)][index];
            if (shape == loneTileShape)
                source = {quarter.column, quarter.row};
            else if (quarterState(mask, quarter) == QuarterState::Inner)
                source = {length - 2 + quarter.column, quarter.row};
            else
                source = {
                    alongPatch(length, quarter.column, (mask & west) == 0, (mask & east) == 0),
                    2 + alongPatch(length, quarter.row, (mask & north) == 0, (mask & south) == 0)};
        }
    }
    return table;
}

inline constexpr auto floorTable = tabulateHalfTiles(4);
inline constexpr auto xpTable = tabulateHalfTiles(6);

} // namespace detail

/// The quarters of a blob shape (0 to 47) in a 2x3 sheet.
constexpr const HalfTiles& floorHalfTiles(int shape) {
    return detail::floorTable[static_cast<std::size_t>(shape)];
}

/// The quarters of a blob shape (0 to 47) in a 3x4 RPG Maker XP sheet.
constexpr const HalfTiles& xpHalfTiles(int shape) {
    return detail::xpTable[static_cast<std::size_t>(shape)];
}

/// A 2x3 sheet's 24 half tiles are numbered row by row, four to a row.
constexpr int floorHalfTileNumber(HalfTile half) {
    return half.row * 4 + half.column;
}

} // namespace tilewright::autotile
