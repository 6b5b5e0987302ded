#pragma once

#include "core/base/task.h"
#include "core/merge/map_changes.h"

#include <QImage>

namespace tilewright {

/// What marks each `ChangeKind`: green, red and yellow.
inline constexpr std::array<QRgb, 3> changeColors{0xff3ddc84, 0xffff4d5e, 0xffffc933};

/// The part of the map that changed, as it was on the left and as it is on the right. Changes are
/// outlined and the rest is dimmed. Each half is scaled down to 2048 pixels a side at most.
QImage pictureOfChanges(const MapChanges& changes, Task& task);

} // namespace tilewright
