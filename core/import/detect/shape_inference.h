#pragma once

#include "core/art/sheet_layout.h"

#include <QImage>

namespace tilewright {

/// Our best guess at which tile shows which shape in a sheet that follows no known layout. It
/// gives each shape at most one tile, from the first `largestLayoutSide` columns and rows.
/// The sheet is as `loadImage` gives it.
SheetLayout inferLayout(const QImage& sheet, const SheetGrid& grid, Family family);

} // namespace tilewright
