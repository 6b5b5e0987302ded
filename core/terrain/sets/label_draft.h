#pragma once

#include "core/grid/cell_set.h"
#include "core/terrain/sets/label_table.h"

#include <map>

namespace tilewright {

/// What a brush does to a set's labels.
struct SetStroke {
    CellSet cells;
    /// 0 when the cells have been emptied.
    Label color = 0;
    /// If not 0, only the places that have this colour get the new one.
    Label replaced = 0;
};

struct RowByRow {
    bool operator()(CellPos a, CellPos b) const { return a.y != b.y ? a.y < b.y : a.x < b.x; }
};

/// A layer's labels while a stroke is matched. A cell whose pattern has a tile is given it at
/// once, and the others wait here.
class LabelDraft {
public:
    /// Whether a colour needs a border towards cells that have no tile of the set.
    using NeedsBorder = std::function<bool(Label)>;

    /// Sets the stroke's labels. All the arguments must outlive the draft.
    LabelDraft(const Map& map, CellGrid& grid, const LabelTable& table, const SetStroke& stroke,
               NeedsBorder needsBorder);

    const Map& map() const { return m_map; }
    const LabelTable& table() const { return m_table; }
    const SetStroke& stroke() const { return m_stroke; }
    bool needsBorder(Label label) const { return label != 0 && m_needsBorder(label); }

    /// The cells whose patterns have no tile.
    const std::map<CellPos, Pattern, RowByRow>& unmatched() const { return m_unmatched; }
    /// Whether a cell has, and is due, no tile of the set.
    bool isBlank(CellPos pos) const;
    /// A blank cell has the labels of its neighbours.
    Pattern patternAt(CellPos pos) const;
    /// The places of a cell that the stroke has coloured.
    PlaceMask strokePlaces(CellPos pos) const;
    bool mustShowColor(CellPos pos) const;

    /// A cell that has the pattern that it had before the stroke has the same tile again.
    void setPattern(CellPos pos, const Pattern& pattern);
    void setBlank(CellPos pos);
    /// Gives each unmatched cell the tile that comes nearest, of those without other colours.
    void settleForNearest();

private:
    void fillInside(const CellSet& inside);
    void relabel(CellPos pos);
    PlaceMask placesClaimedBy(CellPos pos) const;
    bool isJoinedTo(std::optional<CellPos> pos) const;
    const LabelTable::Combination* nearestTo(const Pattern& wanted, bool mustShowColor) const;
    int mismatch(const Pattern& one, const Pattern& other) const;

    const Map& m_map;
    CellGrid& m_grid;
    const CellGrid m_before;
    const LabelTable& m_table;
    const SetStroke& m_stroke;
    NeedsBorder m_needsBorder;
    std::map<CellPos, Pattern, RowByRow> m_unmatched;
};

} // namespace tilewright
