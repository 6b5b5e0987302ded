#pragma once

#include "core/model/tile_sheet.h"

namespace tilewright::starter {

inline constexpr SheetId propSheetId{0};

/// A picture of one or more tiles in the built-in sheet of props.
struct Prop {
    TilePos origin;
    int columns = 1;
    int rows = 1;
    /// How many of its rows, from the bottom, block the way.
    int solidRows = 0;
    /// Stands for it in the plan of the sample island.
    char symbol = 0;
};

/// Null when no prop has this symbol.
const Prop* propWithSymbol(char symbol);

TileSheet propSheet();

} // namespace tilewright::starter
