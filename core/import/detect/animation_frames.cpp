#include "core/import/detect/animation_frames.h"

#include "core/base/limits.h"

#include <numeric>
#include <span>

namespace tilewright {
namespace {

struct BlockDifference {
    /// Between the same places, on average.
    double local = 0;
    /// Between the blocks' mean colours, in the channel that differs most.
    double overall = 0;
};

BlockDifference differenceOf(const SheetLayout& layout, TilePos first, TilePos second,
                             TileSampler& sampler) {
    BlockDifference difference;
    std::array<double, 4> drift{};
    int patches = 0;
    for (const LayoutSlot& slot : layout.tiles) {
        if (slot.role != SlotRole::Shape)
            continue;
        const TileSample& a = sampler.at(first + slot.pos);
        const TileSample& b = sampler.at(second + slot.pos);
        for (std::size_t index = 0; index < a.patches.size(); ++index, ++patches) {
            difference.local += patchDistance(a.patches[index], b.patches[index]);
            for (std::size_t byte = 0; byte < sizeof(Patch); ++byte)
                drift[byte % 4] +=
                    (a.patches[index][byte] - b.patches[index][byte]) * 4.0 / sizeof(Patch);
        }
    }
    for (const double channel : drift)
        difference.overall = std::max(difference.overall, std::abs(channel) / patches);
    difference.local /= patches;
    return difference;
}

/// Water and fire move about, but keep their colours. `leniency` widens what counts as such.
bool couldBeFrames(const SheetLayout& layout, TilePos first, TilePos second, TileSampler& sampler,
                   double leniency) {
    constexpr double mostOverall = 4;
    constexpr double mostLocal = 14;
    const BlockDifference difference = differenceOf(layout, first, second, sampler);
    return difference.overall <= mostOverall * leniency && difference.local <= mostLocal * leniency;
}

/// In XP's and Wolf's own files, a single row of blocks is always an animation.
double leniencyFor(const SheetLayout& layout, const TileSampler& sampler) {
    const bool oneRow = sampler.tileCount().height() < 2 * layout.size.height();
    return oneRow && (layout.key == u"xp" || layout.key == u"wolf") ? 4 : 1;
}

/// Runs of blocks in which each follows directly on the one before.
QList<QList<SheetBlock>> runsOf(QList<SheetBlock> blocks) {
    if (blocks[0].layout.framesStacked)
        std::ranges::sort(blocks, {}, [](const SheetBlock& block) {
            return std::pair(block.origin.column, block.origin.row);
        });
    QList<QList<SheetBlock>> runs;
    for (const SheetBlock& block : blocks) {
        if (runs.isEmpty() || runs.last().last().origin + block.layout.frameStep() != block.origin)
            runs.emplace_back();
        runs.last().append(block);
    }
    return runs;
}

/// The largest number that divides every run into groups that are nearly all alike.
int commonFrameCount(const QList<QList<SheetBlock>>& runs, TileSampler& sampler) {
    const SheetLayout& layout = runs[0][0].layout;
    const double leniency = leniencyFor(layout, sampler);
    qsizetype divisor = 0;
    QList<bool> likePrevious;
    for (const QList<SheetBlock>& run : runs) {
        divisor = std::gcd(divisor, run.size());
        for (qsizetype index = 0; index < run.size(); ++index) {
            likePrevious.append(index == 0 || couldBeFrames(layout, run[index - 1].origin,
                                                            run[index].origin, sampler, leniency));
        }
    }
    for (int frames = static_cast<int>(std::min<qsizetype>(divisor, limits::frames)); frames > 1;
         --frames) {
        if (divisor % frames != 0)
            continue;
        qsizetype broken = 0;
        for (qsizetype start = 0; start < likePrevious.size(); start += frames)
            broken += likePrevious.sliced(start + 1, frames - 1).contains(false) ? 1 : 0;
        if (4 * broken * frames <= likePrevious.size())
            return frames;
    }
    return 1;
}

} // namespace

QList<SheetBlock> groupFrames(const QList<SheetBlock>& blocks, TileSampler& sampler,
                              std::optional<int> frames) {
    if (blocks.isEmpty() || frames == 1)
        return blocks;
    const QList<QList<SheetBlock>> runs = runsOf(blocks);
    const int count = frames ? *frames : commonFrameCount(runs, sampler);
    QList<SheetBlock> grouped;
    for (const QList<SheetBlock>& run : runs) {
        for (qsizetype start = 0; start + count <= run.size(); start += count)
            grouped.append({run[start].layout, run[start].origin, count});
    }
    return grouped;
}

int framesFrom(const SheetBlock& first, TileSampler& sampler, double leniency) {
    const QRect tiles({}, sampler.tileCount());
    leniency *= leniencyFor(first.layout, sampler);
    SheetBlock last{first.layout, first.origin, 1};
    int frames = 1;
    for (; frames < limits::frames; ++frames) {
        const TilePos before = std::exchange(last.origin, last.origin + first.layout.frameStep());
        if (!tiles.contains(last.extent()) ||
            !couldBeFrames(first.layout, before, last.origin, sampler, leniency))
            break;
    }
    return frames;
}

bool isAnimatedStrip(TileSampler& sampler) {
    constexpr int mostFrames = 16;
    const QSize count = sampler.tileCount();
    if (count.height() != 1 || count.width() < 3 || count.width() > mostFrames)
        return false;
    const SheetLayout& single = *findLayout(singleLayoutKey);
    bool moves = false;
    for (int column = 0; column < count.width(); ++column) {
        const TileSample& tile = sampler.at({column, 0});
        // A sprite has nothing at its edges; ground reaches them.
        const auto rims = std::span(tile.patches).first(patchIndex(PatchKind::MiddleColumn, 0));
        if (tile.isFlat || std::ranges::count(rims, Patch{}) > 0 ||
            !couldBeFrames(single, {0, 0}, {column, 0}, sampler, 2))
            return false;
        moves = moves || tile.patches != sampler.at({0, 0}).patches;
    }
    return moves;
}

} // namespace tilewright
