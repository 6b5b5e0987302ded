#include "core/grid/shapes/figures.h"

#include <cmath>
#include <cstdlib>

namespace tilewright {
namespace {

/// The columns from `left` up to, but not including, `right`.
struct RowSpan {
    int left = 0;
    int right = 0;

    bool isEmpty() const { return right <= left; }

    std::uint64_t bitsFrom(int firstColumn) const {
        const int from = std::max(left - firstColumn, 0);
        const int to = std::min(right - firstColumn, chunkSide);
        return to > from ? ~std::uint64_t{0} >> (chunkSide - (to - from)) << from : 0;
    }
};

/// One row of a figure, which may be hollow.
struct FigureRow {
    RowSpan outer;
    RowSpan hole;
};

template <typename RowAt>
CellSet figureOfRows(CellRect area, RowAt rowAt) {
    CellSet figure;
    for (int top = area.y; top < area.bottom(); top += chunkSide - withinChunk(top)) {
        const CellRect band = CellRect::fromEdges(
            area.x, top, area.right(), std::min(area.bottom(), top - withinChunk(top) + chunkSide));
        std::array<FigureRow, chunkSide> rows{};
        for (int y = band.y; y < band.bottom(); ++y) {
            FigureRow& row = rows[withinChunk(y)] = rowAt(y);
            row.outer = {std::max(row.outer.left, area.x), std::min(row.outer.right, area.right())};
        }
        forEachChunkIn(band, [&](ChunkPos pos) {
            CellSet::Bits bits{};
            for (int y = 0; y < chunkSide; ++y)
                bits[y] =
                    rows[y].outer.bitsFrom(pos.origin().x) & ~rows[y].hole.bitsFrom(pos.origin().x);
            figure.add(pos, bits);
        });
    }
    return figure;
}

RowSpan ellipseSpan(CellRect box, int y) {
    if (y < box.y || y >= box.bottom())
        return {};
    // Without the trim a circle three cells wide would be a square. Larger ones need less of it.
    const auto radiusOf = [](int side) { return side / 2.0 - 0.3 / side; };
    const double across = (y - box.y + 0.5 - box.height / 2.0) / radiusOf(box.height);
    const bool middleRow = std::abs(2 * (y - box.y) + 1 - box.height) <= 1;
    const double halfWidth = radiusOf(box.width) * std::sqrt(1 - across * across);
    const int inset = middleRow
                          ? 0
                          : std::min(static_cast<int>(std::ceil(box.width / 2.0 - halfWidth - 0.5)),
                                     (box.width - 1) / 2);
    return {box.x + inset, box.right() - inset};
}

int signOf(int value) {
    return value < 0 ? -1 : 1;
}

} // namespace

std::vector<CellPos> cellsAlongLine(CellPos from, CellPos to, Contact contact) {
    const CellPos step{signOf(to.x - from.x), signOf(to.y - from.y)};
    const long long width = std::abs(to.x - from.x);
    const long long height = std::abs(to.y - from.y);
    std::vector<CellPos> path{from};
    long long error = width - height;
    for (CellPos pos = from; pos != to;) {
        const bool across = 2 * error > -height;
        const bool down = 2 * error < width;
        if (across && down && contact == Contact::Sides) {
            // Turn the corner through whichever cell lies nearer to the true line.
            const bool acrossFirst = error >= 0;
            path.push_back(pos + (acrossFirst ? CellPos{step.x, 0} : CellPos{0, step.y}));
        }
        pos = pos + CellPos{across ? step.x : 0, down ? step.y : 0};
        error += (down ? width : 0) - (across ? height : 0);
        path.push_back(pos);
    }
    return path;
}

CellPos straightenedEnd(CellPos from, CellPos to) {
    const CellPos way = to - from;
    if (std::abs(way.x) > 2 * std::abs(way.y))
        return {to.x, from.y};
    if (std::abs(way.y) > 2 * std::abs(way.x))
        return {from.x, to.y};
    return squaredCorner(from, to);
}

CellPos squaredCorner(CellPos from, CellPos to) {
    const CellPos way = to - from;
    const int side = std::max(std::abs(way.x), std::abs(way.y));
    return from + CellPos{signOf(way.x) * side, signOf(way.y) * side};
}

CellSet rectangleOutline(CellRect box, CellRect clip) {
    CellSet outline;
    for (const CellRect side :
         {CellRect{box.x, box.y, box.width, 1}, CellRect{box.x, box.bottom() - 1, box.width, 1},
          CellRect{box.x, box.y, 1, box.height}, CellRect{box.right() - 1, box.y, 1, box.height}})
        outline.add(side.intersected(box).intersected(clip));
    return outline;
}

CellSet filledEllipse(CellRect box, CellRect clip) {
    return figureOfRows(box.intersected(clip),
                        [box](int y) { return FigureRow{ellipseSpan(box, y), {}}; });
}

CellSet ellipseOutline(CellRect box, Contact contact, CellRect clip) {
    return figureOfRows(box.intersected(clip), [box, contact](int y) {
        const RowSpan own = ellipseSpan(box, y);
        const RowSpan above = ellipseSpan(box, y - 1);
        const RowSpan below = ellipseSpan(box, y + 1);
        if (above.isEmpty() || below.isEmpty())
            return FigureRow{own, {}};
        const int overlap = contact == Contact::Sides ? 1 : 0;
        return FigureRow{own,
                         {std::max({own.left + 1, above.left + overlap, below.left + overlap}),
                          std::min({own.right - 1, above.right - overlap, below.right - overlap})}};
    });
}

CellSet Brush::cellsAt(CellPos centre) const {
    const CellRect box{centre.x - (size - 1) / 2, centre.y - (size - 1) / 2, size, size};
    return shape == BrushShape::Round ? filledEllipse(box, box) : CellSet(box);
}

CellSet Brush::cellsAlong(const std::vector<CellPos>& path) const {
    const CellSet dab = cellsAt({});
    CellSet swept;
    for (const CellPos pos : path) {
        if (size == 1)
            swept.add(pos);
        else
            swept.unite(dab.translated(pos));
    }
    return swept;
}

} // namespace tilewright
