#pragma once

#include "core/formats/tiled/document/outline.h"

namespace tilewright::tiled {

/// Fills in the root and blocks from the text.
[[nodiscard]] Result<void> parseJsonDocument(Document& document);

/// Unset for a text that is not JSON in UTF-8.
std::optional<Outline> jsonOutlineOf(const QByteArray& text);

[[nodiscard]] Result<void> writeJsonDocument(const QJsonObject& root, const BlockWriter& writeBlock,
                                             QIODevice& device, Task& task);

} // namespace tilewright::tiled
