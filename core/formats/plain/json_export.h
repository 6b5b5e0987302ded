#pragma once

#include "core/formats/format.h"

namespace tilewright {

/// Writes what resources/schemas/map-export.schema.json describes, and one atlas beside it.
[[nodiscard]] Result<void> exportJson(const Map& map, const QString& path,
                                      const ExportOptions& options, Task& task);

} // namespace tilewright
