#include "core/grid/shapes/boundary.h"

#include "core/grid/shapes/cell_shift.h"

#include <QPolygonF>
#include <QTransform>

namespace tilewright {
namespace {

const CellSet::Bits& bitsOrNone(const CellSet& cells, ChunkPos pos) {
    static const CellSet::Bits none{};
    const auto found = cells.chunks().find(pos);
    return found == cells.chunks().end() ? none : found->second;
}

void addLevelEdges(std::vector<BoundaryEdge>& edges, CellPos rowStart, std::uint64_t exposed) {
    while (exposed != 0) {
        const int from = std::countr_zero(exposed);
        const int to = from + std::countr_one(exposed >> from);
        edges.push_back({rowStart + CellPos{from, 0}, rowStart + CellPos{to, 0}});
        exposed = to == chunkSide ? 0 : exposed >> to << to;
    }
}

void addUprightEdges(std::vector<BoundaryEdge>& edges, CellPos origin,
                     const CellSet::Bits& exposed) {
    for (int y = 0; y < chunkSide; ++y) {
        const std::uint64_t starts = exposed[y] & ~(y > 0 ? exposed[y - 1] : 0);
        for (std::uint64_t rest = starts; rest != 0; rest &= rest - 1) {
            const int x = std::countr_zero(rest);
            int end = y + 1;
            while (end < chunkSide && (exposed[end] >> x & 1) != 0)
                ++end;
            edges.push_back({origin + CellPos{x, y}, origin + CellPos{x, end}});
        }
    }
}

void addChunkEdges(std::vector<BoundaryEdge>& edges, const CellSet& cells, ChunkPos pos,
                   const CellSet::Bits& bits) {
    const std::uint64_t top = bitsOrNone(cells, {pos.x, pos.y - 1}).back();
    const std::uint64_t bottom = bitsOrNone(cells, {pos.x, pos.y + 1}).front();
    const CellSet::Bits& left = bitsOrNone(cells, {pos.x - 1, pos.y});
    const CellSet::Bits& right = bitsOrNone(cells, {pos.x + 1, pos.y});
    CellSet::Bits west{};
    CellSet::Bits east{};
    for (int y = 0; y < chunkSide; ++y) {
        const std::uint64_t row = bits[y];
        addLevelEdges(edges, pos.origin() + CellPos{0, y}, row & ~(y > 0 ? bits[y - 1] : top));
        addLevelEdges(edges, pos.origin() + CellPos{0, y + 1},
                      row & ~(y + 1 < chunkSide ? bits[y + 1] : bottom));
        west[y] = row & ~(row << 1 | left[y] >> 63);
        east[y] = row & ~(row >> 1 | right[y] << 63);
    }
    addUprightEdges(edges, pos.origin(), west);
    addUprightEdges(edges, pos.origin() + CellPos{1, 0}, east);
}

} // namespace

std::optional<std::vector<BoundaryEdge>> boundaryOf(const CellSet& cells, CellRect view,
                                                    std::size_t most) {
    std::vector<BoundaryEdge> edges;
    const auto end = cells.chunks().upper_bound(ChunkPos::of({view.right(), view.bottom()}));
    for (auto it = cells.chunks().lower_bound(ChunkPos::of(view.topLeft())); it != end; ++it) {
        if (!it->first.cells().intersected(view).isEmpty())
            addChunkEdges(edges, cells, it->first, it->second);
        if (edges.size() > most)
            return std::nullopt;
    }
    return edges;
}

std::optional<QList<QLineF>> outlineLines(const Lattice& lattice, const CellSet& cells,
                                          CellRect view, std::size_t most) {
    QList<QLineF> lines;
    if (!lattice.shape().alternates()) {
        const auto edges = boundaryOf(cells, view, most);
        if (!edges)
            return std::nullopt;
        const QTransform toPixels = lattice.axialToPixels();
        for (const auto& [from, to] : *edges)
            lines.append(toPixels.map(QLineF(from.x, from.y, to.x, to.y)));
        return lines;
    }
    CellSet seen = cells;
    seen.intersect(view.grown(1));
    const std::span<const CellPos> sides = lattice.sides();
    const QPolygonF corners = lattice.outlineOf(CellPos()).translated(-lattice.centreOf({}));
    for (int side = 0; side < corners.size(); ++side) {
        CellSet exposed = seen;
        exposed.subtract(CellShift(lattice, -sides[side])(seen));
        exposed.intersect(view);
        if (std::cmp_greater(lines.size() + exposed.count(), most))
            return std::nullopt;
        const QLineF edge(corners[side], corners[(side + 1) % corners.size()]);
        exposed.forEach([&](CellPos pos) { lines.append(edge.translated(lattice.centreOf(pos))); });
    }
    return lines;
}

} // namespace tilewright
