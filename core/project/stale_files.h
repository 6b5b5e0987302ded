#pragma once

#include "core/project/map_storage.h"

namespace tilewright {

/// `exportMap`, which then removes the images and tables that an earlier export to the same file
/// wrote, and that neither this one nor any other map or export in its folder names.
/// Gives the paths of what it removed.
[[nodiscard]] Result<QStringList> exportAndTidy(const StoredMap& source, const ExportTarget& target,
                                                Task& task);

} // namespace tilewright
