#pragma once

#include "core/formats/features.h"
#include "core/model/map.h"

namespace tilewright::ldtk {

/// Both by a new project and by one that a level is saved back into.
Features alwaysHeld();
/// By the project that the map has just been written to.
Features alsoHeld(const Map& map, const QString& path);

} // namespace tilewright::ldtk
