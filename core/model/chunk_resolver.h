#pragma once

#include "core/grid/cell_set.h"
#include "core/model/map.h"

namespace tilewright {

/// The fast path: resolves a chunk a row at a time. Several threads may share one.
class ChunkResolver {
public:
    explicit ChunkResolver(const Map& map);

    /// The chunk with its `targets` resolved, or null if no shape changes.
    std::shared_ptr<CellGrid::Chunk> resolve(const CellGrid& cells, ChunkPos pos,
                                             const CellSet::Bits& targets) const;

private:
    struct Rule {
        /// Null when the shape is not ours to set.
        const std::uint8_t* shapeOfMask = nullptr;
        /// Set when the terrain joins more than itself.
        const Terrain* joining = nullptr;
    };

    bool isSettled(const CellGrid& cells, ChunkPos pos) const;
    const Rule& ruleOf(Cell cell) const;

    const Map& m_map;
    /// By terrain id, and a last one for every other cell.
    std::vector<Rule> m_rules;
};

} // namespace tilewright
