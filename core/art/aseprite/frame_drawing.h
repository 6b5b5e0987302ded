#pragma once

#include "core/art/aseprite/document.h"

#include <QImage>

namespace tilewright::aseprite {

/// The first `count` frames with their visible layers flattened, as `Format_ARGB32`. Past the
/// file's last frame they begin again.
[[nodiscard]] Result<QList<QImage>> drawFrames(const Document& document, int count,
                                               const QString& file);

} // namespace tilewright::aseprite
