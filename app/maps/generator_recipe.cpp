#include "app/maps/generator_recipe.h"

#include "core/edit/cells/bulk_painting.h"
#include "core/edit/cells/selection.h"
#include "core/edit/layers/layer_access.h"
#include "core/starter/starter_art.h"

namespace tilewright {
namespace {

Result<GeneratedPattern> patternOf(const GeneratorRecipe& recipe, CellSet area, TaskPart task) {
    GeneratedPattern pattern{std::move(area), {{{}, recipe.terrain.terrain()}}, recipe.ground};
    if (recipe.settings.kind != GeneratorKind::Islands) {
        TW_ASSIGN(pattern.levels.front().cells, generate(pattern.area, recipe.settings, task));
        return pattern;
    }
    std::vector<int> percents;
    for (const GeneratorRecipe::Height& height : recipe.heights) {
        if (height.terrain) {
            percents.push_back(height.percent);
            pattern.levels.push_back({{}, height.terrain->terrain()});
        }
    }
    TW_ASSIGN(auto levels, generateIslandLevels(pattern.area, recipe.settings, percents, task));
    for (std::size_t index = 0; index < levels.size(); ++index)
        pattern.levels[index].cells = std::move(levels[index]);
    pattern.layerEach = recipe.layerEach;
    return pattern;
}

} // namespace

GeneratorRecipe GeneratorRecipe::usual(GeneratorKind kind, const MapSession& session) {
    const Tileset builtIns = starterTileset();
    const auto builtIn = [&](TerrainId id) {
        const Terrain* own = session.map().tileset.terrain(id);
        return own && own->art.image == builtIns.terrain(id)->art.image
                   ? std::optional(Cell::ofTerrain(id))
                   : std::nullopt;
    };
    GeneratorRecipe recipe{infoOf(kind).usualSettings(), session.stamp().cells.at({}).kind()};
    if (kind == GeneratorKind::Islands) {
        recipe.terrain = builtIn(starter::sand).value_or(recipe.terrain);
        recipe.ground = builtIn(starter::water);
        recipe.heights[0].terrain = builtIn(starter::grass);
        recipe.heights[1].terrain = builtIn(starter::cliff);
        recipe.layerEach = recipe.ground.has_value();
    } else if (kind != GeneratorKind::Noise) {
        recipe.terrain = builtIn(starter::wall).value_or(recipe.terrain);
        recipe.ground =
            builtIn(kind == GeneratorKind::Caves ? starter::dirt : starter::dungeonFloor);
    }
    return recipe;
}

LongEdit GeneratorRecipe::editOf(LayerId layer) const {
    return [recipe = *this, layer](Snapshot& state, TaskPart task) -> Result<void> {
        TW_TRY(checkEditable(state.map, layer, LayerNeed::Cells));
        TW_ASSIGN(const GeneratedPattern pattern,
                  patternOf(recipe, selectedOrAll(state.map, state.selection), task.part(0, 0.5)));
        return paintPattern(state.map, layer, pattern, task.part(0.5, 1));
    };
}

} // namespace tilewright
