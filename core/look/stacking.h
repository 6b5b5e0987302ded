#pragma once

#include "core/look/shown_tile.h"
#include "core/model/tileset.h"

#include <QVarLengthArray>

#include <vector>

namespace tilewright {

/// The four cells around a point of the grid, in the order of `autotile::quarters`.
using CellsAtPoint = std::array<Cell, 4>;
/// A cell in the middle of its neighbours, row by row.
using CellsAround = std::array<Cell, 9>;
/// Bottom first.
using TileStack = QVarLengthArray<ShownTile, 9>;

/// Which terrain lies on which where several touch. It is all decided among the four cells around
/// a point, so cell terrains and dual-grid ones agree. The tileset must outlive it.
class Stacking {
public:
    explicit Stacking(const Tileset& tileset);

    bool isDualGrid(Cell cell) const { return entryOf(cell).isDualGrid; }
    bool meets(Cell cell) const { return entryOf(cell).level != 0; }

    /// The dual-grid tiles centred on a point.
    TileStack cornerTiles(const CellsAtPoint& cells) const;
    /// The lower terrains that show through these quarters of the middle cell, which must meet.
    TileStack terrainsBeneath(const CellsAround& cells, QuarterBits seenThrough) const;

    /// The cells at the corner of the middle one that this quarter touches.
    static CellsAtPoint cellsAtCorner(const CellsAround& cells, int quarter) {
        const int first = quarter / 2 * 3 + quarter % 2;
        return {cells[first], cells[first + 1], cells[first + 3], cells[first + 4]};
    }

private:
    struct Entry {
        const Terrain* terrain = nullptr;
        /// As `Tileset::levelOf` gives it.
        int level = 0;
        bool isDualGrid = false;
    };

    const Entry& entryOf(Cell cell) const {
        const std::size_t index = (cell.bits() ^ Cell::terrainFlag) >> 16;
        return m_entries[std::min(index, m_entries.size() - 1)];
    }
    QuarterBits filledBy(const Entry& entry, const CellsAtPoint& cells) const;
    bool liesUnderCellTerrain(const Entry& entry, const CellsAtPoint& cells) const;
    ShownTile cornerTile(const Entry& entry, const CellsAtPoint& cells) const;

    /// By terrain id, and a last one for every other cell.
    std::vector<Entry> m_entries;
};

/// The neighbourhood of a cell that is surrounded but for `fill` at the corner that this quarter
/// touches.
autotile::Mask maskShowing(QuarterBits fill, int quarter);
/// The dual-grid tile that fills these quarters.
int cornerShapeOf(QuarterBits fill);

} // namespace tilewright
