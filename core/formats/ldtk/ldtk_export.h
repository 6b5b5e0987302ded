#pragma once

#include "core/formats/format.h"

namespace tilewright {

/// Writes an LDtk 1.5.3 project of one level, and one atlas beside it.
[[nodiscard]] Result<void> exportLdtk(const Map& map, const QString& path,
                                      const ExportOptions& options, Task& task);

} // namespace tilewright
