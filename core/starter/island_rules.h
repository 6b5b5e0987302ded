#pragma once

#include "core/model/rules.h"

namespace tilewright::starter {

/// What grows by itself on the sample island, and on whatever is painted there.
RuleSet islandRules();

} // namespace tilewright::starter
