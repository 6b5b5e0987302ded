#pragma once

#include "core/base/task.h"
#include "core/model/map.h"

#include <QIODevice>

namespace tilewright::native {

enum class Extent {
    /// A `.twmap` file. A shared tileset is only named.
    File,
    /// All but the cells, for recovery, which stores those itself. A shared tileset is included.
    Outline
};

/// `file` is where the text lives: paths are relative to it, and errors name it.
/// `device` must be able to seek.
[[nodiscard]] Result<void> writeMapText(const Map& map, Extent extent, QIODevice& device,
                                        const QString& file, Task& task);
[[nodiscard]] Result<Map> readMapText(QByteArray text, Extent extent, const QString& file,
                                      Task& task);

} // namespace tilewright::native
