#include "core/edit/cells/cell_block.h"

#include "core/edit/cells/painting.h"
#include "core/grid/shapes/flood.h"
#include "core/model/hexagon_turn.h"
#include "core/model/rule_layers.h"
#include "core/terrain/resolver.h"
#include "core/terrain/sets/label_table.h"

namespace tilewright {
namespace {

Flips turnedFlips(Flips flips, Turn turn) {
    switch (turn) {
    case Turn::FlipHorizontally:
        return {!flips.horizontal, flips.vertical, flips.diagonal};
    case Turn::FlipVertically:
        return {flips.horizontal, !flips.vertical, flips.diagonal};
    case Turn::RotateRight:
        return {!flips.vertical, flips.horizontal, !flips.diagonal};
    case Turn::RotateLeft:
        break;
    }
    return {flips.vertical, !flips.horizontal, !flips.diagonal};
}

Flips turnedHexagonFlips(Flips flips, Turn turn) {
    const HexagonTurn next = isRotation(turn)
                                 ? HexagonTurn{false, turn == Turn::RotateRight ? 1 : -1}
                                 : HexagonTurn::of(turnedFlips({}, turn));
    return HexagonTurn::of(flips).then(next).flips();
}

/// The tile of a set that shows this one's labels turned. Empty if there is none.
Cell counterpartInSet(Cell tile, const Tileset& tileset, Turn turn, const Lattice& lattice) {
    const std::shared_ptr<const SetTables> tables = SetTables::of(tileset);
    const LabelTable* table = tile.flips().any() ? nullptr : tables->withTile(tile);
    if (!table)
        return {};
    const std::span<const CellPos> steps =
        table->set().sixSided ? lattice.sides() : std::span<const CellPos>(placeSteps);
    const Pattern own = table->patternOf(tile).value_or(Pattern{});
    Pattern wanted = own;
    for (std::size_t place = 0; place < steps.size(); ++place) {
        const auto to = std::ranges::find(steps, turnedStep(steps[place], lattice, turn));
        if (to == steps.end())
            return {};
        wanted[to - steps.begin()] = own[place];
    }
    const LabelTable::Combination* found = table->find(wanted);
    return wanted == own ? tile : found ? found->tiles.front() : Cell();
}

Cell turnedTile(Cell tile, const Tileset& tileset, Turn turn, const Lattice& lattice) {
    if (isUpright(lattice.shape()))
        return tile.withFlips(turnedFlips(tile.flips(), turn));
    if (const Cell drawn = counterpartInSet(tile, tileset, turn, lattice); !drawn.isEmpty())
        return drawn;
    if (lattice.shape().isHexagonal())
        return tile.withFlips(turnedHexagonFlips(tile.flips(), turn));
    return isRotation(turn) ? tile : tile.withFlips(turnedFlips(tile.flips(), turn));
}

/// The grid of a block on a map of `target`, with the lines shifted that are so in the block.
GridShape gridOfBlock(const CellBlock& block, GridShape target) {
    target.index = block.grid.alternates() ? block.grid.index : StaggerIndex::Odd;
    return target;
}

autotile::Mask turnedMask(autotile::Mask mask, Turn turn, const Lattice& lattice) {
    autotile::Mask result = 0;
    for (const autotile::Neighbour& from : autotile::neighbours) {
        const CellPos way = turnedStep({from.dx, from.dy}, lattice, turn);
        for (const autotile::Neighbour& to : autotile::neighbours) {
            if ((mask & from.bit) != 0 && way == CellPos{to.dx, to.dy})
                result |= to.bit;
        }
    }
    return result;
}

/// The one value that `grid` holds all over `rect`, if its chunks say so.
std::optional<Cell> uniformCellIn(const CellGrid& grid, CellRect rect) {
    const Cell first = grid.at(rect.topLeft());
    bool uniform = true;
    forEachChunkIn(rect, [&](ChunkPos pos) {
        const CellGrid::Chunk* chunk = grid.chunk(pos);
        uniform =
            uniform && (!chunk || chunk->uniform) && CellGrid::cellsOf(chunk).front() == first;
    });
    return uniform ? std::optional(first) : std::nullopt;
}

/// Gives each of `targets` the cell that `source` has `shift` further on.
void transferCells(CellGrid& grid, const CellSet& targets, const CellGrid& source, CellPos shift) {
    for (const auto& [pos, bits] : targets.chunks()) {
        const CellRect from = pos.cells().translated(shift);
        if (const auto only = uniformCellIn(source, from); only && CellSet::isFull(bits)) {
            grid.fillChunk(pos, *only);
            continue;
        }
        CellGrid::Cells cells = CellGrid::cellsOf(grid.chunk(pos));
        for (int y = 0; y < chunkSide; ++y) {
            for (std::uint64_t rest = bits[y]; rest != 0;) {
                const int x = std::countr_zero(rest);
                const int length = std::countr_one(rest >> x);
                source.readRow({from.x + x, from.y + y},
                               std::span(cells).subspan(y * chunkSide + x, length));
                rest &= rest + (std::uint64_t{1} << x);
            }
        }
        grid.setChunk(pos, cells);
    }
}

} // namespace

CellBlock CellBlock::of(Cell cell) {
    CellBlock block{{1, 1}, {}};
    block.cells.set({}, cell);
    return block;
}

CellBlock CellBlock::from(const NamedStamp& stamp) {
    CellBlock block{stamp.size(), {}};
    for (int y = 0; y < stamp.rows.size(); ++y) {
        for (int x = 0; x < stamp.rows[y].size(); ++x)
            block.cells.set({x, y}, stamp.rows[y][x]);
    }
    return block;
}

NamedStamp CellBlock::named(const QString& name) const {
    // A named stamp has its odd lines shifted, so this one may have to begin a line later.
    const int later = grid.alternates() && grid.index == StaggerIndex::Even ? 1 : 0;
    const CellPos shift = grid.axis == StaggerAxis::Y ? CellPos{0, later} : CellPos{later, 0};
    NamedStamp stamp{name, QList<QList<Cell>>(size.height + shift.y)};
    cells.forEachFilledCell([&](CellPos pos, Cell cell) {
        pos = pos + shift;
        QList<Cell>& row = stamp.rows[pos.y];
        row.resize(std::max<qsizetype>(row.size(), pos.x + 1));
        row[pos.x] = cell;
    });
    return stamp;
}

CellBlock CellBlock::from(const CellGrid& cells, const CellSet& area, const GridShape& grid) {
    const CellRect box = area.bounds();
    CellBlock block{box.size(), {}, grid.alternates() ? grid.seenFrom(box.topLeft()) : GridShape()};
    transferCells(block.cells, area.translated(-box.topLeft()), cells, box.topLeft());
    return block;
}

CellSet CellBlock::filled() const {
    return filledCells(cells, CellSet(CellRect::at({}, size)));
}

CellShift CellBlock::placedAt(CellPos at, const GridShape& target) const {
    return {gridOfBlock(*this, target), {}, target, at};
}

CellSet filledCells(const CellGrid& grid, const CellSet& area) {
    return matchingCells(grid, area, [](Cell cell) { return !cell.isEmpty(); });
}

Cell turned(Cell cell, const Tileset& tileset, Turn turn, const GridShape& grid) {
    const Lattice lattice({}, grid);
    if (cell.isTile())
        return turnedTile(cell, tileset, turn, lattice);
    const Terrain* terrain = cell.isTerrain() ? tileset.terrain(cell.terrain()) : nullptr;
    if (!terrain || cell.shape() == 0 ||
        cell.shape() >= std::min(terrain->shapeCount(), autotile::loneTileShape) ||
        (terrain->family == Family::Waterfall && isRotation(turn)))
        return cell;
    const autotile::Mask mask = autotile::maskOf(terrain->family, cell.shape());
    return cell.withShape(autotile::shapeOf(terrain->family, turnedMask(mask, turn, lattice)));
}

CellBlock turned(const CellBlock& block, const Tileset& tileset, Turn turn, const GridShape& grid) {
    if (!isUpright(grid)) {
        const GridShape own = gridOfBlock(block, grid);
        const CellTurn turning(Lattice({}, own), CellRect::at({}, block.size), turn);
        const CellRect box = turning(block.filled()).bounds();
        CellBlock result{box.size(), {}};
        if (own.alternates() && !result.isSingle())
            result.grid = own.seenFrom(box.topLeft());
        block.cells.forEachFilledCell([&](CellPos pos, Cell cell) {
            if (const CellPos to = turning(pos) - box.topLeft(); CellGrid::extent.contains(to))
                result.cells.set(to, turned(cell, tileset, turn, grid));
        });
        return result;
    }
    const Turn back = turn == Turn::RotateRight  ? Turn::RotateLeft
                      : turn == Turn::RotateLeft ? Turn::RotateRight
                                                 : turn;
    CellBlock result{turned(block.size, turn), {}};
    rewriteCells(result.cells, turned(block.filled(), block.size, turn), [&](CellPos pos, Cell) {
        return turned(block.cells.at(turned(pos, result.size, back)), tileset, turn);
    });
    return result;
}

void placeBlock(Map& map, LayerId layer, const CellBlock& block, CellPos at) {
    // Marks of erased results mean nothing on a layer without rules.
    const bool takesMarks = ruleSourceOf(map.layer(layer)) != nullptr;
    const auto isPlaced = [takesMarks](Cell cell) {
        return !cell.isEmpty() && (takesMarks || !cell.isErased());
    };
    CellGrid* grid = map.editGrid(layer);
    if (!grid)
        return;
    const CellSet placed =
        matchingCells(block.cells, CellSet(CellRect::at({}, block.size)), isPlaced);
    CellSet changed;
    for (const auto& [cells, offset] : block.placedAt(at, map.lattice().shape()).partsOf(placed)) {
        CellSet targets = cells.translated(offset);
        targets.intersect(map.bounds());
        transferCells(*grid, targets, block.cells, -offset);
        changed.unite(targets);
    }
    resolveAround(map, *grid, changed);
}

} // namespace tilewright
