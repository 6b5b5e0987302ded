#pragma once

#include "core/autotile/mask.h"
#include "core/grid/cell_set.h"
#include "core/model/layer.h"

namespace tilewright {

/// Equal for two cells of one terrain, and for a terrain and nothing else.
constexpr std::uint16_t keyOf(Cell cell) {
    return static_cast<std::uint16_t>(cell.bits() >> 16);
}

/// The keys of a chunk and the ring around it, laid out for loops that the compiler vectorises.
class KeyPlane {
public:
    /// Reads only the rows that `targets` need.
    KeyPlane(const CellGrid& cells, ChunkPos pos, const CellSet::Bits& targets);

    /// For each cell, the neighbours that hold the same terrain.
    std::array<autotile::Mask, chunkSide> masksOfRow(int y) const;

private:
    std::array<std::array<std::uint16_t, chunkSide + 2>, chunkSide + 2> m_keys;
};

} // namespace tilewright
