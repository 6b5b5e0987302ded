#include "core/edit/cells/cell_block.h"

#include "core/edit/cells/painting.h"
#include "core/grid/shapes/flood.h"
#include "core/model/rule_layers.h"
#include "core/terrain/resolver.h"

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

autotile::Mask turnedMask(autotile::Mask mask, Turn turn) {
    autotile::Mask result = 0;
    for (const autotile::Neighbour& from : autotile::neighbours) {
        const CellPos way = turned(CellPos{from.dx, from.dy}, {1, 1}, turn);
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
    NamedStamp stamp{name, QList<QList<Cell>>(size.height)};
    cells.forEachFilledCell([&](CellPos pos, Cell cell) {
        QList<Cell>& row = stamp.rows[pos.y];
        row.resize(std::max<qsizetype>(row.size(), pos.x + 1));
        row[pos.x] = cell;
    });
    return stamp;
}

CellBlock CellBlock::from(const CellGrid& grid, const CellSet& area) {
    const CellRect box = area.bounds();
    CellBlock block{box.size(), {}};
    transferCells(block.cells, area.translated(-box.topLeft()), grid, box.topLeft());
    return block;
}

CellSet CellBlock::filled() const {
    return filledCells(cells, CellSet(CellRect::at({}, size)));
}

CellSet filledCells(const CellGrid& grid, const CellSet& area) {
    return matchingCells(grid, area, [](Cell cell) { return !cell.isEmpty(); });
}

Cell turned(Cell cell, const Tileset& tileset, Turn turn) {
    if (cell.isTile())
        return cell.withFlips(turnedFlips(cell.flips(), turn));
    const Terrain* terrain = cell.isTerrain() ? tileset.terrain(cell.terrain()) : nullptr;
    if (!terrain || cell.shape() == 0 ||
        cell.shape() >= std::min(terrain->shapeCount(), autotile::loneTileShape) ||
        (terrain->family == Family::Waterfall && isRotation(turn)))
        return cell;
    const autotile::Mask mask = autotile::maskOf(terrain->family, cell.shape());
    return cell.withShape(autotile::shapeOf(terrain->family, turnedMask(mask, turn)));
}

CellBlock turned(const CellBlock& block, const Tileset& tileset, Turn turn) {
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
    CellSet targets =
        matchingCells(block.cells, CellSet(CellRect::at({}, block.size)), isPlaced).translated(at);
    targets.intersect(map.bounds());
    if (CellGrid* grid = map.editGrid(layer)) {
        transferCells(*grid, targets, block.cells, -at);
        resolveAround(map, *grid, targets);
    }
}

} // namespace tilewright
