#pragma once

#include "core/base/task.h"

namespace tilewright {

inline constexpr QLatin1String fileOfSampleWorld("Island.twproject");

/// Writes a project to `path`, and its maps and tileset beside it: an island in six maps, and a
/// cave beneath. Their doors lead to each other.
[[nodiscard]] Result<void> writeSampleWorld(const QString& path, Task& task);

} // namespace tilewright
