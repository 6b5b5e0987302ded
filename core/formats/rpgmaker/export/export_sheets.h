#pragma once

#include "core/formats/rpgmaker/export/export_plan.h"

#include <QImage>

namespace tilewright::rpgmaker {

/// The images that a plan needs, in the maker's layouts, by their place among a tileset's images.
/// Terrains that the map does not use are left out of `plan` if their art cannot be read.
[[nodiscard]] Result<QMap<int, QImage>> drawSheets(const Map& map, ExportPlan& plan, Maker maker,
                                                   int tileSide);

} // namespace tilewright::rpgmaker
