#pragma once

#include "core/grid/lattice.h"
#include "core/grid/shapes/reorient.h"

namespace tilewright {

/// Takes one cell to another, and all the rest along so that figures keep their shape. Where rows
/// or columns alternate, the odd ones may go a cell farther than the even ones.
class CellShift {
public:
    /// `source` and `target` may differ only in which lines are shifted.
    CellShift(GridShape source, CellPos from, GridShape target, CellPos to);
    CellShift(const Lattice& lattice, CellPos step)
        : CellShift(lattice.shape(), {}, lattice.shape(), lattice.moved({}, step)) {}

    /// Cells that all go equally far.
    struct Part {
        CellSet cells;
        CellPos offset;
    };

    CellPos operator()(CellPos pos) const { return pos + m_offsets[lineOf(pos) & 1]; }
    CellSet operator()(const CellSet& cells) const;
    /// The cell that goes to `pos`.
    CellPos sourceOf(CellPos pos) const { return pos - m_offsets[lineOf(pos - m_offsets[0]) & 1]; }
    std::vector<Part> partsOf(const CellSet& cells) const;

private:
    int lineOf(CellPos pos) const { return m_axis == StaggerAxis::Y ? pos.y : pos.x; }

    StaggerAxis m_axis;
    std::array<CellPos, 2> m_offsets;
};

/// Whether columns run across the picture and rows down it, so that `turned` blocks look turned.
constexpr bool isUpright(const GridShape& grid) {
    return grid.isSquare() || grid.kind == GridKind::Oblique;
}

/// Flips as the picture shows them, and turns by one side of a cell: 60 degrees on hexagons.
CellPos turnedStep(CellPos step, const Lattice& lattice, Turn turn);

/// The same for cells, about the middle of `frame` or as near to it as the grid allows.
class CellTurn {
public:
    CellTurn(const Lattice& lattice, CellRect frame, Turn turn);

    CellPos operator()(CellPos pos) const;
    CellSet operator()(const CellSet& cells) const;
    /// Where a point of the picture goes.
    QPointF operator()(QPointF pixel) const;

private:
    Lattice m_lattice;
    Turn m_turn;
    CellPos m_shift;
};

/// How far a step leads in the picture.
inline QPointF pixelsOfStep(const Lattice& lattice, CellPos step) {
    return lattice.distanceTo(lattice.moved({}, step));
}

/// `cells` and those that any of `steps` lead to from them.
CellSet grownBy(const CellSet& cells, const Lattice& lattice, std::span<const CellPos> steps);
/// `cells` and all that touch them.
CellSet withNeighbours(const CellSet& cells, const Lattice& lattice);

CellSet axialOf(const CellSet& cells, const Lattice& lattice);
CellSet cellsOfAxial(const CellSet& axial, const Lattice& lattice);

} // namespace tilewright
