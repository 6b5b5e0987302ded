#pragma once

#include "core/base/cell_geometry.h"
#include "core/base/limits.h"

#include <QRect>

#include <cmath>

namespace tilewright {

/// How cells lie in a picture: the one place that turns them into pixels and back.
/// They are drawn row by row, which is the order in which tiles larger than a cell overlap.
class Lattice {
public:
    constexpr explicit Lattice(QSize cellPixels) : m_cell(cellPixels) {}

    /// A cell's top left.
    constexpr QPoint originOf(CellPos pos) const {
        return {pos.x * m_cell.width(), pos.y * m_cell.height()};
    }
    /// The same for cells so far out that their pixels may not fit an `int`.
    constexpr QPointF distanceTo(CellPos pos) const {
        return {1.0 * pos.x * m_cell.width(), 1.0 * pos.y * m_cell.height()};
    }
    constexpr QRect pixelsOf(CellRect cells) const {
        return {originOf(cells.topLeft()),
                QSize(cells.width * m_cell.width(), cells.height * m_cell.height())};
    }
    /// From a cell's top left to that of the dual-grid tile centred there.
    constexpr QPoint dualGridOffset() const { return {-m_cell.width() / 2, -m_cell.height() / 2}; }

    /// The cell under a point, which may lie outside any map.
    CellPos cellAt(QPointF pixel) const {
        const auto along = [](double position, int side) {
            constexpr double farOutside = 64.0 * limits::mapSide;
            return static_cast<int>(std::floor(qBound(-farOutside, position / side, farOutside)));
        };
        return {along(pixel.x(), m_cell.width()), along(pixel.y(), m_cell.height())};
    }
    /// The cells that any of these pixels belong to.
    CellRect cellsIn(QRect pixels) const {
        return CellRect::spanning(cellAt(pixels.topLeft()), cellAt(pixels.bottomRight()));
    }
    /// How many cells a distance in pixels can cross, whichever way it goes.
    constexpr int cellsWithin(int pixels) const {
        const int shorterSide = std::min(m_cell.width(), m_cell.height());
        return (pixels + shorterSide - 1) / shorterSide;
    }

private:
    QSize m_cell;
};

} // namespace tilewright
