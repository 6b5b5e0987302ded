#include "core/render/grid_painter.h"

#include "core/base/wide_vectors.h"
#include "core/render/pixel_blend.h"
#include "core/terrain/neighbourhood.h"

namespace tilewright {
namespace {

/// Row by row, which is the order in which tiles larger than a cell must overlap.
template <typename Visit>
void forEachFilledCellIn(const CellGrid& cells, CellRect area, Visit visit) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right();) {
            const int end = std::min(area.right(), x - withinChunk(x) + chunkSide);
            const CellGrid::Chunk* chunk = cells.chunk(ChunkPos::of({x, y}));
            for (; chunk && x < end; ++x) {
                if (const Cell cell = chunk->cells[CellGrid::indexOf({x, y})]; !cell.isEmpty())
                    visit(CellPos{x, y}, cell);
            }
            x = end;
        }
    }
}

bool storesAnyOf(const CellGrid& cells, CellRect area) {
    bool found = false;
    forEachChunkIn(area, [&](ChunkPos pos) { found = found || cells.chunk(pos); });
    return found;
}

TW_WIDE_VECTORS void layColours(const QRgb* __restrict colours, QRgb* __restrict row, int count,
                                unsigned alpha) {
    if (alpha == 255) {
        for (int x = 0; x < count; ++x)
            row[x] = over(colours[x], row[x]);
    } else {
        for (int x = 0; x < count; ++x)
            row[x] = over(faded(colours[x], alpha), row[x]);
    }
}

} // namespace

void GridPainter::paint(int overhang) const {
    if (detail.isSampled())
        return paintSamples();
    const CellRect area = cellsNear(overhang);
    if (!storesAnyOf(cells, area.grown(1)))
        return;
    const QList<Terrain>& terrains = map.tileset.terrains;
    if (std::ranges::find(terrains, Family::Corner, &Terrain::family) != terrains.end())
        paintDualGrid(cellsNear(0));
    paintCells(area);
    if (std::ranges::any_of(terrains, [](const Terrain& terrain) { return terrain.maker.table; }))
        paintTableLegs(area);
}

CellRect GridPainter::cellsNear(int overhang) const {
    const auto [width, height] = std::pair(detail.cellPixels.width(), detail.cellPixels.height());
    const int shorterSide = std::min(map.tileSize.width(), map.tileSize.height());
    const QRect area = surface.area;
    return CellRect::spanning({floorDiv(area.left(), width), floorDiv(area.top(), height)},
                              {floorDiv(area.right(), width), floorDiv(area.bottom(), height)})
        .grown((overhang + shorterSide - 1) / shorterSide);
}

inline QPoint GridPainter::cornerOf(CellPos pos) const {
    return {pos.x * detail.cellPixels.width(), pos.y * detail.cellPixels.height()};
}

void GridPainter::paintSamples() const {
    const int stride = detail.stride;
    const QRect area = surface.area & QRect({}, detail.pixelSizeOf(map.size));
    const int perChunk = std::max(1, chunkSide / stride);
    const auto restOfChunk = [perChunk](int place, int last) {
        return std::min(perChunk - (place & (perChunk - 1)), last + 1 - place);
    };
    for (int y = area.top(); y <= area.bottom(); y += restOfChunk(y, area.bottom())) {
        for (int x = area.left(); x <= area.right(); x += restOfChunk(x, area.right())) {
            if (const CellGrid::Chunk* chunk = cells.chunk(ChunkPos::of({x * stride, y * stride})))
                paintSamplesOf(*chunk,
                               {x, y, restOfChunk(x, area.right()), restOfChunk(y, area.bottom())});
        }
    }
}

void GridPainter::paintSamplesOf(const CellGrid::Chunk& chunk, QRect part) const {
    const int stride = detail.stride;
    const int width = part.width();
    std::array<QRgb, chunkSide> colours;
    if (chunk.uniform)
        std::fill_n(colours.begin(), width, sprites.colourOf(chunk.cells.front()));
    for (int y = part.top(); y <= part.bottom(); ++y) {
        if (!chunk.uniform)
            sprites.coloursOf(&chunk.cells[CellGrid::indexOf({part.x() * stride, y * stride})],
                              stride, std::span(colours).first(width));
        layColours(colours.data(), surface.pixelAt(part.x(), y), width, alpha);
    }
}

void GridPainter::paintDualGrid(CellRect area) const {
    const QPoint half(detail.cellPixels.width() / 2, detail.cellPixels.height() / 2);
    const CellRect points = CellRect{area.x, area.y, area.width + 1, area.height + 1}.intersected(
        {0, 0, map.size.width + 1, map.size.height + 1});
    const auto dualCell = [&](CellPos pos) {
        return map.bounds().contains(pos) ? cells.at(pos) : dualGridCell(map, cells, pos);
    };
    const auto isDual = [&](Cell cell) { return sprites.spritesOf(cell).dualGrid; };
    for (int y = points.y; y < points.bottom(); ++y) {
        std::array<Cell, 4> around{Cell(), dualCell({points.x - 1, y - 1}), Cell(),
                                   dualCell({points.x - 1, y})};
        for (int x = points.x; x < points.right(); ++x) {
            around = {around[1], dualCell({x, y - 1}), around[3], dualCell({x, y})};
            if (std::ranges::none_of(around, isDual))
                continue;
            for (const CornerTile tile : cornerTilesOf(map.tileset, around)) {
                sprites.spritesOf(Cell::ofTerrain(tile.terrain, tile.shape))
                    .at(map.seed, {x, y}, clock)
                    .draw(surface, cornerOf({x, y}) - half, alpha);
            }
        }
    }
}

void GridPainter::paintCells(CellRect area) const {
    forEachFilledCellIn(cells, area, [&](CellPos pos, Cell cell) {
        if (const CellSprites& found = sprites.spritesOf(cell); !found.dualGrid)
            found.at(map.seed, pos, clock).draw(surface, cornerOf(pos), alpha);
    });
}

void GridPainter::paintTableLegs(CellRect area) const {
    const auto isTable = [&](Cell cell) {
        const ShapePictures* shape = sprites.spritesOf(cell).shape;
        return shape && !shape->overhang.isNull();
    };
    forEachFilledCellIn(cells, area, [&](CellPos pos, Cell cell) {
        const Cell below = cells.at(pos + CellPos{0, 1});
        if (isTable(cell) && below.kind() != cell.kind() && !isTable(below))
            sprites.spritesOf(cell).overhang.draw(surface, cornerOf(pos), alpha);
    });
}

} // namespace tilewright
