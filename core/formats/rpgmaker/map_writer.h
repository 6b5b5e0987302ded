#pragma once

#include "core/base/task.h"
#include "core/model/map.h"

namespace tilewright::rpgmaker {

/// Writes a map that came from RPG Maker as one file of that maker. Replacing the very file that
/// it was read from first leaves a backup of that, unless there is one. Edits of
/// passability go to the project's list of tilesets.
[[nodiscard]] Result<void> rewriteMakerMap(const Map& map, const QString& path, Task& task);

/// The bytes that it would write there.
[[nodiscard]] Result<QByteArray> makerMapBytes(const Map& map, const QString& path, Task& task);

/// The scroll type that makes a map loop as `outside` says.
int scrollTypeOf(Outside outside);

} // namespace tilewright::rpgmaker
