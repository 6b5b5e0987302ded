#include "core/render/grid_painter.h"

#include "core/base/wide_vectors.h"
#include "core/render/pixel_blend.h"

namespace tilewright {
namespace {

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

void GridPainter::paint(int reach) const {
    if (detail.isSampled())
        return paintSamples();
    const CellRect shown = Lattice(detail.cellPixels).cellsIn(surface.area);
    const CellRect nearby = shown.grown(map.lattice().cellsWithin(reach));
    const auto paintRows = [&](Stage stage, CellRect rows) {
        if (stage == Stage::Cells && storesAnyOf(cells, nearby.intersected(rows)))
            paintStage(stage, nearby.intersected(rows));
        else if (const int more = isOnDualGrid(stage) ? 1 : 0;
                 stage != Stage::Cells && look.uses(stage))
            paintStage(stage, rows.intersected(
                                  {shown.x, shown.y, shown.width + more, shown.height + more}));
    };
    const CellRect all = nearby.grown(1);
    for (const Stage stage : allStages) {
        if (!beforeRow || stage < Stage::Cells)
            paintRows(stage, all);
    }
    for (int row = all.y; beforeRow && row < all.bottom(); ++row) {
        beforeRow(row);
        for (const Stage stage : allStages) {
            if (stage >= Stage::Cells)
                paintRows(stage, {all.x, row, all.width, 1});
        }
    }
}

void GridPainter::paintStage(Stage stage, CellRect area) const {
    if (area.isEmpty())
        return;
    const Lattice lattice(detail.cellPixels);
    const QPoint offset = isOnDualGrid(stage) ? lattice.dualGridOffset() : QPoint();
    look.forEachTile(map, cells, stage, area, [&](const PlacedTile& placed) {
        sprites.spritesOf(placed.tile)
            .at(map.seed, placed.pos, clock)
            .draw(surface, lattice.originOf(placed.pos) + offset, alpha);
    });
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

} // namespace tilewright
