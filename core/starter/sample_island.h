#pragma once

#include "core/model/map.h"

#include <span>
#include <string_view>

namespace tilewright {

/// A row of symbols for each row of cells; sample_island.cpp says what they mean.
using MapPlan = std::span<const std::string_view>;
Map mapFromPlans(MapPlan ground, MapPlan props);

/// The map of the first start: a village on an island, drawn with the built-in art.
Map sampleIsland();

} // namespace tilewright
