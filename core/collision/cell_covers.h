#pragma once

#include "core/base/cell_geometry.h"
#include "core/collision/edge_rings.h"

#include <QHash>
#include <QSize>

#include <array>

namespace tilewright {

/// Numbers each way in which a cell is covered. A map has few, however large it is, so polygons
/// are clipped once for each and the rest is a matter of cancelling the sides that cells share.
class CellCovers {
public:
    using Id = int;
    static constexpr Id nothing = 0;
    static constexpr Id everything = 1;
    /// Top, right, bottom and left.
    using Neighbours = std::array<Id, 4>;

    explicit CellCovers(QSize cell);

    /// The part of `rings` that lies in the cell at the origin.
    Id add(const Rings& rings);
    Id united(Id first, Id second);
    /// Adds the edges of a cell's cover that no neighbour's continues.
    void addEdges(std::vector<UnitEdge>& edges, CellPos pos, Id id, const Neighbours& around) const;

private:
    struct Span {
        qint64 from = 0;
        qint64 to = 0;
    };
    struct Cover {
        Rings rings;
        std::vector<UnitEdge> inner;
        /// In rising order.
        std::array<std::vector<Span>, 4> sides;
    };

    void sortEdge(Cover& cover, UnitEdge edge) const;
    UnitEdge edgeAlong(int side, Span span) const;

    QRectF m_box;
    UnitPoint m_size;
    std::vector<Cover> m_covers;
    QHash<std::pair<Id, Id>, Id> m_unions;
};

} // namespace tilewright
