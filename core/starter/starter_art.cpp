#include "core/starter/starter_art.h"

#include "core/base/tr.h"
#include "core/starter/starter_props.h"

namespace tilewright {
namespace {

struct BuiltInTerrain {
    TerrainId id;
    QString name;
    const char* fileName;
    /// The weight of each of the three fills under the block, or 0 if the sheet has none.
    double variantWeight = 0;
    int frames = 1;
    bool solid = false;
};

Terrain terrainOf(const BuiltInTerrain& builtIn) {
    constexpr int variantRow = 4;
    constexpr int variantCount = 3;
    Terrain terrain;
    terrain.id = builtIn.id;
    terrain.name = builtIn.name;
    terrain.solid = builtIn.solid;
    terrain.art.image.path = QStringLiteral(":/art/") + QLatin1String(builtIn.fileName);
    terrain.art.layout = QStringLiteral("xp");
    terrain.art.frames = builtIn.frames;
    for (int column = 0; builtIn.variantWeight > 0 && column < variantCount; ++column)
        terrain.art.tiles.append({0, {column, variantRow}, builtIn.variantWeight, {}});
    terrain.meeting = Meeting::Ground;
    return terrain;
}

} // namespace

Tileset starterTileset() {
    using namespace starter;
    // Lowest first. Water lies on the land, so that its foam shows.
    const BuiltInTerrain builtIns[] = {
        {sand, Tr::tr("Sand"), "sand.png", 0.12},
        {grass, Tr::tr("Grass"), "grass.png", 0.2},
        {dirt, Tr::tr("Dirt"), "dirt.png", 0.2},
        {field, Tr::tr("Tilled field"), "field.png"},
        {stonePath, Tr::tr("Stone path"), "stone_path.png"},
        {dungeonFloor, Tr::tr("Dungeon floor"), "dungeon_floor.png", 0.08},
        {water, Tr::tr("Water"), "water.png", 0.15, 4, true},
        {deepWater, Tr::tr("Deep water"), "deep_water.png", 0.15, 4, true},
        {cliff, Tr::tr("Cliff"), "cliff.png", 0.15, 1, true},
        {hedge, Tr::tr("Hedge"), "hedge.png", 0, 1, true},
        {wall, Tr::tr("Wall"), "wall.png", 0, 1, true},
    };
    Tileset tileset;
    for (const BuiltInTerrain& builtIn : builtIns)
        tileset.terrains.append(terrainOf(builtIn));
    tileset.sheets.append(propSheet());
    return tileset;
}

Map starterMap(CellSize size) {
    Map map = Map::blank(size);
    map.tileset = starterTileset();
    return map;
}

} // namespace tilewright
