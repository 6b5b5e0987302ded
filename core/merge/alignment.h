#pragma once

#include "core/grid/cell_set.h"
#include "core/model/map.h"

namespace tilewright {

/// Where the top left cell of `earlier` lies in `later`, after any resizes and shifts. Nothing if
/// the contents were flipped, wrapped or put on another grid, or if it is in doubt.
std::optional<CellPos> shiftBetween(const Map& earlier, const Map& later);

/// A layer's cells as a person decided them: wherever the rules give a shape, it has `ruledShape`.
/// Painting a cell then changes no other.
inline constexpr int ruledShape = 0xff;
CellGrid decidedCells(const Map& map, const CellGrid& cells);
/// The way back.
CellGrid shapedCells(const Map& map, const CellGrid& decided);
/// Applies one of those to each layer of cells.
void changeGrids(Map& map, CellGrid (*change)(const Map&, const CellGrid&));

/// Calls `visit(CellPos, Cell one, Cell other)` where two grids differ.
void forEachDifference(const CellGrid& one, const CellGrid& other, const auto& visit) {
    one.forEachUnsharedChunk(other, [&](ChunkPos pos, const auto* own, const auto* others) {
        const CellGrid::Cells& first = CellGrid::cellsOf(own);
        const CellGrid::Cells& second = CellGrid::cellsOf(others);
        if (std::memcmp(first.data(), second.data(), sizeof(first)) == 0)
            return;
        for (int index = 0; index < chunkArea; ++index) {
            if (first[index] != second[index])
                visit(pos.origin() + CellPos{index % chunkSide, index / chunkSide}, first[index],
                      second[index]);
        }
    });
}

} // namespace tilewright
