#pragma once

#include "core/sheet/detect/sheet_hints.h"
#include "core/sheet/sheet_plan.h"

namespace tilewright {

/// The search behind `rankPlans`. The hints must have been checked.
QList<SheetPlan> bestPlans(const QImage& decoded, const SheetHints& hints);

} // namespace tilewright
