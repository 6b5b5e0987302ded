#pragma once

#include "core/formats/ldtk/exporting/project.h"

namespace tilewright::ldtk {

/// All levels of a project have the same layers and definitions. This gives a map to write those
/// from, and fills in each level's `layers`.
///
/// Layers that are alike in name, kind, style and rules become one. Each holds one of every cell
/// that it has in any level, or the objects of all levels. Their numbers must be those of
/// `tileset`.
RulePlan commonLayersOf(QList<Level>& levels, const Tileset& tileset);

} // namespace tilewright::ldtk
