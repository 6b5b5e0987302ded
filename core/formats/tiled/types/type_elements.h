#pragma once

#include "core/base/task.h"
#include "core/formats/tiled/document/type_files.h"
#include "core/model/tileset.h"

namespace tilewright::tiled {

/// Adds the enumerations and classes in a file of types, in place of their namesakes.
[[nodiscard]] Result<void> addTypesIn(const QString& path, Tileset& tileset);
/// Those that hold for a map or tileset file. A damaged file of types gives a warning.
void addTypesNear(const QString& path, Tileset& tileset, Task& task);

/// By name and without ids, for the file `owner`. A class that only stands for a template is none
/// of Tiled's.
QMap<QString, QJsonObject> typeElements(const Tileset& tileset, const QString& owner);
/// The class under which points are written.
QJsonObject pointTypeElement();

} // namespace tilewright::tiled
