#pragma once

#include "core/grid/shapes/lattice_figures.h"
#include "core/tools/paint/inking.h"

namespace tilewright {

/// How the scatter brush thins out what it paints.
struct Scattering {
    /// Of the cells that it sweeps.
    double share = 1;
    /// The least number of cells between two things.
    int spacing = 0;
    std::uint32_t seed = 0;
    /// Whether something stands on a cell already.
    std::function<bool(CellPos)> isTaken;
    Selection selection;
};

/// What one stroke leaves along its path: the brush's dabs, or whole stamps side by side.
class BrushTip {
public:
    /// Nothing is marked far outside the map.
    BrushTip(const Ink& ink, Brush brush, CellPos start, const Map& map);
    /// From now on stamps stay whole: none overlaps another, a taken cell or the selection's edge.
    void scatter(Scattering scattering) { m_scattering = std::move(scattering); }

    /// The cells that the tip is over.
    CellSet reachAt(CellPos pos) const;
    std::vector<Mark> marksAlong(CellPos from, CellPos to);

private:
    CellPos stampOriginAt(CellPos pos) const;
    CellSet stampCellsAt(CellPos origin) const;
    bool hasRoomFor(const CellSet& cells) const;
    std::vector<Mark> scatteredOver(const CellSet& swept);

    Ink m_ink;
    Brush m_brush;
    Contact m_contact;
    CellRect m_bounds;
    Lattice m_lattice;
    CellSize m_stampSize{1, 1};
    CellPos m_origin;
    std::optional<Scattering> m_scattering;
    CellSet m_taken;
};

/// Terrain joins only along sides, so its thin lines must not step diagonally.
Contact contactFor(const Ink& ink);

} // namespace tilewright
