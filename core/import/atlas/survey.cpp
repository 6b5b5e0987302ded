#include "core/import/atlas/survey.h"

#include "core/art/sheet_image.h"
#include "core/import/atlas/grid_evidence.h"
#include "core/import/atlas/reading_blocks.h"
#include "core/import/detect/color_key.h"
#include "core/import/detect/detection.h"
#include "core/import/detect/shape_inference.h"

#include <cmath>

namespace tilewright {
namespace {

/// A regular sheet that scores this much is tried on no other grid.
constexpr double certainScore = 0.9;

QImage premultipliedSheet(const QImage& decoded, std::optional<QRgb> colorKey) {
    return keyedImage(decoded, colorKey).convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

/// What the finder made of an image on one grid.
struct GridTrial {
    WeighedGrid weighed;
    TileLooks looks;
    std::vector<Reading> readings;

    /// The right grid has more terrains, surer ones, and more of their pixels in distinct shapes.
    /// On too fine a grid every box is a nine-slice, and each half of a border a variant of the
    /// other.
    double odds() const {
        constexpr double usualShapes = 13;
        constexpr double usualSide = 16;
        double sum = 0;
        double bestPatch = 0;
        for (const Reading& reading : readings) {
            const double weight = std::clamp(reading.odds + 1.0, 0.0, 6.0);
            const auto shapes = static_cast<double>(withoutVariants(reading.pieces).size());
            if (isMoreThanPatch(reading))
                sum += weight * shapes / usualShapes *
                       std::sqrt(shapes / static_cast<double>(reading.pieces.size()));
            else
                bestPatch = std::max(bestPatch, weight);
        }
        return weighed.odds +
               3 * std::log1p(sum * weighed.grid.tileSize.width() / usualSide + bestPatch / 8);
    }
};

Result<GridTrial> tryGrid(const QImage& image, const WeighedGrid& weighed, QRect area,
                          const TaskPart& task) {
    GridTrial trial{weighed, TileLooks(image, weighed.grid, area), {}};
    TW_ASSIGN(trial.readings, findTerrains(trial.looks, task));
    return trial;
}

/// The grid on which most is found. In a large image, grids are compared on a part of it.
Result<GridTrial> bestTrial(const QImage& image, QList<WeighedGrid> grids, const SheetHints& hints,
                            const TaskPart& task) {
    constexpr int largeTiles = 48 * 48;
    constexpr int comparedTiles = 32;
    constexpr int mostTiles = 512;
    const QRect whole = hints.region.value_or(QRect(0, 0, mostTiles, mostTiles));
    const int finest = std::ranges::min(grids, {}, [](const WeighedGrid& weighed) {
                           return weighed.grid.tileSize.width();
                       }).grid.tileSize.width();
    const bool isLarge =
        !hints.region && image.width() / finest * (image.height() / finest) > largeTiles;
    const double share = isLarge ? 0.3 : 1;
    std::optional<GridTrial> best;
    for (qsizetype index = 0; index < grids.size() && (!isLarge || grids.size() > 1); ++index) {
        const int width = std::min(image.width(), comparedTiles * finest);
        const QSize part(width, comparedTiles * finest * comparedTiles * finest / width);
        const QRect area = isLarge ? QRect({}, grids[index].grid.tilesIn(part)) : whole;
        const double step = share / static_cast<double>(grids.size());
        TW_ASSIGN(GridTrial trial, tryGrid(image, grids[index], area,
                                           task.part(step * static_cast<double>(index),
                                                     step * static_cast<double>(index + 1))));
        if (!best || trial.odds() > best->odds())
            best = std::move(trial);
    }
    if (isLarge)
        return tryGrid(image, best ? best->weighed : grids[0], whole, task.part(share, 1));
    return std::move(*best);
}

/// The few grids worth a search. That of a likely regular sheet is always among them.
QList<WeighedGrid> gridsToTry(const QImage& image, const SheetHints& hints,
                              const SheetPlan* sheet) {
    constexpr double closeOdds = 3.5;
    constexpr qsizetype mostGrids = 3;
    if (sheet && sheet->score >= certainScore)
        return {{sheet->grid, 0, true}};
    QList<WeighedGrid> grids = likelyGrids(image, hints);
    const double best = grids.value(0).odds;
    grids.removeIf([&](const WeighedGrid& weighed) {
        return weighed.odds < best - closeOdds || (sheet && weighed.grid == sheet->grid);
    });
    grids.resize(std::min(grids.size(), mostGrids));
    if (sheet)
        grids.prepend(
            {sheet->grid, best + 2 * std::log(sheet->score / (1 - sheet->score)) - 2, true});
    return grids;
}

/// The finder knows whole tiles only. Sheets that are built of quarters, or that an editor packs in
/// a fixed way, are the sheet detector's alone.
bool isBeyondFinder(const SheetPlan& plan) {
    return findContainer(plan.layout) || plan.blocks[0].layout.assembly != Assembly::Tiles;
}

/// A block of a regular sheet, as the finder sees it. An edge set may be a fence or a solid area.
Reading readingOf(const FoundTerrain& terrain, const TileLooks& looks) {
    const auto weighed = [&](const Pieces& pieces) {
        return Reading{pieces, terrainOdds(looks, pieces, pieces.size()), pieces.size()};
    };
    Reading plain = weighed(withoutVariants(piecesOfTerrain(terrain)));
    if (terrain.family() != Family::Edge && terrain.family() != Family::Wall)
        return plain;
    Pieces solid = plain.pieces;
    for (Piece& piece : solid)
        piece.mask = solidMask(piece.mask);
    return std::ranges::max(plain, weighed(solid), {}, &Reading::odds);
}

/// How many of the pieces are shapes that the block lacks, or lie where it has others.
qsizetype differences(const Pieces& pieces, const Pieces& block) {
    return std::ranges::count_if(withoutVariants(pieces), [&](const Piece& piece) {
        const Piece* there = pieceAt(block, piece.pos);
        return there ? there->mask != piece.mask
                     : piece.mask != 0 && !pieceShowing(block, piece.mask);
    });
}

bool corrects(const Reading& reading, const Reading& block) {
    const bool isInsideOut = familyOf(block.pieces) == Family::Corner &&
                             differences(insideOut(reading.pieces), block.pieces) < 2;
    return differences(reading.pieces, block.pieces) >= 2 && !isInsideOut &&
           meritOf(reading) > meritOf(block);
}

bool shareTiles(const Pieces& a, const Pieces& b) {
    const auto shared = std::ranges::count_if(a, [&](const Piece& piece) {
        return piece.mask != autotile::surrounded && pieceAt(b, piece.pos);
    });
    return shared >= 3;
}

/// Weighs what the finder read against the blocks of a regular sheet, if there are any. The sheet
/// stands unless the finder is sure of a correction or of a further terrain.
void addReadings(Survey& survey, const GridTrial& trial, const QImage& image,
                 const SheetHints& hints) {
    constexpr float benefitOfOrder = 2;
    std::vector<Reading> readings = trial.readings;
    QList<FoundTerrain> blocks;
    QList<FoundTerrain> retold;
    for (FoundTerrain& block : survey.terrains) {
        const Reading own = readingOf(block, trial.looks);
        const auto lies = [&](const Reading& reading) {
            return shareTiles(reading.pieces, own.pieces) ||
                   (block.block.frames > 1 &&
                    block.block.extent().contains(reading.pieces[0].pos.column,
                                                  reading.pieces[0].pos.row));
        };
        const auto rival = std::ranges::find_if(readings, [&](const Reading& reading) {
            return isSure(reading) && shareTiles(reading.pieces, own.pieces);
        });
        if (rival != readings.end() && corrects(*rival, own))
            continue;
        block.isDoubtful = block.isDoubtful && rival == readings.end();
        // In an atlas, other art often lies where a corner layout expects more fill.
        if (rival != readings.end() && block.family() == Family::Corner && block.block.frames == 1)
            retold.append(terrainOfReading(trial.looks, *rival));
        else
            blocks.append({block.block, block.score,
                           rival == readings.end() && sureness(own) + benefitOfOrder < 0});
        std::erase_if(readings, lies);
    }
    if (!survey.terrains.isEmpty() && std::ranges::none_of(readings, isSure)) {
        // Rows of furniture in many colours pass for a sheet of many blocks.
        constexpr qsizetype manyBlocks = 4;
        if (blocks.size() == survey.terrains.size() && blocks.size() >= manyBlocks &&
            blocks[0].block.layout.assembly == Assembly::Tiles)
            survey.terrains = blocks;
        return;
    }
    for (const Reading& reading : readings)
        retold.append(terrainOfReading(trial.looks, reading));
    const auto byPlace = [](const FoundTerrain& terrain) { return terrain.block.origin; };
    std::ranges::sort(retold, {}, byPlace);
    survey.terrains = blocks + joinFrames(retold, image, survey.grid, hints.frames);
    std::ranges::sort(survey.terrains, {}, byPlace);
    survey.layout = survey.terrains.isEmpty() ? plainLayoutKey : customLayoutKey;
}

void takePlan(Survey& survey, const SheetPlan& plan, bool isDoubtful) {
    survey.grid = plan.grid;
    survey.layout = plan.layout;
    survey.isGridEvident = !plan.blocks.isEmpty();
    for (const SheetBlock& block : plan.blocks)
        survey.terrains.append({block, plan.score, isDoubtful});
}

/// Seeds for tiles that lie in no pattern: what a match of them to each family's shapes gives.
std::vector<Pieces> inferredSeeds(const QImage& sheet, const SheetGrid& grid, QRect tiles) {
    std::vector<Pieces> seeds;
    const QImage part = sheet.copy(pixelsOfTiles(grid, tiles));
    for (const Family family : {Family::Blob, Family::Edge, Family::Corner}) {
        const SheetLayout layout = inferLayout(part, {grid.tileSize, 0, grid.spacing}, family);
        if (const Pieces pieces = piecesOfTerrain({{layout, {tiles.x(), tiles.y()}}});
            pieces.size() >= 6)
            seeds.push_back(pieces);
    }
    return seeds;
}

} // namespace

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
    TW_TRY(checkHints(hints, file));
    TW_TRY(task.advance(0, 1));
    const Result<QList<SheetPlan>> ranked = rankPlans(decoded, hints, file);
    const Result<SheetPlan> chosen = ranked.and_then([&](const QList<SheetPlan>& plans) {
        return choosePlanAmong(plans, decoded.size(), hints, file);
    });
    Survey survey;
    survey.colorKey = colorKeyFor(decoded, hints);
    survey.unlikely = ranked.value_or(QList<SheetPlan>());
    survey.candidates = likelyPlans(survey.unlikely);
    survey.unlikely.remove(0, survey.candidates.size());
    const SheetPlan* sheet = survey.candidates.isEmpty() ? nullptr : &survey.candidates[0];
    if (hints.layout || hints.at ||
        (sheet && isBeyondFinder(*sheet) && sheet->score >= certainScore)) {
        if (!chosen && (hints.layout || hints.at))
            return tl::unexpected(chosen.error());
        takePlan(survey, chosen ? *chosen : *sheet, !chosen);
        survey.isGridEvident = survey.isGridEvident || hints.tileSize;
        TW_TRY(task.advance(1, 1));
        return survey;
    }
    // Rows of boxes pass for rows of nine-slices, which the finder tells apart better.
    if (sheet && sheet->layout == u"nine_3x3" && sheet->blocks.size() > 1 &&
        sheet->score < certainScore)
        sheet = nullptr;
    const QImage image = premultipliedSheet(decoded, survey.colorKey);
    const QList<WeighedGrid> grids = gridsToTry(image, hints, sheet);
    if (grids.isEmpty()) {
        takePlan(survey, plainPlan(decoded, hints, SheetGrid().tileSize.width()), false);
        return survey;
    }
    TW_ASSIGN(const GridTrial trial, bestTrial(image, grids, hints, task.part(0.1, 1)));
    survey.grid = trial.weighed.grid;
    // A lone nine-slice is found in many a framed picture, and does not outweigh a whole sheet.
    const bool hasWholeTerrain = std::ranges::any_of(trial.readings, [](const Reading& reading) {
        return isSure(reading) && isMoreThanPatch(reading);
    });
    // Nor does a sheet of quarters give way to those quarters, read as tiles.
    const bool isQuartered =
        sheet && isBeyondFinder(*sheet) && sheet->grid.tileSize == 2 * survey.grid.tileSize;
    if (sheet && (sheet->grid == survey.grid || !hasWholeTerrain || isQuartered))
        takePlan(survey, *sheet, !chosen);
    if (survey.grid == trial.weighed.grid &&
        (survey.terrains.isEmpty() || hasWholeTerrain || !isBeyondFinder(*sheet)))
        addReadings(survey, trial, image, hints);
    survey.isGridEvident = trial.weighed.isVisible || !survey.sureTerrains().isEmpty();
    TW_TRY(task.advance(1, 1));
    return survey;
}

QList<FoundTerrain> readTerrainAt(const QImage& decoded, const Survey& survey, QRect tiles) {
    constexpr int reach = 24;
    constexpr int mostInferredTiles = 100;
    const QImage sheet = keyedImage(decoded, survey.colorKey);
    tiles &= QRect({}, survey.grid.tilesIn(sheet.size()));
    if (tiles.isEmpty())
        return {};
    const TileLooks looks(sheet.convertToFormat(QImage::Format_ARGB32_Premultiplied), survey.grid,
                          tiles.adjusted(-reach, -reach, reach, reach));
    const int area = tiles.width() * tiles.height();
    const bool isDragged = area >= 6 && area <= mostInferredTiles;
    QList<FoundTerrain> readings;
    for (const Reading& reading :
         readingsAt(looks, tiles,
                    isDragged ? inferredSeeds(sheet, survey.grid, tiles) : std::vector<Pieces>()))
        readings.append(terrainOfReading(looks, reading));

    // The dragged tiles may also be a block in a layout of quarters.
    SheetHints hints;
    hints.tileSize = survey.grid.tileSize;
    hints.margin = survey.grid.margin;
    hints.spacing = survey.grid.spacing;
    hints.region = tiles;
    hints.colorKey = survey.colorKey;
    const SheetPlan plan = isDragged ? detectSheet(decoded, hints).value(0) : SheetPlan();
    if (!plan.blocks.isEmpty() && isBeyondFinder(plan)) {
        readings.removeIf([&](const FoundTerrain& other) {
            return other.family() == plan.blocks[0].layout.family;
        });
        const bool leads = readings.isEmpty() || readings[0].isDoubtful ||
                           readings[0].tiles().size() <= plan.blocks[0].layout.tiles.size();
        readings.insert(leads ? 0 : 1, {plan.blocks[0], plan.score, false});
    }
    return readings;
}

} // namespace tilewright
