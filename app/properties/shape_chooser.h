#pragma once

#include "app/state/shell.h"

namespace tilewright {

/// The cell of a selection of just one, or else the one under the pointer.
std::optional<CellPos> cellOfInterest(const MapSession& session);

/// Pops up the shapes of a cell of the current layer at a point of the screen. Each is tried on
/// the canvas, and the one chosen is pinned. Says why not, if the cell has no shapes to choose
/// from.
void chooseShape(Shell& shell, MapSession& session, CellPos cell, QPoint where);

} // namespace tilewright
