#include "core/generate/height_cuts.h"

#include "core/generate/generator_settings.h"

namespace tilewright {
namespace {

constexpr int heightRange = 1 << 15;

/// How many cells of the sampled rows have each height, lowest first.
std::vector<int> heightCounts(const BitPlane& area, const HeightRows& rows) {
    constexpr int sampledRows = 256;
    const int step = (area.size().height + sampledRows - 1) / sampledRows;
    std::vector<int> counts(std::size_t{2} * heightRange);
    std::vector<int> heights(area.size().width);
    for (int y = area.first().value_or(CellPos{}).y; y < area.size().height; y += step) {
        rows(y, heights);
        for (int x = 0; x < area.size().width; ++x)
            counts[heights[x] + heightRange] += area.has({x, y}) ? 1 : 0;
    }
    return counts;
}

int lowestHeightTaken(const std::vector<int>& counts, int density) {
    if (density >= fullDensity)
        return -heightRange;
    qint64 total = 0;
    for (const int count : counts)
        total += count;
    qint64 wanted = (total * density + fullDensity / 2) / fullDensity;
    int height = heightRange;
    while (wanted > 0)
        wanted -= counts[--height + heightRange];
    return height;
}

} // namespace

Result<std::vector<BitPlane>> highestCells(const BitPlane& area, const HeightRows& rows,
                                           const std::vector<int>& densities, TaskPart task) {
    const std::vector<int> counts = heightCounts(area, rows);
    std::vector<int> cuts;
    std::vector<BitPlane> levels;
    for (const int density : densities) {
        cuts.push_back(lowestHeightTaken(counts, density));
        levels.emplace_back(area.size());
    }
    std::vector<int> heights(area.size().width);
    for (int y = 0; y < area.size().height; ++y) {
        TW_TRY(task.advance(y, area.size().height));
        rows(y, heights);
        for (std::size_t level = 0; level < levels.size(); ++level) {
            const int cut = cuts[level];
            levels[level].assignRow(y, [&heights, cut](int x) { return heights[x] >= cut; });
        }
    }
    for (BitPlane& level : levels)
        level.intersect(area);
    return levels;
}

} // namespace tilewright
