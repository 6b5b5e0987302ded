#pragma once

#include "core/formats/exporting/export_atlas.h"

namespace tilewright::tiled {

/// The terrain set with which Tiled's brush paints a terrain's atlas.
QJsonObject wangSetOf(const ExportAtlas& atlas);

} // namespace tilewright::tiled
