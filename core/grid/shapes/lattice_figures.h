#pragma once

#include "core/grid/lattice.h"
#include "core/grid/shapes/figures.h"

#include <QPolygonF>

namespace tilewright {

// The figures of `figures.h` on any grid. On a staggered one they are those of an isometric one.

/// On hexagons every step crosses a side, whatever the contact.
std::vector<CellPos> cellsAlongLine(const Lattice& lattice, CellPos from, CellPos to,
                                    Contact contact);
CellPos straightenedEnd(const Lattice& lattice, CellPos from, CellPos to);

/// A dab on every cell of `path`. On hexagons a round brush is a hexagon.
CellSet cellsUnderBrush(const Lattice& lattice, Brush brush, const std::vector<CellPos>& path);

/// The rectangle that two cells span: along the cells' sides, or on hexagons along the picture's.
class FigureBox {
public:
    FigureBox(const Lattice& lattice, CellPos from, CellPos to);

    CellSize size() const { return m_box.size(); }
    CellPos firstCell() const { return m_numbering.cellOfAxial(m_box.topLeft()); }
    /// The corner nearest to `to` that makes it a square.
    CellPos squaredCorner() const;
    /// No fewer than its cells in `clip`.
    long long weight(CellRect clip) const { return m_box.intersected(around(clip)).size().area(); }

    CellSet rectangle(bool filled, CellRect clip) const;
    CellSet ellipse(bool filled, Contact contact, CellRect clip) const;
    /// Closed lines in pixels.
    QPolygonF rectangleGuide() const;
    QPolygonF ellipseGuide() const;

private:
    CellRect around(CellRect cells) const;
    CellSet cellsOf(const CellSet& figure, CellRect clip) const;
    CellSet hexagonEllipse(CellRect clip) const;
    CellSet rimOfHexagons(CellSet filled, CellRect clip) const;

    Lattice m_lattice;
    /// Its axial coordinates are those of the box.
    Lattice m_numbering;
    CellPos m_from;
    CellPos m_to;
    CellRect m_box;
};

} // namespace tilewright
