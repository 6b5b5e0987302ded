#pragma once

#include "core/model/map.h"

namespace tilewright::rpgmaker {

// VX Ace, MV and MZ choose the plane for what is painted. These serve `Conventions`.

LayerId planeFor(const Map& map, Cell kind);
void placeOnPlanes(Map& map, const CellSet& cells, const Conventions::CellSource& valueAt,
                   const Placing& placing);

int quartersOfShadow(Cell shadow);
Cell shadowOfQuarters(int quarters);

} // namespace tilewright::rpgmaker
