#pragma once

#include "core/model/map.h"

#include <QBitArray>

namespace tilewright::learn {

/// A probe whose `Wanted` is told by its place in `ClueTable::wanted()`.
struct Clue {
    CellPos at;
    int wanted = 0;
    bool negated = false;

    int reach() const { return std::max(std::abs(at.x), std::abs(at.y)); }
    bool operator==(const Clue&) const = default;
};

/// What rules would see around each cell of an example. A `QBitArray` has a bit for each of those.
class ClueTable {
public:
    /// `outside` is what lies beyond the map. The cells are `step` of the map's apart.
    ClueTable(const Map& map, LayerId watched, const QList<CellPos>& cells, int step,
              std::optional<TerrainId> outside);

    /// What is to be seen there: terrains, the commonest tiles, groups, and last anything.
    const QList<Wanted>& wanted() const { return m_wanted; }
    /// In the layer's own cells.
    const QList<CellPos>& cells() const { return m_cells; }
    QBitArray all() const { return QBitArray(m_cells.size(), true); }
    QBitArray passing(Clue clue) const;
    QBitArray passing(const QList<Clue>& clues) const;
    /// Every clue that is not negated, nearest first.
    QList<Clue> clues() const;

private:
    static qsizetype indexOf(Clue clue);

    QList<Wanted> m_wanted;
    QList<CellPos> m_cells;
    QList<QBitArray> m_holding;
};

} // namespace tilewright::learn
