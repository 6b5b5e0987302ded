#include "core/sheet/detect/detection.h"

#include "core/base/tr.h"
#include "core/sheet/detect/animation_frames.h"
#include "core/sheet/detect/arrangement.h"
#include "core/sheet/detect/color_key.h"
#include "core/sheet/sheet_image.h"

#include <cmath>
#include <deque>
#include <map>

namespace tilewright {
namespace {

constexpr int mostPlans = 5;
constexpr double stripOdds = 1;
/// A block this far below the best of its sheet is taken for other art.
constexpr double strayBlockOdds = 9;

std::optional<QRgb> colorKeyFor(const QImage& decoded, const SheetHints& hints) {
    return hints.colorKey || !hints.guessColorKey ? hints.colorKey : guessColorKey(decoded);
}

/// Tries every arrangement on every grid.
class Detector {
public:
    Detector(const QImage& decoded, const SheetHints& hints)
        : m_hints(hints),
          m_colorKey(colorKeyFor(decoded, hints)),
          m_sheet(keyedImage(decoded, m_colorKey)) {
        for (const SheetLayout& own : hints.ownLayouts)
            m_probes.append(&m_ownProbes.emplace_back(own));
        for (const SheetLayout& layout : sheetLayouts()) {
            const bool showsTooLittle = layout.tiles.size() <= 2;
            if (!showsTooLittle || hints.layout == layout.key)
                m_probes.append(&probeOf(layout.key));
        }
        const QImage image = m_sheet.convertToFormat(QImage::Format_ARGB32_Premultiplied);
        for (const GridGuess& grid : possibleGrids(image, hints))
            tryGrid(grid, m_samplers.emplace_back(image, grid.grid));
    }

    QList<SheetPlan> plans() {

        QList<SheetPlan> plans;
        for (const auto& [odds, reading] : m_readings) {
            SheetPlan plan{reading.arrangement.key,
                           reading.sampler->grid(),
                           m_colorKey,
                           {},
                           1 / (1 + std::exp(-odds / 2))};
            if (std::ranges::any_of(plans, [&](const SheetPlan& better) {
                    return better.layout == plan.layout &&
                           better.grid.tileSize == plan.grid.tileSize;
                }))
                continue;
            plan.blocks =
                reading.arrangement.container ? containerBlocks(reading) : layoutBlocks(reading);
            if (!plan.blocks.isEmpty())
                plans.append(plan);
            if (plans.size() == mostPlans)
                break;
        }
        return plans;
    }

private:
    struct Reading {
        Arrangement arrangement;
        TileSampler* sampler;
    };

    QRect tilesOf(const TileSampler& sampler) const {
        const QRect all({}, sampler.tileCount());
        return all & m_hints.region.value_or(all);
    }

    bool allows(const QString& key) const { return !m_hints.layout || m_hints.layout == key; }

    void tryGrid(const GridGuess& grid, TileSampler& sampler) {
        const QRect tiles = tilesOf(sampler);
        if (tiles.isEmpty())
            return;
        for (const LayoutProbe* probe : m_probes) {
            if (!allows(probe->layout().key) ||
                !checkTileSizeSuits(probe->layout(), grid.grid.tileSize, {}))
                continue;
            for (const Arrangement& packing : packingsOf(*probe, tiles, m_hints))
                weigh(packing, grid, sampler);
        }
        for (const SheetContainer& container : sheetContainers()) {
            // A2 and A3 are plain packings, and are found as such.
            const bool wanted = m_hints.layout ? m_hints.layout == container.key
                                               : container.blocks.size() > 1 && !m_hints.at;
            if (!wanted || !checkTileSizeSuits(container.blocks[0].layout, grid.grid.tileSize, {}))
                continue;
            if (const auto arrangement = arrangementOf(container, tiles))
                weigh(*arrangement, grid, sampler);
        }
        if (allows("xp") && grid.isExact && sampler.tileCount().height() == 1 &&
            grid.gutter == Gutter::None &&
            (m_hints.layout ||
             (tileSizeRarity(grid.grid.tileSize.width()) == 0 && isAnimatedStrip(sampler)))) {
            const Arrangement strip{"xp",
                                    nullptr,
                                    {{&probeOf(singleLayoutKey), m_hints.at.value_or(TilePos{})}},
                                    0,
                                    false};
            if (tiles.contains(strip.blocks[0].origin.column, strip.blocks[0].origin.row))
                m_readings.emplace(stripOdds, Reading{strip, &sampler});
        }
    }

    void weigh(const Arrangement& arrangement, const GridGuess& grid, TileSampler& sampler) {
        constexpr double blankOdds = -40;
        const std::optional<double> odds = arrangementOdds(arrangement, grid, sampler);
        // A lone block that a person has named is taken even if nothing is drawn in it yet.
        if (odds || (m_hints.layout && arrangement.blocks.size() == 1))
            m_readings.emplace(odds.value_or(blankOdds), Reading{arrangement, &sampler});
    }

    QList<SheetBlock> containerBlocks(const Reading& reading) const {
        const SheetContainer& container = *reading.arrangement.container;
        const QRect tiles = tilesOf(*reading.sampler);
        QList<SheetBlock> blocks = container.blocksWithin(tiles.size());
        if (m_hints.at)
            blocks += container.extraBlocks;
        for (SheetBlock& block : blocks)
            block.origin = block.origin + TilePos{tiles.x(), tiles.y()};
        blocks.removeIf([&](const SheetBlock& block) {
            return m_hints.at ? block.origin != *m_hints.at
                              : isBlankBlock(m_sheet, reading.sampler->grid(), block);
        });
        return blocks;
    }

    QList<SheetBlock> layoutBlocks(const Reading& reading) const {
        TileSampler& sampler = *reading.sampler;
        const QList<PlacedProbe>& placed = reading.arrangement.blocks;
        const LayoutProbe& probe = *placed[0].probe;
        SheetBlock first{probe.layout(), placed[0].origin, m_hints.frames.value_or(1)};
        if (placed.size() == 1) {
            const bool isStrip = probe.layout().key != reading.arrangement.key;
            if (!m_hints.frames && isStrip)
                first.frames =
                    std::min(sampler.tileCount().width() - first.origin.column, limits::frames);
            else if (!m_hints.frames && m_hints.at)
                first.frames = framesFrom(first, sampler);
            return tilesOf(sampler).contains(first.extent()) ? QList{first} : QList<SheetBlock>();
        }
        QList<SheetBlock> blocks;
        for (const PlacedProbe& block : placed)
            blocks.append({probe.layout(), block.origin, 1});
        const auto isBlank = [&](const SheetBlock& block) {
            return isBlankBlock(m_sheet, sampler.grid(), block);
        };
        if (!m_hints.frames)
            blocks.removeIf(isBlank);
        blocks = groupFrames(blocks, sampler, m_hints.frames);
        blocks.removeIf(isBlank);
        if (reading.arrangement.spare > 0 && !reading.arrangement.isShifted && first.frames == 1)
            refineAtlas(blocks, probe, sampler);
        return blocks;
    }

    /// A packing with room to spare may be an atlas of many things: drops the blocks that are
    /// other art, and looks between the rest for blocks that lie off the packing.
    void refineAtlas(QList<SheetBlock>& blocks, const LayoutProbe& probe,
                     TileSampler& sampler) const {
        constexpr int mostTiles = 4096;
        const auto oddsAt = [&](TilePos origin) {
            return blockOdds(probe.examine(sampler, origin), probe);
        };
        double best = std::numeric_limits<double>::lowest();
        for (const SheetBlock& block : blocks)
            best = std::max(best, oddsAt(block.origin));
        const double enough = best - strayBlockOdds;
        const auto dropped = blocks.removeIf(
            [&](const SheetBlock& block) { return oddsAt(block.origin) < std::min(enough, 0.0); });
        const QRect tiles = tilesOf(sampler);
        if (dropped == 0 || tiles.width() * tiles.height() > mostTiles)
            return;
        std::multimap<double, SheetBlock, std::greater<>> found;
        for (int row = tiles.top(); row <= tiles.bottom(); ++row) {
            for (int column = tiles.left(); column <= tiles.right(); ++column) {
                const SheetBlock block{probe.layout(), {column, row}, 1};
                if (tiles.contains(block.extent()) && !probe.isBlank(sampler, block.origin))
                    found.emplace(oddsAt(block.origin), block);
            }
        }

        for (const auto& [odds, block] : found) {
            const auto overlaps = [extent = block.extent()](const SheetBlock& other) {
                return other.extent().intersects(extent);
            };
            if (odds > std::max(enough, 0.0) && std::ranges::none_of(blocks, overlaps))
                blocks.append(block);
        }
        std::ranges::sort(blocks, {}, &SheetBlock::origin);
    }

    const SheetHints& m_hints;
    std::optional<QRgb> m_colorKey;
    QImage m_sheet;
    std::deque<LayoutProbe> m_ownProbes;
    QList<const LayoutProbe*> m_probes;
    std::deque<TileSampler> m_samplers;
    std::multimap<double, Reading, std::greater<>> m_readings;
};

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

Result<QList<SheetPlan>> rankPlans(const QImage& decoded, const SheetHints& hints,
                                   const QString& file) {
    TW_TRY(checkHints(hints, file));
    if (hints.layout == plainLayoutKey)
        return QList{plainPlan(decoded, hints, SheetGrid().tileSize.width())};
    const QList<SheetPlan> plans = Detector(decoded, hints).plans();
    if (plans.isEmpty())
        return misfit(decoded.size(), hints, file);
    return plans;
}

QList<SheetPlan> detectSheet(const QImage& decoded, const SheetHints& hints) {
    QList<SheetPlan> plans = rankPlans(decoded, hints).value_or(QList<SheetPlan>());
    if (plans.isEmpty() || plans[0].score < likelyScore)
        return {};
    plans.removeIf([](const SheetPlan& plan) { return plan.score < likelyScore / 10; });
    return plans;
}

Result<SheetPlan> choosePlan(const QImage& decoded, const SheetHints& hints, const QString& file) {
    constexpr double clearLead = 0.4;
    TW_ASSIGN(const QList<SheetPlan> plans, rankPlans(decoded, hints, file));
    const auto logOdds = [](const SheetPlan& plan) {
        return 2 * std::log(plan.score / (1 - plan.score));
    };
    const bool leads = plans.size() == 1 || logOdds(plans[0]) - logOdds(plans[1]) >= clearLead;
    if (hints.layout == plainLayoutKey ||
        (plans[0].score >= likelyScore && (leads || hints.layout)))
        return plans[0];
    for (const SheetPlan& plan : plans) {
        if (hints.layout && isImplied(plan, decoded.size(), hints))
            return plan;
    }
    if (plans[0].score < likelyScore)
        return misfit(decoded.size(), hints, file);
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
