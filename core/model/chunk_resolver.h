#pragma once

#include "core/grid/cell_set.h"
#include "core/model/map.h"

namespace tilewright {

/// The fast path: resolves a chunk a row at a time. Several threads may share one.
class ChunkResolver {
public:
    explicit ChunkResolver(const Map& map);

    /// Puts the chunk in `result` with its `targets` resolved, unless no shape changes.
    /// Returns whether one did.
    bool resolve(const CellGrid& cells, ChunkPos pos, const CellSet::Bits& targets,
                 CellGrid::Cells& result) const;

private:
    struct Rule {
        /// Null when the shape is not ours to set.
        const std::uint8_t* shapeOfMask = nullptr;
        /// Set when the terrain joins more than itself.
        const Terrain* joining = nullptr;
    };

    using ByteRow = std::array<std::uint8_t, chunkSide>;

    void mendMasks(const CellGrid& cells, CellPos start, const Cell* row, std::uint64_t targets,
                   ByteRow& masks) const;
    ByteRow shapesOf(const Cell* row, const ByteRow& masks) const;
    bool isSettled(const CellGrid& cells, ChunkPos pos) const;
    const Rule& ruleOf(Cell cell) const;

    const Map& m_map;
    /// By terrain id, and a last one for every other cell.
    std::vector<Rule> m_rules;
    bool m_anyJoinsOthers = false;
};

} // namespace tilewright
