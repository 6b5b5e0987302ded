#pragma once

#include "core/grid/cell_set.h"
#include "core/grid/chunk_grid.h"
#include "core/grid/lattice.h"

#include <QtEndian>

#include <functional>

namespace tilewright {

/// Says which cells of a chunk may be entered. It must give none beyond some finite area.
using OpenCells = std::function<CellSet::Bits(ChunkPos)>;

/// The open cells that can be reached from `seed` across sides. Asks about each chunk once at most,
/// and only about those that the flood comes to.
CellSet floodFrom(CellPos seed, const OpenCells& openIn, const GridShape& grid = {});

/// The cells of one chunk for which `matches(T)` holds.
template <typename T, typename Matches>
CellSet::Bits matchingBits(const ChunkGrid<T>& grid, ChunkPos pos, Matches matches) {
    CellSet::Bits bits{};
    const auto* chunk = grid.chunk(pos);
    if (!chunk || chunk->uniform) {
        bits.fill(matches(chunk ? chunk->cells.front() : T{}) ? ~std::uint64_t{0} : 0);
        return bits;
    }
    for (int y = 0; y < chunkSide; ++y) {
        // Comparing into bytes vectorises; a multiplication then packs eight of them into bits.
        std::array<std::uint8_t, chunkSide> hits{};
        for (int x = 0; x < chunkSide; ++x)
            hits[x] = matches(chunk->cells[y * chunkSide + x]) ? 1 : 0;
        for (int x = 0; x < chunkSide; x += 8)
            bits[y] |= qFromLittleEndian<quint64>(&hits[x]) * 0x0102040810204080U >> 56 << x;
    }
    return bits;
}

/// The cells of `area` for which `matches(T)` holds.
template <typename T, typename Matches>
CellSet matchingCells(const ChunkGrid<T>& grid, const CellSet& area, Matches matches) {
    CellSet found;
    for (const auto& [pos, wanted] : area.chunks()) {
        CellSet::Bits bits = matchingBits(grid, pos, matches);
        for (int y = 0; y < chunkSide; ++y)
            bits[y] &= wanted[y];
        found.add(pos, bits);
    }
    return found;
}

/// The cells in which two grids differ. It costs what was edited between them.
template <typename T>
CellSet differingCells(const ChunkGrid<T>& one, const ChunkGrid<T>& other) {
    CellSet found;
    one.forEachUnsharedChunk(other, [&](ChunkPos pos, const auto* own, const auto* others) {
        const auto& cells = ChunkGrid<T>::cellsOf(own);
        const auto& otherCells = ChunkGrid<T>::cellsOf(others);
        CellSet::Bits bits{};
        if ((!own || own->uniform) && (!others || others->uniform)) {
            bits.fill(cells.front() != otherCells.front() ? ~std::uint64_t{0} : 0);
        } else {
            for (int index = 0; index < chunkArea; ++index)
                bits[index / chunkSide] |= std::uint64_t{cells[index] != otherCells[index]}
                                           << index % chunkSide;
        }
        found.add(pos, bits);
    });
    return found;
}

} // namespace tilewright
