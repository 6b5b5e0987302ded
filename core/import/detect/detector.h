#pragma once

#include "core/import/detect/sheet_hints.h"
#include "core/import/sheet_plan.h"

namespace tilewright {

/// The search behind `rankPlans`. The hints must have been checked.
QList<SheetPlan> bestPlans(const QImage& decoded, const SheetHints& hints);

} // namespace tilewright
