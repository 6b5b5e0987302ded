#include "core/edit/cells/pins.h"

#include "core/edit/cells/painting.h"
#include "core/grid/shapes/flood.h"
#include "core/terrain/resolver.h"

namespace tilewright {

bool canPin(const Tileset& tileset, Cell cell) {
    const Terrain* terrain = cell.isTerrain() ? tileset.terrain(cell.terrain()) : nullptr;
    return terrain && terrain->family != Family::Corner;
}

void pinCells(Map& map, LayerId layer, const CellSet& area) {
    if (CellGrid* grid = map.editGrid(layer)) {
        rewriteCells(*grid, matchingCells(*grid, area, [](Cell cell) { return cell.isTerrain(); }),
                     [&](CellPos, Cell cell) { return cell.withPin(canPin(map.tileset, cell)); });
    }
}

void resolveAfresh(Map& map, LayerId layer, const CellSet& area) {
    if (CellGrid* grid = map.editGrid(layer)) {
        rewriteCells(*grid, matchingCells(*grid, area, [](Cell cell) { return cell.isPinned(); }),
                     [](CellPos, Cell cell) { return cell.withPin(false); });
        resolveWithin(map, *grid, area);
    }
}

void writeWithoutReshaping(Map& map, LayerId layer, const CellSet& cells,
                           const std::function<Cell(CellPos)>& valueAt) {
    if (!map.grid(layer))
        return;
    const CellGrid before = *map.grid(layer);
    writeCells(map, layer, cells, [&](CellPos pos, Cell) {
        const Cell value = valueAt(pos);
        return value.withPin(canPin(map.tileset, value));
    });
    CellSet reshaped = differingCells(*map.grid(layer), before);
    reshaped.subtract(cells);
    rewriteCells(*map.editGrid(layer), reshaped, [&](CellPos pos, Cell) {
        return before.at(pos).withPin(canPin(map.tileset, before.at(pos)));
    });
}

} // namespace tilewright
