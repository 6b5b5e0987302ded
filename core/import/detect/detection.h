#pragma once

#include "core/import/detect/sheet_hints.h"
#include "core/import/sheet_plan.h"

namespace tilewright {

// Each takes an image as `decodeImage` gives it, looks at nothing but its pixels, and may run on
// any thread.

/// A plan that scores less is a mere possibility, and the picture probably no autotile sheet.
inline constexpr double likelyScore = 0.5;

/// Refuses hints that no sheet can meet.
[[nodiscard]] Result<void> checkHints(const SheetHints& hints, const QString& file);

/// The best few readings that agree with the hints, best first, however unlikely. Fails, saying
/// what would fit, when the hints allow none. `file` is named in errors.
[[nodiscard]] Result<QList<SheetPlan>> rankPlans(const QImage& decoded, const SheetHints& hints,
                                                 const QString& file = {});

/// The likely readings, best first. None for a picture that is no autotile sheet.
QList<SheetPlan> detectSheet(const QImage& decoded, const SheetHints& hints = {});
/// The same among the plans that `rankPlans` gave.
QList<SheetPlan> likelyPlans(QList<SheetPlan> plans);

/// The one reading to act on without asking. When unsure it fails and lists the candidates.
[[nodiscard]] Result<SheetPlan> choosePlan(const QImage& decoded, const SheetHints& hints,
                                           const QString& file);
/// The same among the plans that `rankPlans` gave for an image of this size.
[[nodiscard]] Result<SheetPlan> choosePlanAmong(const QList<SheetPlan>& plans, QSize image,
                                                const SheetHints& hints, const QString& file);

/// The sheet as plain tiles. Among sizes that fit equally well, `preferredSide` wins.
SheetPlan plainPlan(const QImage& decoded, const SheetHints& hints, int preferredSide);

} // namespace tilewright
