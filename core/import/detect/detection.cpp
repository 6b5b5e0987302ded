#include "core/import/detect/detection.h"

#include "core/art/sheet_image.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/import/detect/color_key.h"
#include "core/import/detect/detector.h"
#include "core/import/detect/grid_search.h"

#include <cmath>

namespace tilewright {
namespace {

QString sizeText(QSize size) {
    return QStringLiteral("%1x%2").arg(size.width()).arg(size.height());
}

tl::unexpected<Error> misfit(QSize image, const SheetHints& hints, const QString& file) {
    const QString key = hints.layout.value_or(QString());
    const SheetLayout* layout = hints.layoutNamed(key);
    const SheetContainer* container = findContainer(key);
    if (!layout && !container) {
        return fail(ErrorCode::Unsupported,
                    Tr::tr("No autotile layout was recognised in this %1 image. Choose a layout "
                           "and a tile size, or \"plain\" for plain tiles.")
                        .arg(sizeText(image)),
                    file);
    }
    const QSize tiles = layout ? layout->sizeWithFrames(hints.frames.value_or(1)) : container->size;
    const SheetGrid grid{hints.tileSize.value_or(SheetGrid().tileSize), hints.margin.value_or(0),
                         hints.spacing.value_or(0)};
    const TilePos at = hints.at.value_or(TilePos{});
    const QRect pixels = pixelsOfTiles(grid, {QPoint(at.column, at.row), tiles});
    return fail(
        ErrorCode::InvalidArgument,
        Tr::tr("The image is %1. The layout \"%2\" is %3 tiles wide and %4 high, which needs a "
               "size such as %5. Choose another layout or tile size, or select a region.")
            .arg(sizeText(image), key, QString::number(tiles.width()),
                 QString::number(tiles.height()),
                 sizeText(
                     QSize(pixels.right() + 1 + grid.margin, pixels.bottom() + 1 + grid.margin))),
        file);
}

/// Whether a plan that its pixels say little for is still plainly what the person meant.
bool isImplied(const SheetPlan& plan, QSize image, const SheetHints& hints) {
    if (hints.tileSize)
        return true;
    const QSize tiles = plan.grid.tilesIn(image);
    if (const SheetContainer* container = findContainer(plan.layout);
        container && tiles == container->size)
        return true;
    QRect covered;
    for (const SheetBlock& block : plan.blocks)
        covered |= block.extent();
    return covered.size() == tiles &&
           (plan.blocks.size() == 1 || tileSizeRarity(plan.grid.tileSize.width()) == 0);
}

} // namespace

Result<void> checkHints(const SheetHints& hints, const QString& file) {
    const QSize tileSize = hints.tileSize.value_or(SheetGrid().tileSize);
    TW_TRY(checkGrid({tileSize, hints.margin.value_or(0), hints.spacing.value_or(0)}, file));
    TW_TRY(checkFrames(hints.frames.value_or(1), file));
    if (hints.at && !QRect(0, 0, limits::imageSide, limits::imageSide)
                         .contains(hints.at->column, hints.at->row))
        return fail(ErrorCode::InvalidArgument, Tr::tr("That tile lies outside the image."), file);
    if (!hints.layout || hints.layout == plainLayoutKey)
        return {};
    if (const SheetLayout* layout = hints.layoutNamed(*hints.layout))
        return checkTileSizeSuits(*layout, tileSize, file);
    const SheetContainer* container = findContainer(*hints.layout);
    return container ? checkTileSizeSuits(container->blocks[0].layout, tileSize, file)
                     : unknownLayout(*hints.layout, file);
}

Result<QList<SheetPlan>> rankPlans(const QImage& decoded, const SheetHints& hints,
                                   const QString& file) {
    TW_TRY(checkHints(hints, file));
    if (hints.layout == plainLayoutKey)
        return QList{plainPlan(decoded, hints, SheetGrid().tileSize.width())};
    QList<SheetPlan> plans = bestPlans(decoded, hints);
    if (plans.isEmpty())
        return misfit(decoded.size(), hints, file);
    return plans;
}

QList<SheetPlan> likelyPlans(QList<SheetPlan> plans) {
    if (plans.isEmpty() || plans[0].score < likelyScore)
        return {};
    plans.removeIf([](const SheetPlan& plan) { return plan.score < likelyScore / 10; });
    return plans;
}

QList<SheetPlan> detectSheet(const QImage& decoded, const SheetHints& hints) {
    return likelyPlans(rankPlans(decoded, hints).value_or(QList<SheetPlan>()));
}

Result<SheetPlan> choosePlan(const QImage& decoded, const SheetHints& hints, const QString& file) {
    TW_ASSIGN(const QList<SheetPlan> plans, rankPlans(decoded, hints, file));
    return choosePlanAmong(plans, decoded.size(), hints, file);
}

Result<SheetPlan> choosePlanAmong(const QList<SheetPlan>& plans, QSize image,
                                  const SheetHints& hints, const QString& file) {
    constexpr double clearLead = 0.4;
    const auto logOdds = [](const SheetPlan& plan) {
        return 2 * std::log(plan.score / (1 - plan.score));
    };
    const bool leads = plans.size() == 1 || logOdds(plans[0]) - logOdds(plans[1]) >= clearLead;
    if (hints.layout == plainLayoutKey ||
        (plans[0].score >= likelyScore && (leads || hints.layout)))
        return plans[0];
    for (const SheetPlan& plan : plans) {
        if (hints.layout && isImplied(plan, image, hints))
            return plan;
    }
    if (plans[0].score < likelyScore)
        return misfit(image, hints, file);
    QString message = Tr::tr("The layout is uncertain. Choose one of these:");
    for (const SheetPlan& plan : plans) {
        message += QStringLiteral("\n  --layout %1 --tile-size %2")
                       .arg(plan.layout)
                       .arg(plan.grid.tileSize.width());
    }
    return fail(ErrorCode::InvalidArgument, message, file);
}

SheetPlan plainPlan(const QImage& decoded, const SheetHints& hints, int preferredSide) {
    SheetPlan plan;
    plan.colorKey = colorKeyFor(decoded, hints);
    const QImage image =
        keyedImage(decoded, plan.colorKey).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const int side = std::min({preferredSide, image.width(), image.height()});
    plan.grid = {hints.tileSize.value_or(QSize(side, side)), hints.margin.value_or(0),
                 hints.spacing.value_or(0)};
    // Lines between tiles say most; then the map's own size; then a usual one, the larger first.
    const auto doubt = [&](const GridGuess& guess) {
        const int tried = guess.grid.tileSize.width();
        const int rarity = tileSizeRarity(tried);
        const bool ruled = guess.gutter == Gutter::Flat || guess.gutter == Gutter::Extruded;
        return std::tuple(rarity > 1 && !hints.tileSize, !ruled, tried != preferredSide, rarity,
                          guess.gutter, -tried);
    };
    const QList<GridGuess> grids = possibleGrids(image, hints);
    if (const auto best = std::ranges::min_element(grids, {}, doubt);
        best != grids.end() && !std::get<0>(doubt(*best)))
        plan.grid = best->grid;
    return plan;
}

} // namespace tilewright
