#include "core/tools/generator_recipe.h"

#include "core/edit/cells/bulk_painting.h"
#include "core/grid/shapes/cell_shift.h"
#include "core/starter/grid_art.h"
#include "core/starter/starter_art.h"

namespace tilewright {
namespace {

/// The terrains that fit together on one layer, lowest first.
QList<Cell> groundsOf(const Tileset& tileset) {
    QList<Cell> grounds;
    for (const Terrain& terrain : tileset.terrains) {
        if (terrain.meeting == Meeting::Ground || terrain.isSetColor)
            grounds.append(Cell::ofTerrain(terrain.id));
    }
    return grounds;
}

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

GeneratorRecipe GeneratorRecipe::usual(GeneratorKind kind, const Tileset& tileset, Cell current) {
    const Tileset builtIns = starterTileset();
    const bool isHexagonal = hasStarterHexagons(tileset);
    const auto builtIn = [&](TerrainId id) {
        const Terrain* own = tileset.terrain(id);
        return own && (isHexagonal || own->art.image == builtIns.terrain(id)->art.image)
                   ? std::optional(Cell::ofTerrain(id))
                   : std::nullopt;
    };
    GeneratorRecipe recipe{infoOf(kind).usualSettings(), current.kind()};
    if (kind == GeneratorKind::Islands) {
        QList<Cell> rising;
        for (const TerrainId id : {starter::water, starter::sand, starter::grass, starter::cliff}) {
            if (const std::optional<Cell> cell = builtIn(id))
                rising.append(*cell);
        }
        if (rising.size() < 2)
            rising = groundsOf(tileset);
        if (rising.size() < 2)
            return recipe;
        recipe.ground = rising[0];
        recipe.terrain = rising[1];
        for (int index = 2; index < rising.size() && index < 2 + std::ssize(recipe.heights);
             ++index)
            recipe.heights[index - 2].terrain = rising[index];
        recipe.layerEach = !groundsOf(tileset).contains(recipe.terrain);
    } else if (kind != GeneratorKind::Noise && isHexagonal) {
        recipe.terrain = builtIn(starter::mountains).value_or(recipe.terrain);
        recipe.ground = builtIn(starter::grass);
    } else if (kind != GeneratorKind::Noise) {
        recipe.terrain = builtIn(starter::wall).value_or(recipe.terrain);
        recipe.ground =
            builtIn(kind == GeneratorKind::Caves ? starter::dirt : starter::dungeonFloor);
    }
    return recipe;
}

Result<void> GeneratorRecipe::paint(Map& map, LayerId layer, CellSet area, TaskPart task) const {
    // Diamonds are joined along their sides only in axial coordinates; hexagons in their rows too.
    const Lattice lattice = map.gridShape.isHexagonal() ? Lattice(map.tileSize) : map.lattice();
    TW_ASSIGN(GeneratedPattern pattern,
              patternOf(*this, axialOf(area, lattice), task.part(0, 0.5)));
    pattern.area = std::move(area);
    for (PatternLevel& level : pattern.levels)
        level.cells = cellsOfAxial(level.cells, lattice);
    return paintPattern(map, layer, pattern, task.part(0.5, 1));
}

} // namespace tilewright
