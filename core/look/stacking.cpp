#include "core/look/stacking.h"

namespace tilewright {
namespace {

template <typename Test>
QuarterBits quartersWhere(const CellsAtPoint& cells, Test test) {
    unsigned bits = 0;
    for (unsigned quarter = 0; quarter < 4; ++quarter)
        bits |= unsigned{test(cells[quarter])} << quarter;
    return static_cast<QuarterBits>(bits);
}

// The quarters beside these, and those above or below them.
constexpr unsigned besideOf(unsigned bits) {
    return (bits & 5) << 1 | (bits & 10) >> 1;
}

constexpr unsigned acrossOf(unsigned bits) {
    return (bits & 3) << 2 | (bits & 12) >> 2;
}

} // namespace

Stacking::Stacking(const Tileset& tileset) {
    for (const Terrain& terrain : tileset.terrains) {
        const auto index = static_cast<std::size_t>(terrain.id);
        m_entries.resize(std::max(m_entries.size(), index + 1));
        m_entries[index] = {&terrain, tileset.levelOf(terrain), terrain.family == Family::Corner};
    }
    m_entries.emplace_back();
}

QuarterBits Stacking::filledBy(const Entry& entry, const CellsAtPoint& cells) const {
    const Terrain& terrain = *entry.terrain;
    const unsigned joined =
        quartersWhere(cells, [&](Cell cell) { return terrain.isJoinedTo(cell); });
    if (entry.level == 0) {
        // Pointers into the terrain list compare in palette order.
        return joined | quartersWhere(cells, [&](Cell cell) {
                   return isDualGrid(cell) && entryOf(cell).terrain > &terrain;
               });
    }
    const unsigned own = quartersWhere(cells, [&](Cell cell) { return cell.holds(terrain.id); });
    const unsigned higher =
        quartersWhere(cells, [&](Cell cell) { return entryOf(cell).level > entry.level; });
    // It goes under a diagonal neighbour only between two cells that it fills, or a sliver of it
    // would show along that neighbour's border with something else.
    const unsigned reached =
        besideOf(own) | acrossOf(own) | (besideOf(joined | higher) & acrossOf(joined | higher));
    return static_cast<QuarterBits>(joined | (higher & reached));
}

bool Stacking::liesUnderCellTerrain(const Entry& entry, const CellsAtPoint& cells) const {
    return entry.level != 0 && std::ranges::any_of(cells, [&](Cell cell) {
               return entryOf(cell).level > entry.level && !isDualGrid(cell);
           });
}

ShownTile Stacking::cornerTile(const Entry& entry, const CellsAtPoint& cells) const {
    const TerrainId id = entry.terrain->id;
    const QuarterBits filled = filledBy(entry, cells);
    const QuarterBits own = quartersWhere(cells, [id](Cell cell) { return cell.holds(id); });
    // Its plane lies above the cells, so what goes beneath one of those is left to another plane.
    QuarterBits drawn = allQuarters;
    if (liesUnderCellTerrain(entry, cells))
        drawn = quartersWhere(cells, [&](Cell cell) { return entryOf(cell).level <= entry.level; });
    const int shape = cornerShapeOf(filled);
    if (drawn == allQuarters &&
        (filled == own || (!entry.terrain->solid && entry.terrain->collision.isEmpty())))
        return ShownTile(Cell::ofTerrain(id, shape));
    return ShownTile::cornerPart(id, shape, drawn, own);
}

TileStack Stacking::cornerTiles(const CellsAtPoint& cells) const {
    QVarLengthArray<const Entry*, 4> present;
    for (const Cell cell : cells) {
        if (isDualGrid(cell) && !present.contains(&entryOf(cell)))
            present.append(&entryOf(cell));
    }
    std::ranges::sort(present, {},
                      [](const Entry* entry) { return std::pair(entry->level, entry->terrain); });
    TileStack tiles;
    for (const Entry* entry : present)
        tiles.append(cornerTile(*entry, cells));
    return tiles;
}

TileStack Stacking::terrainsBeneath(const CellsAround& cells, QuarterBits seenThrough) const {
    const int top = entryOf(cells[4]).level;
    QVarLengthArray<const Entry*, 8> lower;
    for (const Cell cell : cells) {
        if (const Entry& entry = entryOf(cell);
            entry.level != 0 && entry.level < top && !lower.contains(&entry))
            lower.append(&entry);
    }
    std::ranges::sort(lower, {}, &Entry::level);

    TileStack tiles;
    for (const Entry* entry : lower) {
        const TerrainId id = entry->terrain->id;
        ShownTile::Fills fills{};
        for (int quarter = 0; quarter < 4; ++quarter) {
            if ((seenThrough >> quarter & 1) == 0)
                continue;
            const CellsAtPoint corner = cellsAtCorner(cells, quarter);
            const auto isRaised = [&](Cell cell) { return entryOf(cell).level == raisedLevel; };
            if (std::ranges::any_of(corner, [id](Cell cell) { return cell.holds(id); })) {
                // The middle cell lies in the opposite quarter of that point.
                if (const QuarterBits filled = filledBy(*entry, corner);
                    (filled >> (3 - quarter) & 1) != 0 &&
                    (!entry->isDualGrid || liesUnderCellTerrain(*entry, corner)))
                    fills[quarter] = filled;
            } else if (entry == lower.last() && std::ranges::all_of(corner, isRaised)) {
                // The ground between two fences is the ground beside them.
                fills[quarter] = allQuarters;
            }
        }
        if (fills != ShownTile::Fills{})
            tiles.append(ShownTile::beneath(id, fills));
    }
    return tiles;
}

autotile::Mask maskShowing(QuarterBits fill, int quarter) {
    const autotile::Quarter& sides = autotile::quarters[quarter];
    const auto ifOpen = [fill](int index, autotile::Mask bit) {
        return (fill >> index & 1) == 0 ? bit : 0;
    };
    return autotile::surrounded ^ ifOpen(quarter ^ 1, sides.vertical) ^
           ifOpen(quarter ^ 2, sides.horizontal) ^ ifOpen(quarter, sides.diagonal);
}

int cornerShapeOf(QuarterBits fill) {
    autotile::Mask mask = 0;
    for (int quarter = 0; quarter < 4; ++quarter)
        mask |= (fill >> quarter & 1) != 0 ? autotile::quarters[quarter].diagonal : 0;
    return autotile::shapeOf(Family::Corner, mask);
}

} // namespace tilewright
