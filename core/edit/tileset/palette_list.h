#pragma once

#include "core/base/task_part.h"
#include "core/model/map.h"

namespace tilewright {

// Each also erases what was painted with it, on locked and hidden layers too, and resolves the
// borders. After cancellation the map is half done, and must be thrown away.

[[nodiscard]] Result<void> removeTerrain(Map& map, TerrainId terrain, TaskPart task);
[[nodiscard]] Result<void> removeSheet(Map& map, SheetId sheet, TaskPart task);

} // namespace tilewright
