#pragma once

#include "core/model/map.h"

namespace tilewright::tiled {

// What a map has kept of its Tiled file without understanding it.

/// Names for the warnings of other formats: of what would show in a picture, and of the rest.
QStringList nameKeptLooks(const Map& map);
QStringList nameKeptData(const Map& map);

} // namespace tilewright::tiled
