#include "app/cli/generate_command.h"

#include "app/cli/map_arguments.h"
#include "core/base/tr.h"
#include "core/edit/cells/bulk_painting.h"
#include "core/generate/generator.h"

namespace tilewright {
namespace {

Result<GeneratorSettings> generatorSettingsOf(Invocation& call) {
    QStringList kinds;
    for (const GeneratorInfo& info : generators)
        kinds.append(QLatin1String(info.key));
    TW_TRY(call.requireOneOf({"kind"}));
    TW_ASSIGN(const auto kind, call.choice("kind", kinds));
    const GeneratorInfo& info = generators[kind.value_or(0)];
    TW_ASSIGN(const auto seed, call.wideInteger("seed", std::numeric_limits<qint64>::min(),
                                                std::numeric_limits<qint64>::max()));
    TW_ASSIGN(const auto density, call.number("density", 0, 1));
    TW_ASSIGN(const auto size,
              call.integer("feature-size", info.leastFeatureSize, info.mostFeatureSize));
    // A seed that fits 32 bits is the editor's; the bits of a wider one are folded in.
    const auto seedBits = static_cast<std::uint64_t>(seed.value_or(0));
    return GeneratorSettings{info.kind,
                             static_cast<std::uint32_t>(seedBits ^ (seedBits >> 32) * 0x9e3779b9U),
                             density ? qRound(*density * fullDensity) : info.usualDensity,
                             size.value_or(info.usualFeatureSize)};
}

Result<void> runGenerate(Invocation& call) {
    TW_TRY(call.requireOneOf({"terrain"}));
    TW_ASSIGN(const GeneratorSettings settings, generatorSettingsOf(call));
    return changeMap(call, [&](Map& map) -> Result<void> {
        TW_ASSIGN(const LayerId layer, chosenLayer(call, map));
        TW_ASSIGN(const TerrainId terrain, chosenTerrain(call, map));
        const TaskPart task(call.task());
        GeneratedPattern pattern{.area = CellSet(map.bounds())};
        TW_ASSIGN(CellSet cells, generate(pattern.area, settings, task.part(0, 0.5)));
        pattern.levels.push_back({std::move(cells), terrain});
        return paintPattern(map, layer, pattern, task.part(0.5, 1));
    });
}

} // namespace

Commands generateCommands() {
    return {
        {"generate",
         Tr::tr("Paints a generated pattern. For caves, maze and dungeon the terrain is the wall."),
         {mapArgument()},
         {terrainOption(),
          {"kind", Tr::tr("noise, islands, caves, maze or dungeon."), "KIND"},
          {"seed", Tr::tr("The same seed gives the same pattern; 0 by default."), "N"},
          {"density", Tr::tr("How much terrain there is, from 0 to 1."), "D"},
          {"feature-size", Tr::tr("The size of islands, caves, passages or rooms, in cells."), "N"},
          layerOption()},
         "level.twmap --terrain wall --kind caves --seed 7",
         runGenerate}};
}

} // namespace tilewright
