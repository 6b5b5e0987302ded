#pragma once

#include "core/formats/features.h"
#include "core/model/map.h"

#include <functional>

namespace tilewright {

/// Tells whether `map`, which must outlive it, shows a feature. Cells are read only if a question
/// needs them.
std::function<bool(Feature)> surveyOf(const Map& map);

} // namespace tilewright
