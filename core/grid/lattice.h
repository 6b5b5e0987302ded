#pragma once

#include "core/base/cell_geometry.h"
#include "core/base/limits.h"

#include <QRect>

#include <cmath>
#include <span>

class QPolygonF;
class QTransform;

namespace tilewright {

enum class GridKind { Square, Isometric, Staggered, Hexagonal, Oblique };
/// With `Y` every other row is shifted to the right, and hexagons stand on a point. With `X` every
/// other column is shifted down, and they lie on a side.
enum class StaggerAxis { Y, X };
/// Which rows or columns are the shifted ones.
enum class StaggerIndex { Odd, Even };

/// The shape and arrangement of a map's cells, in Tiled's terms.
struct GridShape {
    GridKind kind = GridKind::Square;
    StaggerAxis axis = StaggerAxis::Y;
    StaggerIndex index = StaggerIndex::Odd;
    /// Of a hexagon's two sides that run along the axis, in pixels.
    int sideLength = 0;
    /// On an oblique grid: how far each row moves to the right, and each column down.
    QPoint skew{};

    /// With the hexagon that comes closest to a regular one in a tile of this size.
    static GridShape usual(GridKind kind, QSize tileSize, StaggerAxis axis = StaggerAxis::Y);

    constexpr bool isSquare() const { return kind == GridKind::Square; }
    constexpr bool isHexagonal() const { return kind == GridKind::Hexagonal; }
    /// Whether every other row or column is shifted, so that a cell's neighbours depend on which.
    constexpr bool alternates() const { return kind == GridKind::Staggered || isHexagonal(); }
    /// The same grid for those who call this cell (0, 0).
    constexpr GridShape seenFrom(CellPos cell) const {
        GridShape seen = *this;
        if (alternates() && ((axis == StaggerAxis::Y ? cell.y : cell.x) & 1) != 0)
            seen.index = index == StaggerIndex::Odd ? StaggerIndex::Even : StaggerIndex::Odd;
        return seen;
    }
    /// Refuses a grid whose cells have no area.
    [[nodiscard]] Result<void> check(QSize tileSize, const QString& file = {}) const;

    constexpr bool operator==(const GridShape&) const = default;
};

/// How cells lie in a picture: the one place that turns them into pixels and back.
///
/// Cells are numbered as Tiled numbers them. Where rows or columns alternate, a figure changes
/// its shape when those numbers are added to. It keeps it in *axial* coordinates, whose x runs
/// down to the right and y down to the left, as on an isometric grid. On the other grids the two
/// are the same. A *step* is a difference of axial coordinates.
class Lattice {
public:
    constexpr explicit Lattice(QSize cellPixels) : m_cell(cellPixels) {}
    /// The picture of a map of `size` begins at pixel (0, 0).
    constexpr Lattice(QSize cellPixels, GridShape shape, CellSize size = {})
        : m_cell(cellPixels), m_shape(shape), m_size(size) {}

    constexpr QSize tileSize() const { return m_cell; }
    constexpr const GridShape& shape() const { return m_shape; }
    constexpr bool isSquare() const { return m_shape.isSquare(); }

    /// The top left of a tile of the usual size that is drawn in a cell.
    QPoint originOf(CellPos pos) const {
        return isSquare() ? QPoint(pos.x * m_cell.width(), pos.y * m_cell.height())
                          : slantedOriginOf(pos);
    }
    /// From cell (0, 0) to one that may be so far out that its pixels do not fit an `int`.
    QPointF distanceTo(CellPos pos) const {
        return isSquare() ? QPointF(1.0 * pos.x * m_cell.width(), 1.0 * pos.y * m_cell.height())
                          : centreOf(pos) - centreOf({});
    }
    /// The box around these cells.
    QRect pixelsOf(CellRect cells) const {
        return isSquare() ? QRect(originOf(cells.topLeft()), QSize(cells.width * m_cell.width(),
                                                                   cells.height * m_cell.height()))
                          : slantedPixelsOf(cells);
    }
    QPointF centreOf(CellPos pos) const;
    /// Clockwise. Side `i`, from corner `i` to the next, is shared with the cell at `sides()[i]`.
    QPolygonF outlineOf(CellPos pos) const;
    /// Around all of these cells, clockwise.
    QPolygonF outlineOf(CellRect cells) const;
    /// From a cell's tile to the dual-grid tile that is centred on its first corner.
    QPoint dualGridOffset() const;
    /// From axial coordinates to pixels. A cell's centre is half a unit beyond its coordinates,
    /// and unless it is a hexagon, the unit square is its outline.
    QTransform axialToPixels() const;
    /// The least distances across and down that cells lie apart, ignoring skew.
    QSize pitch() const;

    /// The cell under a point, which may lie outside any map.
    CellPos cellAt(QPointF pixel) const {
        return isSquare() ? CellPos{wholeCells(pixel.x() / m_cell.width()),
                                    wholeCells(pixel.y() / m_cell.height())}
                          : slantedCellAt(pixel);
    }
    /// Holds the cells that any of these pixels belong to; on a square grid, no others.
    CellRect cellsIn(QRect pixels) const {
        return isSquare()
                   ? CellRect::spanning(cellAt(pixels.topLeft()), cellAt(pixels.bottomRight()))
                   : cellsTouching(pixels);
    }
    /// The same for the points of an area, those on its rim included.
    CellRect cellsTouching(const QRectF& area) const;
    /// How many columns or rows a distance in pixels can cross, whichever way it goes.
    int cellsWithin(int pixels) const;
    /// The row of the picture that a cell stands in. Those of a higher one are in front.
    int depthOf(CellPos pos) const;

    constexpr CellPos axialOf(CellPos pos) const {
        if (!m_shape.alternates())
            return pos;
        const bool byRows = m_shape.axis == StaggerAxis::Y;
        const int across = byRows ? 2 * pos.x + leadOf(pos.y) : pos.x;
        const int down = byRows ? pos.y : 2 * pos.y + leadOf(pos.x);
        return {(down + across) / 2, (down - across) / 2};
    }
    constexpr CellPos cellOfAxial(CellPos axial) const {
        if (!m_shape.alternates())
            return axial;
        const int across = axial.x - axial.y;
        const int down = axial.x + axial.y;
        return m_shape.axis == StaggerAxis::Y ? CellPos{(across - leadOf(down)) / 2, down}
                                              : CellPos{across, (down - leadOf(across)) / 2};
    }
    constexpr CellPos moved(CellPos pos, CellPos step) const {
        return cellOfAxial(axialOf(pos) + step);
    }
    constexpr CellPos stepBetween(CellPos from, CellPos to) const {
        return axialOf(to) - axialOf(from);
    }
    /// The steps to the four or six cells that share a side, clockwise from (0, -1), which is up
    /// on a square grid and up to the right on diamonds and hexagons.
    std::span<const CellPos> sides() const;
    /// The same for the eight or six that share a side or a corner, in the order of `Labels`.
    std::span<const CellPos> neighbours() const;
    /// The fewest sides that a walk crosses to make this step.
    int lengthOf(CellPos step) const;
    /// Turned clockwise by so many sides: 60 degrees each on hexagons, and otherwise 90.
    CellPos rotated(CellPos step, int sides) const;
    /// Mirrored as the picture shows it; on an oblique grid, as a square one would.
    CellPos mirrored(CellPos step, Qt::Orientation way) const;

    constexpr bool operator==(const Lattice&) const = default;

private:
    struct Bands;

    static int wholeCells(double cells) {
        constexpr double farOutside = 64.0 * limits::mapSide;
        return static_cast<int>(std::floor(qBound(-farOutside, cells, farOutside)));
    }
    /// 1 for a row or column that is shifted.
    constexpr int shiftOf(int line) const { return (line ^ static_cast<int>(m_shape.index)) & 1; }
    /// How many half cells it is ahead of the first one.
    constexpr int leadOf(int line) const { return shiftOf(line) - shiftOf(0); }
    QPoint slantedOriginOf(CellPos pos) const;
    QRect slantedPixelsOf(CellRect cells) const;
    CellPos slantedCellAt(QPointF pixel) const;

    QSize m_cell;
    GridShape m_shape;
    CellSize m_size;
};

} // namespace tilewright
