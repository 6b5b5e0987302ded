#include "core/import/detect/detector.h"

#include "core/art/sheet_image.h"
#include "core/base/limits.h"
#include "core/import/detect/animation_frames.h"
#include "core/import/detect/color_key.h"
#include "core/import/detect/odds.h"

#include <cmath>
#include <deque>
#include <map>

namespace tilewright {
namespace {

constexpr int mostPlans = 5;
constexpr double stripOdds = 1;
/// A block this far below the best of its sheet is taken for other art.
constexpr double strayBlockOdds = 9;

/// A packing with room to spare may be an atlas of many things: drops the blocks that are
/// other art, and looks between the rest for blocks that lie off the packing.
void refineAtlas(QList<SheetBlock>& blocks, const LayoutProbe& probe, TileSampler& sampler,
                 QRect tiles) {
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

/// Without the rows at the bottom and the columns at the right that have the last pixel's colour.
QSize drawnSize(const QImage& image) {
    QSize drawn(0, 0);
    const auto line = [&](int y) { return reinterpret_cast<const QRgb*>(image.constScanLine(y)); };
    for (int y = 0; y < image.height(); ++y) {
        const QRgb blank = line(image.height() - 1)[image.width() - 1];
        const QRgb* pixels = line(y);
        int width = image.width();
        while (width > 0 && pixels[width - 1] == blank)
            --width;
        if (width > 0)
            drawn = drawn.expandedTo({width, y + 1});
    }
    return drawn;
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
        m_drawnSize = drawnSize(image);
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
                weigh(*arrangement, grid, sampler, animationOdds(container, tiles, sampler));
        }
        tryLargerCanvas(grid, sampler);
        tryStrip(grid, sampler);
    }

    /// RPG Maker reads its sheets from the corner, so people leave blank rows and columns beyond.
    void tryLargerCanvas(const GridGuess& grid, TileSampler& sampler) {
        if (m_hints.at || m_hints.region || grid.gutter != Gutter::None ||
            tileSizeRarity(grid.grid.tileSize.width()) > 0)
            return;
        for (const SheetContainer& container : sheetContainers()) {
            const QRect own({}, container.size);
            const QRect pixels = pixelsOfTiles(grid.grid, own);
            if (own == tilesOf(sampler) || !tilesOf(sampler).contains(own) ||
                m_drawnSize.width() > pixels.right() + 1 ||
                m_drawnSize.height() > pixels.bottom() + 1 ||
                !checkTileSizeSuits(container.blocks[0].layout, grid.grid.tileSize, {}))
                continue;
            if (const Arrangement placed = arrangementOnCanvas(container); allows(placed.key))
                weigh(placed, grid, sampler, animationOdds(container, own, sampler));
        }
    }

    /// Any square is one tile high, so a strip needs one of RPG Maker's tile sizes, or a given one.
    void tryStrip(const GridGuess& grid, TileSampler& sampler) {
        const TilePos origin = m_hints.at.value_or(TilePos{});
        const bool fits = grid.isExact && grid.gutter == Gutter::None &&
                          sampler.tileCount().height() == 1 &&
                          tilesOf(sampler).contains(origin.column, origin.row) &&
                          (m_hints.tileSize || tileSizeRarity(grid.grid.tileSize.width()) == 0);
        if (fits && allows("xp") && (m_hints.layout || isAnimatedStrip(sampler))) {
            const Arrangement strip{"xp", nullptr, {{&probeOf(singleLayoutKey), origin}}, 0, false};
            m_readings.emplace(stripOdds, Reading{strip, &sampler});
        }
    }

    void weigh(const Arrangement& arrangement, const GridGuess& grid, TileSampler& sampler,
               double extraOdds = 0) {
        constexpr double blankOdds = -40;
        const std::optional<double> odds = arrangementOdds(arrangement, grid, sampler);
        // A lone block that a person has named is taken even if nothing is drawn in it yet.
        if (odds || (m_hints.layout && arrangement.blocks.size() == 1))
            m_readings.emplace(odds.value_or(blankOdds) + extraOdds,
                               Reading{arrangement, &sampler});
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
            refineAtlas(blocks, probe, sampler, tilesOf(sampler));
        return blocks;
    }

    const SheetHints& m_hints;
    std::optional<QRgb> m_colorKey;
    QImage m_sheet;
    QSize m_drawnSize;
    std::deque<LayoutProbe> m_ownProbes;
    QList<const LayoutProbe*> m_probes;
    std::deque<TileSampler> m_samplers;
    std::multimap<double, Reading, std::greater<>> m_readings;
};

} // namespace

QList<SheetPlan> bestPlans(const QImage& decoded, const SheetHints& hints) {
    return Detector(decoded, hints).plans();
}

} // namespace tilewright
