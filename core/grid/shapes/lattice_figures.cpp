#include "core/grid/shapes/lattice_figures.h"

#include "core/grid/shapes/cell_shift.h"

#include <QPainterPath>
#include <QTransform>

namespace tilewright {
namespace {

/// The side that leads nearest to the end of `way`, from where the steps so far have `reached`.
CellPos nextSideAlong(const Lattice& lattice, CellPos way, CellPos reached) {
    return std::ranges::min(lattice.sides(), {}, [&](CellPos side) {
        const CellPos next = reached + side;
        return std::pair(lattice.lengthOf(way - next),
                         std::abs(1LL * next.x * way.y - 1LL * next.y * way.x));
    });
}

/// Around cell (0, 0).
CellSet hexagonDab(const Lattice& lattice, Brush brush) {
    if (brush.shape == BrushShape::Square)
        return brush.cellsAt({});
    const CellPos first = lattice.sides()[1];
    const CellPos second = lattice.sides()[2];
    const int least = -(brush.size - 1) / 2;
    const int most = brush.size / 2;
    CellSet dab;
    for (int a = least; a <= most; ++a) {
        for (int b = std::max(least, least - a); b <= std::min(most, most - a); ++b)
            dab.add(lattice.moved({}, {a * first.x + b * second.x, a * first.y + b * second.y}));
    }
    return dab;
}

} // namespace

std::vector<CellPos> cellsAlongLine(const Lattice& lattice, CellPos from, CellPos to,
                                    Contact contact) {
    const CellPos way = lattice.stepBetween(from, to);
    std::vector<CellPos> path{{}};
    if (!lattice.shape().isHexagonal())
        path = cellsAlongLine({}, way, contact);
    while (path.back() != way)
        path.push_back(path.back() + nextSideAlong(lattice, way, path.back()));
    for (CellPos& pos : path)
        pos = lattice.moved(from, pos);
    return path;
}

CellPos straightenedEnd(const Lattice& lattice, CellPos from, CellPos to) {
    const CellPos way = lattice.stepBetween(from, to);
    if (!lattice.shape().isHexagonal())
        return lattice.moved(from, straightenedEnd({}, way));
    const CellPos side = nextSideAlong(lattice, way, {});
    const int length = lattice.lengthOf(way);
    return lattice.moved(from, {side.x * length, side.y * length});
}

CellSet cellsUnderBrush(const Lattice& lattice, Brush brush, const std::vector<CellPos>& path) {
    if (!lattice.shape().alternates() || brush.size == 1)
        return brush.cellsAlong(path);
    const CellSet dab = lattice.shape().isHexagonal()
                            ? hexagonDab(lattice, brush)
                            : cellsOfAxial(brush.cellsAt(lattice.axialOf({})), lattice);
    CellSet swept;
    for (const CellPos pos : path)
        swept.unite(CellShift(lattice, lattice.stepBetween({}, pos))(dab));
    return swept;
}

FigureBox::FigureBox(const Lattice& lattice, CellPos from, CellPos to)
    : m_lattice(lattice),
      m_numbering(lattice.shape().isHexagonal() ? Lattice(lattice.tileSize()) : lattice),
      m_from(m_numbering.axialOf(from)),
      m_to(m_numbering.axialOf(to)),
      m_box(CellRect::spanning(m_from, m_to)) {}

CellPos FigureBox::squaredCorner() const {
    return m_numbering.cellOfAxial(tilewright::squaredCorner(m_from, m_to));
}

CellRect FigureBox::around(CellRect cells) const {
    const auto corner = [&](int x, int y) { return m_numbering.axialOf({x, y}); };
    return CellRect::spanning(corner(cells.x, cells.y),
                              corner(cells.right() - 1, cells.bottom() - 1))
        .united(CellRect::spanning(corner(cells.right() - 1, cells.y),
                                   corner(cells.x, cells.bottom() - 1)))
        .grown(m_numbering.shape().alternates() ? 1 : 0);
}

CellSet FigureBox::cellsOf(const CellSet& figure, CellRect clip) const {
    CellSet cells = cellsOfAxial(figure, m_numbering);
    cells.intersect(clip);
    return cells;
}

CellSet FigureBox::rectangle(bool filled, CellRect clip) const {
    return cellsOf(filled ? CellSet(m_box.intersected(around(clip)))
                          : rectangleOutline(m_box, around(clip)),
                   clip);
}

CellSet FigureBox::ellipse(bool filled, Contact contact, CellRect clip) const {
    if (m_lattice.shape().isHexagonal())
        return filled ? hexagonEllipse(clip) : rimOfHexagons(hexagonEllipse(clip.grown(1)), clip);
    return cellsOf(filled ? filledEllipse(m_box, around(clip))
                          : ellipseOutline(m_box, contact, around(clip)),
                   clip);
}

CellSet FigureBox::hexagonEllipse(CellRect clip) const {
    const QRectF box = m_lattice.pixelsOf(m_box);
    CellSet cells;
    CellSet(m_box.intersected(clip)).forEach([&](CellPos pos) {
        const QPointF away = m_lattice.centreOf(pos) - box.center();
        if (std::hypot(away.x() / box.width(), away.y() / box.height()) <= 0.47)
            cells.add(pos);
    });
    return cells;
}

CellSet FigureBox::rimOfHexagons(CellSet filled, CellRect clip) const {
    CellSet outside = withNeighbours(filled, m_lattice);
    outside.subtract(filled);
    filled.intersect(withNeighbours(outside, m_lattice));
    filled.intersect(clip);
    return filled;
}

QPolygonF FigureBox::rectangleGuide() const {
    if (m_lattice.shape().isHexagonal()) {
        QPolygonF outline = m_lattice.outlineOf(m_box);
        return outline << outline.value(0);
    }
    return m_lattice.axialToPixels().map(
        QPolygonF(QRectF(m_box.x, m_box.y, m_box.width, m_box.height)));
}

QPolygonF FigureBox::ellipseGuide() const {
    QPainterPath path;
    if (m_lattice.shape().isHexagonal()) {
        path.addEllipse(m_lattice.pixelsOf(m_box));
        return path.toFillPolygon();
    }
    path.addEllipse(QRectF(m_box.x, m_box.y, m_box.width, m_box.height));
    return path.toFillPolygon(m_lattice.axialToPixels());
}

} // namespace tilewright
