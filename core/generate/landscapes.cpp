#include "core/generate/landscapes.h"

#include "core/base/position_hash.h"
#include "core/generate/edge_slope.h"
#include "core/generate/height_cuts.h"
#include "core/generate/smooth_noise.h"

namespace tilewright {
namespace {

Result<BitPlane> cutOnce(const BitPlane& area, const HeightRows& rows, int density, TaskPart task) {
    TW_ASSIGN(auto levels, highestCells(area, rows, {density}, task));
    return std::move(levels.front());
}

} // namespace

Result<BitPlane> noiseCells(const BitPlane& area, const GeneratorSettings& settings,
                            TaskPart task) {
    if (settings.featureSize > 1) {
        const SmoothNoise noise(settings.seed, settings.featureSize, 2);
        return cutOnce(
            area, [&](int y, std::span<int> heights) { noise.readRow(y, heights); },
            settings.density, task);
    }
    const std::uint64_t limit = (static_cast<std::uint64_t>(settings.density) << 32) / fullDensity;
    BitPlane cells(area.size());
    for (int y = 0; y < area.size().height; ++y) {
        TW_TRY(task.advance(y, area.size().height));
        cells.assignRow(y, [&](int x) { return positionHash(settings.seed, {x, y}) < limit; });
    }
    cells.intersect(area);
    return cells;
}

Result<std::vector<BitPlane>> islandLevels(const BitPlane& area, const GeneratorSettings& settings,
                                           const std::vector<int>& higherPercents, TaskPart task) {
    constexpr int finestFeature = 4;
    const int octaves = std::bit_width(static_cast<unsigned>(settings.featureSize / finestFeature));
    const SmoothNoise noise(settings.seed, settings.featureSize, octaves);
    EdgeSlope slope(area, settings.featureSize, SmoothNoise::amplitude * 2 / 3);
    std::vector<int> densities{settings.density};
    for (const int percent : higherPercents)
        densities.push_back(densities.back() * std::clamp(percent, 0, 100) / 100);
    const auto rows = [&](int y, std::span<int> heights) {
        noise.readRow(y, heights);
        slope.lowerRow(y, heights);
    };
    return highestCells(area, rows, densities, task);
}

Result<BitPlane> caveFloor(const BitPlane& inside, const GeneratorSettings& settings,
                           TaskPart task) {
    const SmoothNoise chambers(settings.seed, settings.featureSize, 2);
    const SmoothNoise passages(~settings.seed, settings.featureSize * 3 / 2, 3);
    EdgeSlope slope(inside, settings.featureSize / 3, SmoothNoise::amplitude / 3);
    std::vector<int> winding(inside.size().width);
    const auto rows = [&](int y, std::span<int> openness) {
        chambers.readRow(y, openness);
        passages.readRow(y, winding);
        // Passages follow the lines along which their noise crosses zero.
        for (std::size_t x = 0; x < openness.size(); ++x)
            openness[x] =
                std::max(openness[x], SmoothNoise::amplitude / 6 - 2 * std::abs(winding[x]));
        slope.lowerRow(y, openness);
    };
    return cutOnce(inside, rows, fullDensity - settings.density, task);
}

} // namespace tilewright
