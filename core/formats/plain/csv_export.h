#pragma once

#include "core/formats/format.h"

namespace tilewright {

/// Writes the bottom grid layer to `path`, and the other planes and one atlas beside it.
[[nodiscard]] Result<void> exportCsv(const Map& map, const QString& path,
                                     const ExportOptions& options, Task& task);

} // namespace tilewright
