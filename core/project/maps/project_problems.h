#pragma once

#include "core/project/map_problems.h"
#include "core/project/maps/project_store.h"

namespace tilewright {

/// The `mapProblems` of every map, and maps that cannot be read or overlap, and links that lead
/// nowhere. What several maps share is listed once. It fails only when cancelled.
[[nodiscard]] Result<QList<Problem>> projectProblems(ProjectStore& store, Task& task);

} // namespace tilewright
