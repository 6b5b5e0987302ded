#include "core/tools/paint/ink.h"

#include "core/base/position_hash.h"

namespace tilewright {
namespace {

double randomWeightOf(Cell cell, const Tileset& tileset) {
    const TileSheet* sheet = cell.isTile() ? tileset.sheet(cell.tile().sheet) : nullptr;
    return sheet ? sheet->tiles.value(cell.tile().pos).weight : 1;
}

} // namespace

Ink Ink::atRandom(const CellBlock& stamp, const Tileset& tileset, std::uint32_t seed) {
    Ink ink(stamp);
    ink.m_seed = seed;
    if (stamp.isSingle())
        return ink;
    double total = 0;
    stamp.cells.forEachFilledCell([&](CellPos, Cell cell) {
        // A trace of weight keeps a stamp of weightless tiles usable.
        total += std::max(randomWeightOf(cell, tileset), 1e-9);
        ink.m_pool.push_back({cell.withPin(false), total});
    });
    return ink;
}

std::optional<Cell> Ink::solid() const {
    return m_stamp.isSingle() ? std::optional(m_stamp.cells.at({})) : std::nullopt;
}

Cell Ink::at(CellPos pos, CellPos origin) const {
    if (m_pool.empty())
        return m_stamp.cells.at({floorMod(pos.x - origin.x, m_stamp.size.width),
                                 floorMod(pos.y - origin.y, m_stamp.size.height)});
    const double drawn = positionChance(m_seed, pos) * m_pool.back().weightSoFar;
    return std::ranges::lower_bound(m_pool, drawn, {}, &Choice::weightSoFar)->cell;
}

} // namespace tilewright
