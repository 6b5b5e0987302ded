#pragma once

#include "core/model/map.h"

#include <functional>

namespace tilewright {

/// The image files that a map names, and those of them that do not exist.
QStringList imageFilesOf(Map map);
QStringList missingImages(const Map& map);

/// Lets `change` have the path of each image file. What it leaves alone stays shared.
void changeImagePaths(Map& map, const std::function<void(QString&)>& change);

/// Points everything that used `lost` at `found`, along with any other missing image that has
/// moved the same way.
void relinkImages(Map& map, const QString& lost, const QString& found);

} // namespace tilewright
