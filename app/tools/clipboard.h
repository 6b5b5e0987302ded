#pragma once

#include "core/model/map.h"

#include <QFuture>

namespace tilewright {

/// The system clipboard's type for a clip, whose data is the text of a `.twmap` file.
inline constexpr QLatin1String clipMimeType("application/x-tilewright-map");

void putOnClipboard(QFuture<Map> clip);
/// Fails when the clipboard holds no clip, or a damaged one.
[[nodiscard]] Result<Map> clipOnClipboard();

} // namespace tilewright
