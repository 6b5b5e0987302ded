#pragma once

#include "core/grid/cell_set.h"
#include "core/model/layer.h"

namespace tilewright::learn {

/// One tile of an example, or several that belong together, such as a tree.
struct Thing {
    QList<QList<Cell>> rows;
    /// The tile that counts as standing on the cell.
    CellPos anchor;

    CellSize size() const {
        return {static_cast<int>(rows.first().size()), static_cast<int>(rows.size())};
    }
    /// As a mirrored rule places it.
    Thing mirrored(Flips mirror) const;
    bool operator==(const Thing&) const = default;
};

struct Decoration {
    QList<Thing> things;
    /// For each cell that was asked about, the thing that stands on it, or -1.
    QList<int> standing;
    /// Whether it has a tile, which may be part of a thing that stands elsewhere.
    QList<bool> isCovered;
};

/// The cells of things that go on beyond `cells`, and so are no fit example.
CellSet cutThings(const CellGrid& tiles, const QList<CellPos>& cells, int step);
/// Whether `next`, which lies that way from `tile` on the map, lies so in their sheet too.
bool followsInSheet(Cell tile, Cell next, CellPos way);

/// Tiles belong together if each always has the other beside it, and they either lie so in their
/// sheet or come often. A layer's own cells are `step` of the map's apart.
Decoration findThings(const CellGrid& tiles, const QList<CellPos>& cells, int step);

} // namespace tilewright::learn
