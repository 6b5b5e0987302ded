#pragma once

#include "core/document/history.h"
#include "core/tools/paint/ink.h"
#include "core/tools/paint/overlap.h"

namespace tilewright {

/// What a gesture covers, and where a stamp's top left lies within it.
struct Mark {
    CellSet cells;
    CellPos origin;
};

/// Mirrors marks about the middle of `frame`.
struct Symmetry {
    bool horizontal = false;
    bool vertical = false;
    CellRect frame;
    GridShape grid{};
};

/// What the map's conventions need to choose the layers for a gesture; see `Placing`.
struct LayerChoosing {
    Map before;
    CellPos start;
    bool floods = false;
};

/// Puts an ink on one layer. A value, so that a worker can take it along.
struct Inking {
    LayerId layer = noLayer;
    Ink ink = Ink::eraser();
    Selection selection;
    Symmetry symmetry;
    /// Nothing is reshaped; the shapes touched are pinned.
    bool pin = false;
    /// Set while the ink is props that may overlap.
    std::optional<Overlapping> overlapping;
    /// Set while the map's conventions choose. `layer` is then the ink's own.
    std::optional<LayerChoosing> choosing;

    void apply(Map& map, const Mark& mark) const;
    /// Whether none of `cells` or their mirror images can be painted for the selection.
    bool missesSelection(const CellSet& cells) const;
    /// `cells` and their mirror images.
    CellSet withImages(CellSet cells) const;
};

} // namespace tilewright
