#pragma once

#include "app/rules/rule_focus.h"
#include "core/learn/starts.h"

namespace tilewright {

// Each is modal, and needs a map.

/// Shows ready-made rules on the map, and adds them to the layer in focus or to a new one.
void askForStart(RuleFocus& focus, RuleStart start);
/// What the layer in focus watches, and by which rules.
void askForLayerSettings(RuleFocus& focus);

} // namespace tilewright
