#pragma once

#include "core/formats/tiled/document/outline.h"

namespace tilewright::tiled {

/// Qt's parser takes longer over the cells than all else together, so it gets the text without
/// them: each joins `blocks`, and `<?cells INDEX?>` and as many line breaks stand in its place.
QByteArray withCellsLifted(const QByteArray& whole, QList<QByteArray>& blocks);

/// Fills in the root and blocks from the text.
[[nodiscard]] Result<void> parseXmlDocument(Document& document);

/// Unset for a text that is not XML in UTF-8.
std::optional<Outline> xmlOutlineOf(const QByteArray& text);

[[nodiscard]] Result<void> writeXmlDocument(const QJsonObject& root, const BlockWriter& writeBlock,
                                            QIODevice& device, Task& task);

} // namespace tilewright::tiled
