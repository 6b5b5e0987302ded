#pragma once

#include "core/formats/godot/scene_values.h"
#include "core/grid/lattice.h"

namespace tilewright::godot {

/// How one version of Godot is told a lattice. Cells keep their numbers.
struct CellLayout {
    static CellLayout of(const Lattice& lattice, int version);

    /// Of Godot 3's tile map or Godot 4's tile set, in order.
    Entries settings;
    /// Where the node must be for its cells to lie where we draw them.
    QPointF position;
};

} // namespace tilewright::godot
