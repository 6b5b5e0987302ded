#pragma once

#include "core/base/task_part.h"
#include "core/import/atlas/found_terrain.h"
#include "core/import/detect/sheet_hints.h"
#include "core/import/sheet_plan.h"

namespace tilewright {

// Each takes an image as `decodeImage` gives it, looks at nothing but its pixels, and may run on
// any thread.

/// All that was found in one image, be it a clean sheet, an atlas or a picture without terrains.
struct Survey {
    /// The best guess, also where there is no terrain.
    SheetGrid grid;
    /// Whether terrains, the pixels or the hints speak for the grid. Not so for a lone sprite.
    bool isGridEvident = false;
    std::optional<QRgb> colorKey;
    /// The key of the layout or container that a clean sheet is in, `customLayoutKey` for an
    /// atlas, and `plainLayoutKey` without terrains.
    QString layout = plainLayoutKey;
    /// In the order of import.
    QList<FoundTerrain> terrains;
    /// The likely readings of the whole image as one regular sheet, best first.
    QList<SheetPlan> candidates;
    /// The runners-up that score too little to be candidates.
    QList<SheetPlan> unlikely;

    /// The plan that imports these terrains, which are the survey's or assembled on its grid.
    SheetPlan planOf(const QList<FoundTerrain>& chosen) const;
    /// The terrains that are not doubtful.
    QList<FoundTerrain> sureTerrains() const;
};

/// Finds every terrain. Hints that name a layout or a block are followed as `choosePlan` does.
/// Fails for hints that cannot be met and when cancelled. `file` is named in errors.
[[nodiscard]] Result<Survey> surveyImage(const QImage& decoded, const SheetHints& hints,
                                         const TaskPart& task, const QString& file = {});

/// The terrain that a person means by clicking one tile or dragging roughly over `tiles`, on the
/// survey's grid: the best reading in each family that has one, best first.
QList<FoundTerrain> readTerrainAt(const QImage& decoded, const Survey& survey, QRect tiles);

} // namespace tilewright
