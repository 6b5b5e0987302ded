#pragma once

#include "core/model/tile_sheet.h"

namespace tilewright::tiled {

/// Keeps a sheet linked to its tileset file when it goes from the map at `from` to that at `to`.
/// `to` is empty for a map that has no file yet.
void moveSheetLink(TileSheet& sheet, const QString& from, const QString& to);

} // namespace tilewright::tiled
