#pragma once

#include "core/formats/format.h"

namespace tilewright {

/// Writes what resources/schemas/map-export.schema.json describes, and one atlas beside it.
[[nodiscard]] Result<void> exportJson(const Map& map, const QString& path,
                                      const ExportOptions& options, Task& task);

/// For a map of a project, with members that tell of its place. Maps share an atlas that is equal.
[[nodiscard]] Result<void> exportJsonWith(const QJsonObject& members, const Map& map,
                                          const QString& path, const ExportOptions& options,
                                          Task& task);

} // namespace tilewright
