#include "core/edit/cells/area_edits.h"

#include "core/edit/cells/cell_block.h"
#include "core/edit/cells/painting.h"
#include "core/edit/objects/objects.h"
#include "core/terrain/resolver.h"

namespace tilewright {
namespace {

/// On exactly this layer, which `paintCells` does not promise.
void emptyCells(Map& map, LayerId layer, const CellSet& cells) {
    CellGrid& grid = *map.editGrid(layer);
    resolveAround(map, grid, putCells(map, grid, filledCells(grid, cells), {}));
}

CellBlock liftedBlock(Map& map, LayerId layer, const CellSet& cells, Original original) {
    CellBlock block = CellBlock::from(*map.grid(layer), cells, map.lattice().shape());
    if (original == Original::Removed) {
        // The tiles of sets around it stay, so that it can be put back as it was.
        CellGrid& grid = *map.editGrid(layer);
        const CellSet filled = filledCells(grid, cells);
        fillCells(grid, filled, {});
        resolveAround(map, grid, filled);
    }
    return block;
}

CellRect turnedBox(CellRect box, CellSize map, Turn turn) {
    const CellSize size = turned(box.size(), turn);
    const auto along = [](int start, int was, int now, int room) {
        return now > room ? start + (was - now) / 2
                          : std::clamp(start + (was - now) / 2, 0, room - now);
    };
    return CellRect::at({along(box.x, box.width, size.width, map.width),
                         along(box.y, box.height, size.height, map.height)},
                        size);
}

/// What another branch paints meanwhile would stay behind, so a merge has to know.
void noteIfWholeMap(Map& map, const Area& area) {
    if (area.cells.count() == map.size.area())
        map.mergeNotes.noteTurn();
}

/// Objects follow their cells. They are flipped with them, but stay upright when those rotate.
void turnObjectsWithCells(Map& map, LayerId layer, const ObjectIds& ids, const CellTurn& turning,
                          Turn turn) {
    if (!isRotation(turn))
        return turnObjects(map, layer, ids, turning(QPointF()) / 2, turn);
    editObjects(map, layer, ids, [&](MapObject& object) {
        const QPointF middle = object.bounds().center();
        moveObject(object, turning(middle) - middle);
    });
}

CellSet turnSlantedArea(Map& map, const Area& area, Turn turn) {
    const GridShape grid = map.lattice().shape();
    const CellTurn turning(map.lattice(), area.cells.bounds(), turn);
    for (const LayerId layer : area.layers) {
        if (!map.grid(layer)) {
            turnObjectsWithCells(map, layer, objectsOnCells(map, layer, area.cells), turning, turn);
            continue;
        }
        const CellPos corner = area.cells.bounds().topLeft();
        CellBlock block{map.size, {}, grid};
        liftedBlock(map, layer, area.cells, Original::Removed)
            .cells.forEachFilledCell([&](CellPos pos, Cell cell) {
                if (const CellPos to = turning(pos + corner); map.bounds().contains(to))
                    block.cells.set(to, turned(cell, map.tileset, turn, grid));
            });
        placeBlock(map, layer, block, {});
    }
    return turning(area.cells);
}

} // namespace

void eraseArea(Map& map, const Area& area) {
    for (const LayerId layer : area.layers) {
        if (map.grid(layer))
            emptyCells(map, layer, area.cells);
        else
            removeObjects(map, layer, objectsOnCells(map, layer, area.cells));
    }
}

CellSet moveArea(Map& map, const Area& area, CellPos by, Original original) {
    if (by == CellPos{})
        return area.cells;
    if (original == Original::Removed)
        noteIfWholeMap(map, area);
    const QPointF pixels = pixelsOfStep(map.lattice(), by);
    const CellShift move(map.lattice(), by);
    for (const LayerId layer : area.layers) {
        if (map.grid(layer))
            placeBlock(map, layer, liftedBlock(map, layer, area.cells, original),
                       move(area.cells.bounds().topLeft()));
        else if (original == Original::Kept)
            duplicateObjects(map, layer, objectsOnCells(map, layer, area.cells), pixels);
        else
            moveObjects(map, layer, objectsOnCells(map, layer, area.cells), pixels);
    }
    return move(area.cells);
}

CellSet turnArea(Map& map, const Area& area, Turn turn) {
    noteIfWholeMap(map, area);
    if (!isUpright(map.gridShape))
        return turnSlantedArea(map, area, turn);
    const CellRect from = area.cells.bounds();
    const CellRect to = turnedBox(from, map.size, turn);
    const QPointF centre = QRectF(map.pixelRect(from)).center();
    for (const LayerId layer : area.layers) {
        if (!map.grid(layer)) {
            const ObjectIds ids = objectsOnCells(map, layer, area.cells);
            turnObjects(map, layer, ids, centre, turn);
            moveObjects(map, layer, ids, QRectF(map.pixelRect(to)).center() - centre);
            continue;
        }
        const CellBlock lifted = liftedBlock(map, layer, area.cells, Original::Removed);
        CellBlock block = turned(lifted, map.tileset, turn);
        // RPG Maker's shadows and regions have no flips.
        if (map.layer(layer)->as<GridLayer>()->role != GridRole::Tiles)
            rewriteCells(block.cells, block.filled(), [](CellPos, Cell cell) {
                return cell.isTile() ? cell.withFlips({}) : cell;
            });
        placeBlock(map, layer, block, to.topLeft());
    }
    return turned(area.cells.translated(-from.topLeft()), from.size(), turn)
        .translated(to.topLeft());
}

} // namespace tilewright
