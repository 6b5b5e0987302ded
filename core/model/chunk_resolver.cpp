#include "core/model/chunk_resolver.h"

#include "core/model/key_plane.h"
#include "core/model/neighbourhood.h"
#include "core/model/wall_runs.h"

namespace tilewright {
namespace {

using ShapeTable = std::array<std::uint8_t, 256>;

constexpr ShapeTable dualGridShapes{};
constexpr ShapeTable loneTileShapes = [] {
    ShapeTable table = autotile::tableOf(Family::Blob).shapeOfMask;
    table[0] = autotile::loneTileShape;
    return table;
}();

const ShapeTable& shapeTableOf(const Terrain& terrain) {
    if (terrain.family == Family::Corner)
        return dualGridShapes;
    if (terrain.family == Family::Blob && terrain.loneTile)
        return loneTileShapes;
    return autotile::tableOf(terrain.family).shapeOfMask;
}

bool applyShapes(const Cell* __restrict row, const std::uint8_t* __restrict shapes,
                 Cell* __restrict result) {
    std::uint32_t changes = 0;
    for (int x = 0; x < chunkSide; ++x) {
        const std::uint32_t bits = row[x].bits();
        const bool follows = (bits & (Cell::terrainFlag | Cell::pinFlag)) == Cell::terrainFlag;
        const std::uint32_t change = (bits ^ shapes[x]) & (follows ? Cell::shapeBits : 0);
        result[x] = Cell::fromBits(bits ^ change);
        changes |= change;
    }
    return changes != 0;
}

} // namespace

ChunkResolver::ChunkResolver(const Map& map) : m_map(map) {
    for (const Terrain& terrain : map.tileset.terrains) {
        const auto index = static_cast<std::size_t>(terrain.id);
        m_rules.resize(std::max(m_rules.size(), index + 1));
        if (!goesByRuns(map, terrain))
            m_rules[index] = {shapeTableOf(terrain).data(),
                              terrain.joins == JoinRule{} ? nullptr : &terrain};
        m_anyJoinsOthers = m_anyJoinsOthers || m_rules[index].joining;
    }
    m_rules.emplace_back();
}

const ChunkResolver::Rule& ChunkResolver::ruleOf(Cell cell) const {
    const std::size_t index = (cell.bits() ^ Cell::terrainFlag) >> 16;
    return m_rules[std::min(index, m_rules.size() - 1)];
}

bool ChunkResolver::isSettled(const CellGrid& cells, ChunkPos pos) const {
    const CellGrid::Chunk* chunk = cells.chunk(pos);
    if (!chunk || !chunk->uniform)
        return !chunk;
    const Cell cell = chunk->cells.front();
    const Rule& rule = ruleOf(cell);
    if (!rule.shapeOfMask)
        return true;
    return cell.shape() == rule.shapeOfMask[autotile::surrounded] &&
           std::ranges::all_of(autotile::neighbours, [&](const autotile::Neighbour& neighbour) {
               const CellGrid::Chunk* other =
                   cells.chunk({pos.x + neighbour.dx, pos.y + neighbour.dy});
               return other && other->uniform && other->cells.front() == cell;
           });
}

void ChunkResolver::mendMasks(const CellGrid& cells, CellPos start, const Cell* row,
                              std::uint64_t targets, ByteRow& masks) const {
    const CellRect interior = m_map.bounds().grown(-1);
    if (!m_anyJoinsOthers && interior.contains(start) &&
        interior.contains(start + CellPos{chunkSide - 1, 0}))
        return;
    for (; targets != 0; targets &= targets - 1) {
        const int x = std::countr_zero(targets);
        const CellPos at = start + CellPos{x, 0};
        if (!interior.contains(at)) {
            masks[x] = maskAt(m_map, cells, at);
        } else if (const Terrain* joining =
                       masks[x] == autotile::surrounded ? nullptr : ruleOf(row[x]).joining) {
            for (const autotile::Neighbour& neighbour : autotile::neighbours) {
                if ((masks[x] & neighbour.bit) == 0 &&
                    joining->isJoinedTo(cells.at(at + CellPos{neighbour.dx, neighbour.dy})))
                    masks[x] |= neighbour.bit;
            }
        }
    }
}

ChunkResolver::ByteRow ChunkResolver::shapesOf(const Cell* row, const ByteRow& masks) const {
    // Most rows hold one terrain, and so need one table.
    std::uint32_t inAny = 0;
    std::uint32_t inAll = ~0U;
    for (int x = 0; x < chunkSide; ++x) {
        const std::uint32_t ifTerrain = row[x].isTerrain() ? ~0U : 0U;
        inAny |= row[x].bits() & ifTerrain;
        inAll &= row[x].bits() | ~ifTerrain;
    }
    const std::uint8_t* common = keyOf(Cell::fromBits(inAny)) == keyOf(Cell::fromBits(inAll))
                                     ? ruleOf(Cell::fromBits(inAny)).shapeOfMask
                                     : nullptr;
    ByteRow shapes;
    if (common) {
        for (int x = 0; x < chunkSide; ++x)
            shapes[x] = common[masks[x]];
        return shapes;
    }
    for (int x = 0; x < chunkSide; ++x) {
        const std::uint8_t* table = ruleOf(row[x]).shapeOfMask;
        shapes[x] = table ? table[masks[x]] : static_cast<std::uint8_t>(row[x].shape());
    }
    return shapes;
}

bool ChunkResolver::resolve(const CellGrid& cells, ChunkPos pos, const CellSet::Bits& targets,
                            CellGrid::Cells& result) const {
    if (isSettled(cells, pos))
        return false;
    const CellGrid::Cells& stored = cells.chunk(pos)->cells;
    const KeyPlane keys(cells, pos, targets);
    bool changed = false;
    for (int y = 0; y < chunkSide; ++y) {
        const Cell* row = &stored[y * chunkSide];
        if (targets[y] == 0) {
            std::copy_n(row, chunkSide, &result[y * chunkSide]);
            continue;
        }
        ByteRow masks = keys.masksOfRow(y);
        mendMasks(cells, pos.origin() + CellPos{0, y}, row, targets[y], masks);
        ByteRow shapes = shapesOf(row, masks);
        for (std::uint64_t others = ~targets[y]; others != 0; others &= others - 1) {
            const int x = std::countr_zero(others);
            shapes[x] = static_cast<std::uint8_t>(row[x].shape());
        }
        changed = applyShapes(row, shapes.data(), &result[y * chunkSide]) || changed;
    }
    return changed;
}

} // namespace tilewright
