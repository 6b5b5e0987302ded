#pragma once

#include "core/autotile/mask.h"
#include "core/grid/cell_set.h"
#include "core/model/layer.h"

#include <QVarLengthArray>

namespace tilewright {

using MaskRow = std::array<autotile::Mask, chunkSide>;

/// The upper halves, or keys, of the cells in a chunk and the ring around it, laid out for loops
/// that the compiler vectorises. A key tells terrains apart, and is 0 only for an empty cell.
class KeyPlane {
public:
    /// Reads only the rows that `targets` need.
    KeyPlane(const CellGrid& cells, ChunkPos pos, const CellSet::Bits& targets);

    /// Those that occur in the rows read.
    QVarLengthArray<TerrainId> terrains() const;

    /// For each cell of a row, the neighbours that hold the same terrain.
    MaskRow masksOfRow(int y) const;
    /// Adds to the masks of `terrain` the neighbours that hold `other`, or without it, anything.
    void join(MaskRow& masks, int y, TerrainId terrain, std::optional<TerrainId> other) const;

    /// Gives each cell read the level of its terrain: `levels` by id, and its last for the rest.
    void assignLevels(std::span<const std::uint16_t> levels);
    /// After that, adds to the masks of terrains that meet the neighbours on a higher level.
    void joinHigher(MaskRow& masks, int y) const;

private:
    using KeyRow = std::array<std::uint16_t, chunkSide + 2>;

    template <typename Joins>
    static MaskRow masksWhere(const KeyRow* rows, Joins joins);

    std::array<KeyRow, chunkSide + 2> m_keys;
    std::array<KeyRow, chunkSide + 2> m_levels;
    /// The part of `m_keys` that was read.
    int m_firstRow = 0;
    int m_rowCount = 0;
};

} // namespace tilewright
