#include "core/merge/alignment.h"

#include "core/merge/parts.h"
#include "core/terrain/resolver.h"

namespace tilewright {
namespace {

/// The cells of `earlier` that `later` does not have at that offset, if it reaches there.
long long misfitsAt(const Map& earlier, const Map& later, CellPos offset) {
    const CellRect common = earlier.bounds().intersected(later.bounds().translated(-offset));
    std::vector<Cell> then(common.width);
    std::vector<Cell> now(common.width);
    long long misfits = 0;
    for (const Layer& layer : earlier.layers) {
        const CellGrid* cells = layer.as<GridLayer>() ? later.grid(layer.id) : nullptr;
        for (int y = common.y; cells && y < common.bottom(); ++y) {
            layer.as<GridLayer>()->cells.readRow({common.x, y}, then);
            cells->readRow(CellPos{common.x, y} + offset, now);
            for (int x = 0; x < common.width; ++x)
                misfits += !then[x].isEmpty() && then[x].kind() != now[x].kind() ? 1 : 0;
        }
    }
    return misfits;
}

/// Another program may have resized it, about any anchor, without a note.
std::optional<CellPos> shiftByContents(const Map& earlier, const Map& later) {
    const long long inPlace = misfitsAt(earlier, later, {});
    if (inPlace == 0)
        return CellPos();
    const CellPos growth{later.size.width - earlier.size.width,
                         later.size.height - earlier.size.height};
    QList<CellPos> exact;
    bool fitsBetter = false;
    for (const int y : {0, growth.y / 2, growth.y}) {
        for (const int x : {0, growth.x / 2, growth.x}) {
            const long long misfits = misfitsAt(earlier, later, {x, y});
            fitsBetter = fitsBetter || misfits < inPlace;
            if (misfits == 0 && !exact.contains(CellPos{x, y}))
                exact.append({x, y});
        }
    }
    if (exact.size() == 1)
        return exact.first();
    return fitsBetter ? std::nullopt : std::optional(CellPos());
}

} // namespace

std::optional<CellPos> shiftBetween(const Map& earlier, const Map& later) {
    const Moves& then = earlier.mergeNotes.moves;
    const Moves& now = later.mergeNotes.moves;
    // A shift by an odd number of lines makes the others the staggered ones.
    GridShape grid = later.gridShape;
    grid.index = then == now && earlier.size == later.size ? grid.index : earlier.gridShape.index;
    if (then.turns != now.turns || earlier.tileSize != later.tileSize || earlier.gridShape != grid)
        return std::nullopt;
    if (then != now)
        return now.by - then.by;
    if (earlier.size == later.size)
        return CellPos();
    if (earlier.origin && later.origin)
        return *earlier.origin - *later.origin;
    return shiftByContents(earlier, later);
}

void changeGrids(Map& map, CellGrid (*change)(const Map&, const CellGrid&)) {
    for (Layer& layer : map.layers) {
        if (auto* grid = layer.as<GridLayer>())
            grid->cells = change(map, grid->cells);
    }
}

CellGrid decidedCells(const Map& map, const CellGrid& cells) {
    CellGrid resolved = cells;
    resolveAll(map, resolved);
    CellGrid decided = cells;
    changeEveryCell(decided, [](Cell cell) {
        return cell.isTerrain() && !cell.isPinned() ? cell.withShape(ruledShape) : cell;
    });
    forEachDifference(cells, resolved, [&](CellPos pos, Cell own, Cell) { decided.set(pos, own); });
    return decided;
}

CellGrid shapedCells(const Map& map, const CellGrid& decided) {
    const auto isRuled = [](Cell cell) { return cell.isTerrain() && cell.shape() == ruledShape; };
    CellGrid cells = decided;
    changeEveryCell(cells, [&](Cell cell) { return isRuled(cell) ? cell.withShape(0) : cell; });
    resolveAll(map, cells);
    CellGrid chosen = decided;
    changeEveryCell(chosen,
                    [&](Cell cell) { return cell.isTerrain() && !isRuled(cell) ? cell : Cell(); });
    chosen.forEachFilledCell([&](CellPos pos, Cell cell) { cells.set(pos, cell); });
    return cells;
}

} // namespace tilewright
