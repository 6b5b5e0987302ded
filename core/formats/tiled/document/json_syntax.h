#pragma once

#include "core/base/task.h"
#include "core/formats/tiled/document/document.h"

namespace tilewright::tiled {

/// Fills in the root and blocks from the text.
[[nodiscard]] Result<void> parseJsonDocument(Document& document);

[[nodiscard]] Result<void> writeJsonDocument(const QJsonObject& root, const BlockWriter& writeBlock,
                                             QIODevice& device, Task& task);

} // namespace tilewright::tiled
