#pragma once

#include "core/model/map.h"

namespace tilewright {

/// The image files that a map names, and those of them that do not exist.
QStringList imageFilesOf(Map map);
QStringList missingImages(const Map& map);

/// Points everything that used `lost` at `found`, along with any other missing image that has
/// moved the same way.
void relinkImages(Map& map, const QString& lost, const QString& found);

} // namespace tilewright
