#include "core/import/atlas/survey.h"

#include "core/import/detect/detection.h"

namespace tilewright {

SheetPlan Survey::planOf(const QList<FoundTerrain>& chosen) const {
    SheetPlan plan{chosen.isEmpty() ? QString(plainLayoutKey) : layout, grid, colorKey, {}, 1};
    if (!chosen.isEmpty() && layout == plainLayoutKey)
        plan.layout = customLayoutKey;
    for (const FoundTerrain& terrain : chosen) {
        plan.blocks.append(terrain.block);
        plan.score = std::min(plan.score, terrain.score);
    }
    return plan;
}

QList<FoundTerrain> Survey::sureTerrains() const {
    QList<FoundTerrain> sure = terrains;
    sure.removeIf([](const FoundTerrain& terrain) { return terrain.isDoubtful; });
    return sure;
}

Result<Survey> surveyImage(const QImage& decoded, const SheetHints& hints, const TaskPart& task,
                           const QString& file) {
    TW_TRY(task.advance(0, 1));
    Survey survey;
    survey.candidates = detectSheet(decoded, hints);
    const Result<SheetPlan> chosen = choosePlan(decoded, hints, file);
    if (!chosen && (hints.layout || hints.at))
        return tl::unexpected(chosen.error());
    const SheetPlan plan = chosen.value_or(
        survey.candidates.value(0, plainPlan(decoded, hints, SheetGrid().tileSize.width())));
    survey.grid = plan.grid;
    survey.isGridEvident = hints.tileSize || !plan.blocks.isEmpty();
    survey.colorKey = plan.colorKey;
    survey.layout = plan.layout;
    for (const SheetBlock& block : plan.blocks)
        survey.terrains.append({block, plan.score, !chosen});
    TW_TRY(task.advance(1, 1));
    return survey;
}

QList<FoundTerrain> readTerrainAt(const QImage& decoded, const Survey& survey, QRect tiles) {
    SheetHints hints;
    hints.tileSize = survey.grid.tileSize;
    hints.margin = survey.grid.margin;
    hints.spacing = survey.grid.spacing;
    hints.colorKey = survey.colorKey;
    hints.region = tiles;
    QList<FoundTerrain> readings;
    for (const SheetPlan& plan : rankPlans(decoded, hints).value_or(QList<SheetPlan>())) {
        const FoundTerrain found{plan.blocks[0], plan.score, plan.score < likelyScore};
        if (std::ranges::count(readings, found.family(), &FoundTerrain::family) == 0)
            readings.append(found);
    }
    return readings;
}

} // namespace tilewright
