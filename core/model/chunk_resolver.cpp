#include "core/model/chunk_resolver.h"

#include "core/model/neighbourhood.h"
#include "core/model/wall_runs.h"

namespace tilewright {
namespace {

using ShapeTable = std::array<std::uint8_t, 256>;
using PaddedRow = std::array<Cell, chunkSide + 2>;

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

} // namespace

ChunkResolver::ChunkResolver(const Map& map) : m_map(map) {
    for (const Terrain& terrain : map.tileset.terrains) {
        const auto index = static_cast<std::size_t>(terrain.id);
        m_rules.resize(std::max(m_rules.size(), index + 1));
        if (!goesByRuns(map, terrain))
            m_rules[index] = {shapeTableOf(terrain).data(),
                              terrain.joins == JoinRule{} ? nullptr : &terrain};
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

std::shared_ptr<CellGrid::Chunk> ChunkResolver::resolve(const CellGrid& cells, ChunkPos pos,
                                                        const CellSet::Bits& targets) const {
    if (isSettled(cells, pos))
        return nullptr;
    const CellRect interior = m_map.bounds().grown(-1);
    std::shared_ptr<CellGrid::Chunk> result;
    std::array<PaddedRow, 3> rows;
    for (int y = 0; y < chunkSide; ++y) {
        if (targets[y] == 0)
            continue;
        for (int row = 0; row < 3; ++row)
            cells.readRow(pos.origin() + CellPos{-1, y + row - 1}, rows[row]);
        for (std::uint64_t bits = targets[y]; bits != 0; bits &= bits - 1) {
            const int x = std::countr_zero(bits);
            const Cell cell = rows[1][x + 1];
            const Rule& rule = ruleOf(cell);
            if (!rule.shapeOfMask || cell.isPinned())
                continue;
            const CellPos at = pos.origin() + CellPos{x, y};
            autotile::Mask mask = 0;
            if (interior.contains(at)) {
                for (const autotile::Neighbour& neighbour : autotile::neighbours) {
                    const Cell other = rows[1 + neighbour.dy][x + 1 + neighbour.dx];
                    if (rule.joining ? rule.joining->isJoinedTo(other)
                                     : other.holds(cell.terrain()))
                        mask |= neighbour.bit;
                }
            } else {
                mask = maskAt(m_map, cells, at);
            }
            if (rule.shapeOfMask[mask] == cell.shape())
                continue;
            if (!result)
                result = std::make_shared<CellGrid::Chunk>(
                    CellGrid::Chunk{cells.chunk(pos)->cells, false});
            result->cells[y * chunkSide + x] = cell.withShape(rule.shapeOfMask[mask]);
        }
    }
    return result;
}

} // namespace tilewright
