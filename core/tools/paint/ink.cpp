#include "core/tools/paint/ink.h"

#include "core/base/position_hash.h"

namespace tilewright {
namespace {

double randomWeightOf(Cell cell, const Tileset& tileset) {
    const TileSheet* sheet = cell.isTile() ? tileset.sheet(cell.tile().sheet) : nullptr;
    return sheet ? sheet->tiles.value(cell.tile().pos).weight : 1;
}

CellBlock standingIn(CellSize frame, const CellBlock& stamp) {
    if (stamp.size == frame)
        return stamp;
    const CellPos shift{(frame.width - stamp.size.width) / 2, frame.height - stamp.size.height};
    CellBlock framed{frame, {}, stamp.grid};
    stamp.cells.forEachFilledCell(
        [&](CellPos pos, Cell cell) { framed.cells.set(pos + shift, cell); });
    return framed;
}

} // namespace

Ink Ink::atRandom(const QList<CellBlock>& stamps, const Tileset& tileset, std::uint32_t seed) {
    Ink ink(stamps.first());
    ink.m_seed = seed;
    if (stamps.size() == 1 && stamps.first().isSingle())
        return ink;
    double total = 0;
    for (const CellBlock& stamp : stamps) {
        stamp.cells.forEachFilledCell([&](CellPos, Cell cell) {
            // A trace of weight keeps a stamp of weightless tiles usable.
            total += std::max(randomWeightOf(cell, tileset), 1e-9);
            ink.m_pool.push_back({cell.withPin(false), total});
        });
    }
    return ink;
}

Ink Ink::oneOf(const QList<CellBlock>& stamps, const Tileset& tileset, std::uint32_t seed) {
    if (std::ranges::all_of(stamps, &CellBlock::isSingle))
        return atRandom(stamps, tileset, seed);
    CellSize frame;
    for (const CellBlock& stamp : stamps)
        frame = {std::max(frame.width, stamp.size.width),
                 std::max(frame.height, stamp.size.height)};
    Ink ink(stamps.first());
    ink.m_seed = seed;
    ink.m_stamps.clear();
    for (const CellBlock& stamp : stamps)
        ink.m_stamps.append(standingIn(frame, stamp));
    return ink;
}

const CellBlock* Ink::pattern(CellPos origin) const {
    if (!m_pool.empty() || m_stamps.first().isSingle())
        return nullptr;
    return &m_stamps[positionHash(m_seed, origin) % m_stamps.size()];
}

bool Ink::paints(Cell kind) const {
    const auto isSame = [kind](Cell cell) { return !cell.isEmpty() && cell.kind() == kind.kind(); };
    return isSame(solid().value_or(Cell())) || std::ranges::any_of(m_pool, isSame, &Choice::cell);
}

std::optional<Cell> Ink::solid() const {
    const CellBlock& stamp = m_stamps.first();
    return m_pool.empty() && stamp.isSingle() ? std::optional(stamp.cells.at({})) : std::nullopt;
}

Cell Ink::at(CellPos pos, CellPos origin, const GridShape& grid) const {
    if (m_pool.empty()) {
        const CellSize size = m_stamps.first().size;
        const CellPos own = grid.alternates()
                                ? m_stamps.first().placedAt(origin, grid).sourceOf(pos)
                                : pos - origin;
        const CellPos within{floorMod(own.x, size.width), floorMod(own.y, size.height)};
        const CellBlock* stamp = pattern(origin + own - within);
        return (stamp ? *stamp : m_stamps.first()).cells.at(within);
    }
    const double drawn = positionChance(m_seed, pos) * m_pool.back().weightSoFar;
    return std::ranges::lower_bound(m_pool, drawn, {}, &Choice::weightSoFar)->cell;
}

} // namespace tilewright
