#pragma once

#include "core/model/map.h"

namespace tilewright {

/// A map in which every field of the model differs from its default somewhere. The files that it
/// names lie under `folder` and need not exist. `tests/data/every_feature_v1.twmap` holds it.
Map everyFeatureMap(const QString& folder);

} // namespace tilewright
