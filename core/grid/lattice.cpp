#include "core/grid/lattice.h"

#include "core/base/tr.h"

#include <QPolygonF>
#include <QTransform>
#include <QtMath>

#include <array>

namespace tilewright {

/// The measures of a grid that alternates, as if its rows did: columns are rows transposed.
/// Odd sizes are rounded down, as Tiled does.
struct Lattice::Bands {
    explicit Bands(const Lattice& lattice) : byRows(lattice.m_shape.axis == StaggerAxis::Y) {
        const QSize tile = byRows ? lattice.m_cell : lattice.m_cell.transposed();
        const int side = lattice.m_shape.isHexagonal() ? lattice.m_shape.sideLength : 0;
        halfWidth = std::max(1, tile.width() / 2);
        tip = ((tile.height() & ~1) - side) / 2;
        rowHeight = std::max(1, tip + side);
    }

    /// Each of these turns the map's terms into those of rows, and back.
    CellPos facing(CellPos pos) const { return byRows ? pos : CellPos{pos.y, pos.x}; }
    QPointF facing(QPointF point) const { return byRows ? point : point.transposed(); }
    /// The top left of the box around a cell, in the terms of rows.
    QPointF boxOf(const Lattice& lattice, CellPos pos) const {
        const CellPos inRows = facing(pos);
        return {(2.0 * inRows.x + lattice.shiftOf(inRows.y)) * halfWidth,
                1.0 * inRows.y * rowHeight};
    }
    QPointF boxSize() const { return QPoint(2 * halfWidth, rowHeight + tip); }

    bool byRows;
    int halfWidth;
    /// How far a cell's point sticks out beyond its sides.
    int tip;
    int rowHeight;
};

GridShape GridShape::usual(GridKind kind, QSize tileSize, StaggerAxis axis) {
    GridShape shape{kind};
    if (shape.alternates())
        shape.axis = axis;
    if (shape.isHexagonal())
        shape.sideLength = (axis == StaggerAxis::Y ? tileSize.height() : tileSize.width()) / 4 * 2;
    if (kind == GridKind::Oblique)
        shape.skew = {-tileSize.width() / 2, 0};
    return shape;
}

Result<void> GridShape::check(QSize tileSize, const QString& file) const {
    if (alternates() && std::min(tileSize.width(), tileSize.height()) < 2)
        return fail(ErrorCode::InvalidArgument,
                    Tr::tr("Staggered and hexagonal tiles must be at least 2 pixels a side."),
                    file);
    if (sideLength < 0 || sideLength > limits::tileSide)
        return fail(
            ErrorCode::InvalidArgument,
            Tr::tr("The side of a hexagon must be from 0 to %1 pixels long.").arg(limits::tileSide),
            file);
    const QRect skews(QPoint(-limits::tileSide, -limits::tileSide),
                      QPoint(limits::tileSide, limits::tileSide));
    if (!skews.contains(skew) ||
        (kind == GridKind::Oblique && skew.x() * skew.y() >= tileSize.width() * tileSize.height()))
        return fail(ErrorCode::InvalidArgument,
                    Tr::tr("The skew is too great for tiles of this size."), file);
    return {};
}

QTransform Lattice::axialToPixels() const {
    const double width = m_cell.width();
    const double height = m_cell.height();
    if (m_shape.alternates()) {
        const QSizeF step = pitch();
        const QPointF first = centreOf({});
        return {step.width(),  step.height(), -step.width(),
                step.height(), first.x(),     first.y() - step.height()};
    }
    if (m_shape.kind == GridKind::Isometric) {
        const int top = m_size.height * m_cell.width() / 2;
        return {width / 2, height / 2, -width / 2, height / 2, 1.0 * top, 0};
    }
    const QPointF skew = isSquare() ? QPoint() : m_shape.skew;
    return {width,
            skew.y(),
            skew.x(),
            height,
            std::max(0.0, -skew.x() * m_size.height),
            std::max(0.0, -skew.y() * m_size.width)};
}

QSize Lattice::pitch() const {
    if (m_shape.alternates()) {
        const Bands bands(*this);
        const QSize inRows(bands.halfWidth, bands.rowHeight);
        return bands.byRows ? inRows : inRows.transposed();
    }
    return m_shape.kind == GridKind::Isometric
               ? QSize((m_cell.width() + 1) / 2, (m_cell.height() + 1) / 2)
               : m_cell;
}

QPointF Lattice::centreOf(CellPos pos) const {
    if (!m_shape.alternates())
        return axialToPixels().map(QPointF(pos.x + 0.5, pos.y + 0.5));
    const Bands bands(*this);
    return bands.facing(bands.boxOf(*this, pos) + bands.boxSize() / 2);
}

QPoint Lattice::slantedOriginOf(CellPos pos) const {
    const int width = m_cell.width();
    const int height = m_cell.height();
    if (m_shape.alternates()) {
        const Bands bands(*this);
        return bands.facing(bands.boxOf(*this, pos)).toPoint() - QPoint(0, height & 1);
    }
    if (m_shape.kind == GridKind::Isometric)
        return {((pos.x - pos.y - 1) * width + 1 + (m_size.height * width & ~1)) >> 1,
                ((pos.x + pos.y) * height + 1) >> 1};
    const QPoint skew = m_shape.skew;
    return {pos.x * width + (pos.y + 1) * skew.x() + std::max(0, -skew.x() * m_size.height),
            pos.y * height + pos.x * skew.y() + std::max(0, -skew.y() * m_size.width)};
}

QRect Lattice::slantedPixelsOf(CellRect cells) const {
    if (!m_shape.alternates()) {
        const QRectF box =
            axialToPixels().mapRect(QRectF(cells.x, cells.y, cells.width, cells.height));
        return {QPoint(qCeil(box.x()), qCeil(box.y())),
                QSize(qFloor(box.width()), qFloor(box.height()))};
    }
    const Bands bands(*this);
    const CellPos first = bands.facing(cells.topLeft());
    const CellPos count = bands.facing(CellPos{cells.width, cells.height});
    const bool hasBoth = count.y > 1;
    const QPointF corner((2.0 * first.x + (hasBoth ? 0 : shiftOf(first.y))) * bands.halfWidth,
                         1.0 * first.y * bands.rowHeight);
    const QPointF size((2.0 * count.x + (hasBoth ? 1 : 0)) * bands.halfWidth,
                       1.0 * count.y * bands.rowHeight + bands.tip);
    return QRectF(bands.facing(corner), bands.facing(corner + size)).toRect();
}

QPolygonF Lattice::outlineOf(CellPos pos) const {
    if (!m_shape.isHexagonal()) {
        const QPointF at(axialOf(pos).x, axialOf(pos).y);
        return axialToPixels().map(
            QPolygonF({at, at + QPointF(1, 0), at + QPointF(1, 1), at + QPointF(0, 1)}));
    }
    const Bands bands(*this);
    const int half = bands.halfWidth;
    QPolygonF corners({QPoint(half, 0), QPoint(2 * half, bands.tip),
                       QPoint(2 * half, bands.rowHeight), QPoint(half, bands.rowHeight + bands.tip),
                       QPoint(0, bands.rowHeight), QPoint(0, bands.tip)});
    for (QPointF& corner : corners)
        corner = bands.facing(corner + bands.boxOf(*this, pos));
    if (!bands.byRows) {
        std::ranges::reverse(corners);
        std::ranges::rotate(corners, corners.begin() + 1);
    }
    return corners;
}

QPolygonF Lattice::outlineOf(CellRect cells) const {
    if (cells.isEmpty())
        return {};
    if (!m_shape.alternates())
        return axialToPixels().map(
            QPolygonF({QPoint(cells.x, cells.y), QPoint(cells.right(), cells.y),
                       QPoint(cells.right(), cells.bottom()), QPoint(cells.x, cells.bottom())}));
    // Walks along the rim with the cells on its right. Around each corner it goes on to the last
    // cell of the rectangle that touches there.
    const auto steps = sides();
    const int count = static_cast<int>(steps.size());
    const int perCorner = m_shape.isHexagonal() ? 3 : 4;
    const auto beyond = [&](CellPos pos, int side) { return moved(pos, steps[side]); };
    const int firstSide = cells.contains(beyond(cells.topLeft(), 0)) ? count - 1 : 0;
    const QPolygonF around = outlineOf(CellPos()).translated(-centreOf({}));
    QPolygonF outline;
    CellPos pos = cells.topLeft();
    int side = firstSide;
    do {
        outline.append(centreOf(pos) + around[side]);
        CellPos turning = pos;
        side = (side + 1) % count;
        for (int passed = 1, across = side; passed < perCorner - 1; ++passed) {
            turning = beyond(turning, across);
            across = (across + count / 2 + 1) % count;
            if (cells.contains(turning)) {
                pos = turning;
                side = across;
            }
        }
    } while (pos != cells.topLeft() || side != firstSide);
    return outline;
}

QPoint Lattice::dualGridOffset() const {
    if (isSquare())
        return {-m_cell.width() / 2, -m_cell.height() / 2};
    const QPointF offset = axialToPixels().map(QPointF()) - centreOf({});
    return {static_cast<int>(offset.x()), static_cast<int>(offset.y())};
}

CellPos Lattice::slantedCellAt(QPointF pixel) const {
    if (!m_shape.alternates()) {
        // Divided last, so that a point on a cell's edge is not rounded across it.
        const QTransform axes = axialToPixels();
        const QPointF at = pixel - QPointF(axes.dx(), axes.dy());
        const double area = std::max(0.25, axes.determinant());
        return {wholeCells((at.x() * axes.m22() - at.y() * axes.m21()) / area),
                wholeCells((at.y() * axes.m11() - at.x() * axes.m12()) / area)};
    }
    const Bands bands(*this);
    const QPointF at = bands.facing(pixel);
    const auto columnIn = [&](int row) {
        return wholeCells((at.x() / bands.halfWidth - shiftOf(row)) / 2);
    };
    int row = wholeCells(at.y() / bands.rowHeight);
    const double middle = (2.0 * columnIn(row) + shiftOf(row) + 1) * bands.halfWidth;
    if ((at.y() - 1.0 * row * bands.rowHeight) * bands.halfWidth <
        std::abs(at.x() - middle) * bands.tip)
        --row;
    return bands.facing(CellPos{columnIn(row), row});
}

CellRect Lattice::cellsTouching(const QRectF& area) const {
    if (!m_shape.alternates())
        return CellRect::spanning(cellAt(area.topLeft()), cellAt(area.bottomRight()))
            .united(CellRect::spanning(cellAt(area.topRight()), cellAt(area.bottomLeft())));
    const Bands bands(*this);
    const QPointF first = bands.facing(area.topLeft());
    const QPointF last = bands.facing(area.bottomRight());
    return CellRect::spanning(
        bands.facing(CellPos{wholeCells((first.x() / bands.halfWidth - 1) / 2),
                             wholeCells((first.y() - std::max(0, bands.tip)) / bands.rowHeight)}),
        bands.facing(CellPos{wholeCells(last.x() / bands.halfWidth / 2),
                             wholeCells(last.y() / bands.rowHeight)}));
}

int Lattice::cellsWithin(int pixels) const {
    if (isSquare() || m_shape.alternates()) {
        const int least = std::min(pitch().width(), pitch().height());
        return (pixels + least - 1) / least;
    }
    const QRectF reached = axialToPixels().inverted().mapRect(QRectF(0, 0, pixels, pixels));
    return -wholeCells(-std::max(reached.width(), reached.height()));
}

int Lattice::depthOf(CellPos pos) const {
    if (m_shape.kind == GridKind::Isometric)
        return pos.x + pos.y;
    return m_shape.alternates() && m_shape.axis == StaggerAxis::X ? 2 * pos.y + shiftOf(pos.x)
                                                                  : pos.y;
}

std::span<const CellPos> Lattice::sides() const {
    static constexpr std::array<CellPos, 4> four{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    static constexpr std::array<CellPos, 6> onPoint{
        {{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}}};
    static constexpr std::array<CellPos, 6> onSide{
        {{0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}}};
    if (!m_shape.isHexagonal())
        return four;
    return m_shape.axis == StaggerAxis::Y ? onPoint : onSide;
}

std::span<const CellPos> Lattice::neighbours() const {
    static constexpr std::array<CellPos, 8> eight{
        {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
    return m_shape.isHexagonal() ? sides() : eight;
}

int Lattice::lengthOf(CellPos step) const {
    const int alongAxes = std::abs(step.x) + std::abs(step.y);
    if (!m_shape.isHexagonal())
        return alongAxes;
    const int third = m_shape.axis == StaggerAxis::Y ? step.x + step.y : step.x - step.y;
    return (alongAxes + std::abs(third)) / 2;
}

CellPos Lattice::rotated(CellPos step, int sides) const {
    for (int left = floorMod(sides, m_shape.isHexagonal() ? 6 : 4); left > 0; --left) {
        step = !m_shape.isHexagonal()           ? CellPos{-step.y, step.x}
               : m_shape.axis == StaggerAxis::Y ? CellPos{-step.y, step.x + step.y}
                                                : CellPos{step.x - step.y, step.x};
    }
    return step;
}

CellPos Lattice::mirrored(CellPos step, Qt::Orientation way) const {
    const bool hasUprightAxes = isSquare() || m_shape.kind == GridKind::Oblique;
    const CellPos across = hasUprightAxes ? CellPos{-step.x, step.y} : CellPos{step.y, step.x};
    return way == Qt::Horizontal ? across : -across;
}

} // namespace tilewright
