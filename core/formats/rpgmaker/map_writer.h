#pragma once

#include "core/base/task.h"
#include "core/model/map.h"

namespace tilewright::rpgmaker {

/// Writes a map that came from RPG Maker as one file of that maker. Replacing the very file that
/// it was read from first leaves a backup of that, unless there is one.
[[nodiscard]] Result<void> rewriteMakerMap(const Map& map, const QString& path, Task& task);

QString backupPath(const QString& path);

/// The scroll type that makes a map loop as `outside` says.
int scrollTypeOf(Outside outside);

} // namespace tilewright::rpgmaker
