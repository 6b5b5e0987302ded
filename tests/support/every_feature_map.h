#pragma once

#include "core/model/map.h"

namespace tilewright {

/// A map in which every field of format version 1 differs from its default somewhere. The files
/// that it names lie under `folder` and need not exist. `tests/data/every_feature_v1.twmap` holds
/// it.
Map everyFeatureMap(const QString& folder);
/// The same with what version 2 adds, held by `tests/data/every_feature_v2.twmap`.
Map everyFeatureMapOfVersionTwo(const QString& folder);
/// The same with what version 3 adds, held by `tests/data/every_feature_v3.twmap`.
Map everyFeatureMapOfVersionThree(const QString& folder);

} // namespace tilewright
