#include "core/generate/generator.h"

#include "core/generate/dungeon.h"
#include "core/generate/floor_joining.h"
#include "core/generate/landscapes.h"
#include "core/generate/maze.h"

namespace tilewright {
namespace {

GeneratorSettings withinRanges(GeneratorSettings settings) {
    const GeneratorInfo& info = infoOf(settings.kind);
    settings.density = std::clamp(settings.density, 0, fullDensity);
    settings.featureSize =
        std::clamp(settings.featureSize, info.leastFeatureSize, info.mostFeatureSize);
    return settings;
}

Result<BitPlane> floorOf(const BitPlane& inside, const GeneratorSettings& settings, TaskPart task) {
    if (settings.kind == GeneratorKind::Caves)
        return caveFloor(inside, settings, task);
    if (settings.kind == GeneratorKind::Maze)
        return mazeFloor(inside, settings, task);
    return dungeonFloor(inside, settings, task);
}

Result<BitPlane> wallsOf(BitPlane area, const GeneratorSettings& settings, TaskPart task) {
    const BitPlane inside = area.shrunk();
    TW_ASSIGN(BitPlane floor, floorOf(inside, settings, task.part(0, 0.6)));
    floor.intersect(inside);
    const Tunnels tunnels =
        settings.kind == GeneratorKind::Caves ? Tunnels::Winding : Tunnels::Straight;
    TW_TRY(joinFloor(floor, area, inside, tunnels, task.part(0.6, 1)));
    area.subtract(floor);
    return area;
}

} // namespace

Result<CellSet> generate(const CellSet& area, GeneratorSettings settings, TaskPart task) {
    if (settings.kind == GeneratorKind::Islands) {
        TW_ASSIGN(auto levels, generateIslandLevels(area, settings, {}, task));
        return std::move(levels.front());
    }
    if (area.isEmpty())
        return CellSet();
    settings = withinRanges(settings);
    const CellRect bounds = area.bounds();
    TW_ASSIGN(const BitPlane terrain, settings.kind == GeneratorKind::Noise
                                          ? noiseCells(BitPlane(area, bounds), settings, task)
                                          : wallsOf(BitPlane(area, bounds), settings, task));
    return terrain.toCellSet(bounds.topLeft());
}

Result<std::vector<CellSet>> generateIslandLevels(const CellSet& area, GeneratorSettings settings,
                                                  const std::vector<int>& higherPercents,
                                                  TaskPart task) {
    std::vector<CellSet> levels(higherPercents.size() + 1);
    if (area.isEmpty())
        return levels;
    settings.kind = GeneratorKind::Islands;
    const CellRect bounds = area.bounds();
    TW_ASSIGN(auto planes,
              islandLevels(BitPlane(area, bounds), withinRanges(settings), higherPercents, task));
    for (; !planes.empty(); planes.pop_back())
        levels[planes.size() - 1] = planes.back().toCellSet(bounds.topLeft());
    return levels;
}

} // namespace tilewright
