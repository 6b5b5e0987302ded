#pragma once

#include "core/base/task.h"
#include "core/formats/rpgmaker/data/maker.h"
#include "core/model/map.h"

namespace tilewright::rpgmaker {

/// Reads one map file, with the tileset and images of the project around it.
[[nodiscard]] Result<Map> readMakerMap(const QString& path, Maker maker, Task& task);

} // namespace tilewright::rpgmaker
