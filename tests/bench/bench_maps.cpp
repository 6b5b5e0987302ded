#include "tests/bench/bench_maps.h"

#include "core/edit/cells/painting.h"
#include "core/generate/generator.h"
#include "core/starter/starter_art.h"

namespace tilewright {
namespace {

std::vector<CellSet> islandLevels(CellRect area) {
    Task task;
    const GeneratorSettings settings = infoOf(GeneratorKind::Islands).usualSettings();
    std::vector<CellSet> levels =
        generateIslandLevels(CellSet(area), settings, {70, 30}, task).value();
    levels.emplace(levels.begin(), area);
    return levels;
}

Map buildBenchMap(Scenery scenery, int side) {
    constexpr std::array terrains{starter::water, starter::sand, starter::grass, starter::cliff};
    Map map = starterMap({side, side});
    const CellRect area = map.bounds();
    const std::vector<CellSet> levels =
        scenery == Scenery::Noise ? std::vector<CellSet>() : islandLevels(area);
    for (int index = 0; index < std::ssize(terrains); ++index) {
        if (index > 0 && scenery != Scenery::Landscape)
            map.layers.append({.id = map.unusedLayerId(), .name = QString::number(index + 1)});
        paintCells(map, map.layers.last().id,
                   levels.empty() ? noiseOver(area, index) : levels[index],
                   Cell::ofTerrain(terrains.at(index)));
    }
    return map;
}

} // namespace

CellSet noiseOver(CellRect area, std::uint32_t seed) {
    Task task;
    return generate(CellSet(area), {GeneratorKind::Noise, seed}, task).value();
}

const Map& benchMap(Scenery scenery, int side) {
    static std::map<std::pair<Scenery, int>, Map> built;
    const auto [entry, isNew] = built.try_emplace({scenery, side});
    if (isNew)
        entry->second = buildBenchMap(scenery, side);
    return entry->second;
}

} // namespace tilewright
