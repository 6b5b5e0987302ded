#pragma once

#include "core/formats/format.h"
#include "core/formats/project_format.h"

namespace tilewright::ldtk {

/// Writes a new LDtk 1.5.3 project of one level, and its atlases beside it.
[[nodiscard]] Result<void> exportProject(const Map& map, const QString& path,
                                         const ExportOptions& options, Task& task);

/// The same with a level for each map. Those that are in no world are put in a row beneath it.
/// `task` gets the warnings, and `whole` the progress.
[[nodiscard]] Result<void> exportLevels(const tilewright::Project& project, MapSource& maps,
                                        const ExportTarget& target, Task& task, Task& whole);

/// Whether the file is as `exportProject` left it, told by its first bytes.
bool isOwnExport(const QString& path);

} // namespace tilewright::ldtk
