#include "core/import/pack/sheet_contents.h"

#include "core/art/sheet_image.h"
#include "core/import/detect/detection.h"

namespace tilewright {

SheetContents SheetContents::ofSprite(std::optional<QRgb> colorKey) {
    SheetContents contents{{}, {}, true};
    contents.survey.colorKey = colorKey;
    return contents;
}

SheetContents SheetContents::of(const Survey& survey, const QImage& decoded) {
    return {survey,
            findThings(keyedImage(decoded, survey.colorKey), survey.planOf(survey.sureTerrains()))};
}

SheetContents SheetContents::of(const SheetPlan& plan, const QImage& decoded) {
    Survey survey;
    survey.grid = plan.grid;
    survey.isGridEvident = true;
    survey.colorKey = plan.colorKey;
    survey.layout = plan.layout;
    for (const SheetBlock& block : plan.blocks)
        survey.terrains.append({block, plan.score, false});
    return of(survey, decoded);
}

Result<Survey> surveyFile(const ImageSource& source, const QImage& decoded, const SheetHints& hints,
                          const TaskPart& task) {
    constexpr QSize defaultGrid(16, 16);
    const QSize grid = readImageFacts(source).value_or(ImageFacts()).grid;
    const bool suits = !hints.tileSize && !grid.isEmpty() && grid != decoded.size() &&
                       checkGrid({grid}, {}) && decoded.width() % grid.width() == 0 &&
                       decoded.height() % grid.height() == 0;
    TW_ASSIGN(Survey free, surveyImage(decoded, hints, task.part(0, suits ? 0.5 : 1), source.path));
    // Every file has a grid, so the default one counts only where the pixels say nothing.
    if (!suits || free.grid.tileSize == grid || (grid == defaultGrid && free.isGridEvident))
        return free;
    SheetHints helped = hints;
    helped.tileSize = grid;
    Result<Survey> onGrid = surveyImage(decoded, helped, task.part(0.5, 1), source.path);
    TW_TRY(task.advance(1, 1));
    if (!onGrid || (onGrid->sureTerrains().isEmpty() && !free.sureTerrains().isEmpty()))
        return free;
    onGrid->isGridEvident = grid != defaultGrid || !onGrid->terrains.isEmpty();
    return onGrid;
}

bool looksLikeSprite(const QImage& decoded, const Survey& survey) {
    // A round figure also reads as a patch of ground, but then in tiles smaller than anyone draws.
    constexpr int leastTileOfPatch = 16;
    constexpr int largestOpaqueSprite = 64;
    const QList<FoundTerrain> sure = survey.sureTerrains();
    const bool isOnePatch = sure.size() == 1 && sure[0].tiles().size() <= 9 &&
                            survey.grid.tileSize.width() < leastTileOfPatch;
    if (!sure.isEmpty() && !isOnePatch)
        return false;
    const bool isSmall = std::max(decoded.width(), decoded.height()) <= largestOpaqueSprite;
    const QSize tiles = survey.grid.tilesIn(decoded.size());
    const bool isAtlas = survey.isGridEvident && tiles.width() * tiles.height() > 64;
    return (!isAtlas && isOneFigure(keyedImage(decoded, survey.colorKey))) ||
           (sure.isEmpty() && !survey.isGridEvident && isSmall);
}

} // namespace tilewright
