#include "core/collision/cell_covers.h"

#include "core/collision/polygons.h"

#include <algorithm>

namespace tilewright {

CellCovers::CellCovers(QSize cell)
    : m_box({}, cell),
      m_size{qint64{cell.height()} * unitsPerPixel, qint64{cell.width()} * unitsPerPixel},
      m_covers(1) {
    add({m_box});
}

CellCovers::Id CellCovers::add(const Rings& rings) {
    Cover cover{intersectionOf(rings, {m_box})};
    if (cover.rings.isEmpty())
        return nothing;
    double area = 0;
    for (const QPolygonF& ring : std::as_const(cover.rings)) {
        area += signedArea(ring);
        const auto unitsAt = [&ring](qsizetype index) {
            const QPointF point = ring[index % ring.size()] * unitsPerPixel;
            return UnitPoint{qRound64(point.y()), qRound64(point.x())};
        };
        for (qsizetype index = 0; index < ring.size(); ++index)
            sortEdge(cover, {unitsAt(index), unitsAt(index + 1)});
    }
    if (m_covers.size() > everything && area == m_box.width() * m_box.height())
        return everything;
    for (std::vector<Span>& side : cover.sides)
        std::ranges::sort(side, {}, &Span::from);
    m_covers.push_back(std::move(cover));
    return static_cast<Id>(m_covers.size() - 1);
}

CellCovers::Id CellCovers::united(Id first, Id second) {
    if (first == nothing || first == second || second == everything)
        return second;
    if (first == everything)
        return first;
    if (!m_unions.contains({first, second}))
        m_unions.insert({first, second}, add(m_covers[first].rings + m_covers[second].rings));
    return m_unions.value({first, second});
}

void CellCovers::addEdges(std::vector<UnitEdge>& edges, CellPos pos, Id id,
                          const Neighbours& around) const {
    const UnitPoint origin{pos.y * m_size.y, pos.x * m_size.x};
    const auto add = [&](UnitEdge edge) {
        edges.push_back({edge.from + origin, edge.to + origin});
    };
    std::ranges::for_each(m_covers[id].inner, add);
    for (int side = 0; side < 4; ++side) {
        for (Span rest : m_covers[id].sides[side]) {
            for (const Span shared : m_covers[around[side]].sides[side ^ 2]) {
                if (shared.to <= rest.from || shared.from >= rest.to)
                    continue;
                if (shared.from > rest.from)
                    add(edgeAlong(side, {rest.from, shared.from}));
                rest.from = shared.to;
            }
            if (rest.from < rest.to)
                add(edgeAlong(side, rest));
        }
    }
}

void CellCovers::sortEdge(Cover& cover, UnitEdge edge) const {
    for (int side = 0; side < 4; ++side) {
        const auto [from, to] = side % 2 == 0 ? std::minmax(edge.from.x, edge.to.x)
                                              : std::minmax(edge.from.y, edge.to.y);
        if (edgeAlong(side, {from, to}) == edge) {
            cover.sides[side].push_back({from, to});
            return;
        }
    }
    cover.inner.push_back(edge);
}

UnitEdge CellCovers::edgeAlong(int side, Span span) const {
    switch (side) {
    case 0:
        return {{0, span.from}, {0, span.to}};
    case 1:
        return {{span.from, m_size.x}, {span.to, m_size.x}};
    case 2:
        return {{m_size.y, span.to}, {m_size.y, span.from}};
    default:
        return {{span.to, 0}, {span.from, 0}};
    }
}

} // namespace tilewright
