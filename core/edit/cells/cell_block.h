#pragma once

#include "core/grid/shapes/cell_shift.h"
#include "core/model/map.h"

namespace tilewright {

/// Cells apart from any map, with their top left at (0, 0). Empty ones let the map show through.
struct CellBlock {
    CellSize size;
    CellGrid cells;
    /// Says which of its rows or columns are shifted. If it does not, the odd ones are.
    GridShape grid{};

    static CellBlock of(Cell cell);
    static CellBlock from(const NamedStamp& stamp);
    /// The cells of `area`, measured from the top left of its bounds.
    static CellBlock from(const CellGrid& cells, const CellSet& area, const GridShape& grid = {});

    bool isSingle() const { return size.area() == 1; }
    CellSet filled() const;
    /// From its own cells to those of a grid on which its top left lies at `at`.
    CellShift placedAt(CellPos at, const GridShape& target) const;
    /// It must be no larger than `NamedStamp::largestSide`.
    NamedStamp named(const QString& name) const;

    bool operator==(const CellBlock&) const = default;
};

CellSet filledCells(const CellGrid& grid, const CellSet& area);

/// A plain tile with its flips changed, or a terrain with its shape turned.
/// A diamond cannot be rotated: it gives way to the tile of its set that shows as much, or stays.
Cell turned(Cell cell, const Tileset& tileset, Turn turn, const GridShape& grid = {});
CellBlock turned(const CellBlock& block, const Tileset& tileset, Turn turn,
                 const GridShape& grid = {});

/// Writes the block's filled cells with its top left at `at`, and resolves the borders.
void placeBlock(Map& map, LayerId layer, const CellBlock& block, CellPos at);

} // namespace tilewright
