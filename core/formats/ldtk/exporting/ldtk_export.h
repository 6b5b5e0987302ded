#pragma once

#include "core/formats/format.h"

namespace tilewright::ldtk {

/// Writes a new LDtk 1.5.3 project of one level, and its atlases beside it.
[[nodiscard]] Result<void> exportProject(const Map& map, const QString& path,
                                         const ExportOptions& options, Task& task);

/// Whether the file is as `exportProject` left it, told by its first bytes.
bool isOwnExport(const QString& path);

} // namespace tilewright::ldtk
