#pragma once

#include "core/grid/shapes/figures.h"
#include "core/tools/paint/inking.h"

namespace tilewright {

/// What one stroke leaves along its path: the brush's dabs, or whole stamps side by side.
class BrushTip {
public:
    /// Nothing is marked far outside `bounds`.
    BrushTip(const Ink& ink, Brush brush, CellPos start, CellRect bounds);
    /// From now on covers only this share of the cells. Stamps stay whole: none overlaps another,
    /// or a cell that `isFree` denies.
    void scatter(double share, std::uint32_t seed, std::function<bool(CellPos)> isFree);

    /// The cells that the tip is over.
    CellSet reachAt(CellPos pos) const;
    std::vector<Mark> marksAlong(CellPos from, CellPos to);

private:
    CellPos stampOriginAt(CellPos pos) const;
    std::vector<Mark> scatteredOver(const CellSet& swept);

    Brush m_brush;
    Contact m_contact;
    CellRect m_bounds;
    CellSize m_stampSize{1, 1};
    /// Empty unless the ink is a pattern.
    CellSet m_stampCells;
    CellPos m_origin;
    std::optional<double> m_share;
    std::uint32_t m_seed = 0;
    std::function<bool(CellPos)> m_isFree;
    CellSet m_taken;
};

/// Terrain joins only along sides, so its thin lines must not step diagonally.
Contact contactFor(const Ink& ink);

} // namespace tilewright
