#pragma once

#include "core/model/map.h"
#include "core/terrain/key_plane.h"

namespace tilewright {

/// The fast path: resolves a chunk a row at a time. Several threads may share one.
class ChunkResolver {
public:
    explicit ChunkResolver(const Map& map);

    using ShapeRow = std::array<std::uint8_t, chunkSide>;
    using Shapes = std::array<ShapeRow, chunkSide>;

    /// Finds the shapes of the rows that hold `targets`. Returns whether any cell's would change.
    bool resolve(const CellGrid& cells, ChunkPos pos, const CellSet::Bits& targets,
                 Shapes& shapes) const;
    /// Gives them to the cells, after `resolve` has returned true.
    static void apply(const Shapes& shapes, const CellSet::Bits& targets, CellGrid::Cells& cells);

private:
    struct Rule {
        /// Null when the shape is not ours to set.
        const std::uint8_t* shapeOfMask = nullptr;
        /// Set when the terrain joins more than itself.
        const Terrain* joining = nullptr;
    };

    /// A terrain, and another that it joins; none stands for anything.
    using Join = std::pair<TerrainId, std::optional<TerrainId>>;

    std::vector<Join> joinsAmong(std::span<const TerrainId> present) const;
    void correctMapEdge(const CellGrid& cells, CellPos start, MaskRow& masks) const;
    ShapeRow shapesOf(const Cell* row, const MaskRow& masks, const std::uint8_t* commonTable) const;
    bool isSettled(const CellGrid& cells, ChunkPos pos) const;
    const Rule& ruleOf(Cell cell) const;

    const Map& m_map;
    /// Both by terrain id, and a last one for every other cell.
    std::vector<Rule> m_rules;
    std::vector<std::uint16_t> m_levels;
};

} // namespace tilewright
