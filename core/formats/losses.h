#pragma once

#include "core/formats/format.h"

namespace tilewright {

/// The warning that lists what `map` has and `format` does not hold, or else an empty text.
/// Terrains and sheets that no layer shows do not count.
QString lossWarning(const Map& map, const Format& format, const QString& path = {});

/// Refuses a map whose cells the format could only put elsewhere.
[[nodiscard]] Result<void> checkGridFits(const Map& map, const Format& format, const QString& path);

} // namespace tilewright
