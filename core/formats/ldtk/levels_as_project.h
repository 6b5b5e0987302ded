#pragma once

#include "core/formats/project_format.h"

namespace tilewright::ldtk {

/// All levels of all its worlds, each in its place.
[[nodiscard]] Result<tilewright::Project> readLevels(const QString& path, Task& task);
/// Writes their places, floors and order back.
[[nodiscard]] Result<void> saveLevels(const tilewright::Project& project, Task& task);

/// Whether it is an LDtk project with just the levels that its file has.
bool hasOnlyItsLevels(const tilewright::Project& project);
/// Copies such a project, with all that no map holds, and with the levels as the editor has them.
[[nodiscard]] Result<void> copyLevels(const tilewright::Project& project, MapSource& maps,
                                      const QString& path, Task& task);

} // namespace tilewright::ldtk
