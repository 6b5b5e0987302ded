#include "core/terrain/neighbourhood.h"

namespace tilewright {
namespace {

const Terrain* terrainIn(const Tileset& tileset, Cell cell) {
    return cell.isTerrain() ? tileset.terrain(cell.terrain()) : nullptr;
}

} // namespace

CellPos wrapped(const Map& map, CellPos pos) {
    return {autotile::wrapsHorizontally(map.outside) ? floorMod(pos.x, map.size.width) : pos.x,
            autotile::wrapsVertically(map.outside) ? floorMod(pos.y, map.size.height) : pos.y};
}

autotile::Mask maskAt(const Map& map, const CellGrid& cells, CellPos pos) {
    const Terrain* terrain = terrainIn(map.tileset, cells.at(pos));
    if (!terrain)
        return 0;
    autotile::Mask mask = 0;
    for (const autotile::Neighbour& neighbour : autotile::neighbours) {
        const CellPos other = wrapped(map, pos + CellPos{neighbour.dx, neighbour.dy});
        if (map.bounds().contains(other) ? terrain->isJoinedTo(cells.at(other))
                                         : map.outside != Outside::Open)
            mask |= neighbour.bit;
    }
    return mask;
}

Cell cellByNeighbours(const Map& map, const CellGrid& cells, CellPos pos) {
    const Cell cell = cells.at(pos);
    const Terrain* terrain = terrainIn(map.tileset, cell);
    return terrain ? cell.withShape(terrain->storedShape(maskAt(map, cells, pos))) : cell;
}

Cell dualGridCell(const Map& map, const CellGrid& cells, CellPos pos) {
    pos = wrapped(map, pos);
    if (map.outside != Outside::Open)
        pos = {std::clamp(pos.x, 0, map.size.width - 1), std::clamp(pos.y, 0, map.size.height - 1)};
    return cells.at(pos);
}

CornerTiles cornerTilesAt(const Map& map, const CellGrid& cells, CellPos point) {
    std::array<Cell, 4> around;
    for (std::size_t index = 0; index < around.size(); ++index) {
        const autotile::Quarter& quarter = autotile::quarters[index];
        around[index] =
            dualGridCell(map, cells, point + CellPos{quarter.column - 1, quarter.row - 1});
    }
    return cornerTilesOf(map.tileset, around);
}

CornerTiles cornerTilesOf(const Tileset& tileset, const std::array<Cell, 4>& around) {
    // Pointers into the terrain list compare in palette order.
    std::array<const Terrain*, 4> terrains{};
    for (std::size_t index = 0; index < around.size(); ++index) {
        const Terrain* terrain = terrainIn(tileset, around[index]);
        terrains[index] = terrain && terrain->family == Family::Corner ? terrain : nullptr;
    }
    std::array<const Terrain*, 4> ordered = terrains;
    std::ranges::sort(ordered);

    CornerTiles tiles;
    for (const Terrain* terrain : ordered) {
        if (!terrain || (!tiles.isEmpty() && tiles.last().terrain == terrain->id))
            continue;
        autotile::Mask mask = 0;
        for (std::size_t index = 0; index < around.size(); ++index) {
            if ((terrains[index] && terrains[index] > terrain) ||
                terrain->isJoinedTo(around[index]))
                mask |= autotile::quarters[index].diagonal;
        }
        tiles.append({terrain->id, autotile::shapeOf(Family::Corner, mask)});
    }
    return tiles;
}

} // namespace tilewright
