#include "core/render/grid_lines.h"

#include "core/render/pixel_blend.h"

#include <QtMath>

namespace tilewright {
namespace {

/// The places from `first` to `last` at which a cell begins.
std::vector<int> cellStarts(int first, int last, int origin, double cellSide) {
    std::vector<int> starts;
    for (double cell = std::floor((first - origin) / cellSide);; ++cell) {
        const int start = origin + static_cast<int>(std::ceil(cell * cellSide - 0.5));
        if (start > last)
            return starts;
        if (start >= first)
            starts.push_back(start);
    }
}

/// Calls `plot(x, y)` for a line's pixels in `area`, which do not depend on the area.
template <typename Plot>
void traceLine(QPointF from, QPointF to, QRect area, Plot plot) {
    const bool isSteep = std::abs(to.y() - from.y()) > std::abs(to.x() - from.x());
    if (isSteep) {
        from = from.transposed();
        to = to.transposed();
        area = {area.topLeft().transposed(), area.size().transposed()};
    }
    if (from.x() > to.x())
        std::swap(from, to);
    const int end = qCeil(std::min(to.x() - 0.5, area.right() + 1.0));
    for (int along = qCeil(std::max(from.x() - 0.5, 1.0 * area.left())); along < end; ++along) {
        const int across = qFloor(
            from.y() + (along + 0.5 - from.x()) * (to.y() - from.y()) / (to.x() - from.x()) + 1e-6);
        if (across >= area.top() && across <= area.bottom())
            plot(isSteep ? across : along, isSteep ? along : across);
    }
}

/// Each side once: a cell has the first half of its own, and the rest where the map ends.
template <typename Plot>
void traceCells(const Map& map, QRect area, const Placement& placement, Plot plot) {
    const Lattice lattice = map.lattice();
    const QTransform toFrame = QTransform::fromTranslate(placement.origin.x(), placement.origin.y())
                                   .scale(placement.zoom, placement.zoom);
    const QRectF widened = area.adjusted(-1, -1, 1, 1);
    const CellRect cells =
        lattice.cellsTouching(toFrame.inverted().mapRect(widened)).intersected(map.bounds());
    const QPolygonF first = toFrame.map(lattice.outlineOf(CellPos()));
    const QRectF box = first.boundingRect();
    const QTransform axes = lattice.axialToPixels() * toFrame;
    const auto sides = lattice.sides();
    const int count = static_cast<int>(sides.size());
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            const CellPos axial = lattice.axialOf({x, y});
            const QPointF shift(axial.x * axes.m11() + axial.y * axes.m21(),
                                axial.x * axes.m12() + axial.y * axes.m22());
            for (int side = box.translated(shift).intersects(widened) ? 0 : count; side < count;
                 ++side) {
                if (side < count / 2 ||
                    !map.bounds().contains(lattice.cellOfAxial(axial + sides[side])))
                    traceLine(first[side] + shift, first[(side + 1) % count] + shift, area, plot);
            }
        }
    }
}

} // namespace

void drawGridLines(QImage& frame, QRect area, const Placement& placement, const Map& map,
                   QRgb colour) {
    constexpr double goneAt = 8;
    constexpr double fullAt = 24;
    const QSizeF cell = QSizeF(map.tileSize) * placement.zoom;
    const double strength =
        std::min(1.0, (std::min(cell.width(), cell.height()) - goneAt) / (fullAt - goneAt));
    if (strength <= 0 || area.isEmpty())
        return;
    const QRgb line = faded(qPremultiply(colour), alphaOf(strength));
    // Where the line would be lost, such as black on the dark chequer, its opposite is drawn.
    constexpr int leastContrast = 80;
    const int grey = qGray(colour);
    const int opposite = grey < 128 ? 255 : 0;
    const QRgb standIn =
        faded(qPremultiply(qRgba(opposite, opposite, opposite, qAlpha(colour) * 2 / 3)),
              alphaOf(strength));
    const auto lined = [&](QRgb pixel) {
        return over(std::abs(qGray(pixel) - grey) < leastContrast ? standIn : line, pixel);
    };
    if (!map.gridShape.isSquare()) {
        auto* const pixels = reinterpret_cast<QRgb*>(frame.bits());
        const qsizetype rowLength = frame.bytesPerLine() / 4;
        return traceCells(map, area, placement, [&](int x, int y) {
            pixels[y * rowLength + x] = lined(pixels[y * rowLength + x]);
        });
    }
    const std::vector<int> columns =
        cellStarts(area.left(), area.right(), placement.origin.x(), cell.width());
    const std::vector<int> rows =
        cellStarts(area.top(), area.bottom(), placement.origin.y(), cell.height());
    const int left = area.left();
    const int end = left + area.width();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        auto* pixels = reinterpret_cast<QRgb*>(frame.scanLine(y));
        if (std::ranges::binary_search(rows, y)) {
            for (int x = left; x < end; ++x)
                pixels[x] = lined(pixels[x]);
        } else {
            for (const int x : columns)
                pixels[x] = lined(pixels[x]);
        }
    }
}

} // namespace tilewright
