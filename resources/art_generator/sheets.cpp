#include "sheets.h"

#include "other_grids.h"
#include "props.h"
#include "side_on.h"
#include "terrains.h"

namespace art {
namespace {

/// Maps refer to props by their place, so new ones go at the end.
QImage drawPropSheet() {
    Canvas sheet(8, 11);
    sheet.place(0, 0, {farmhouse(), cottage(), well()});
    sheet.place(7, 2, {lamp()});
    sheet.place(4, 3, {barrel(), crate(), chest()});
    sheet.place(0, 4, {roundTree(leaf, 1), roundTree(blossom, 2), roundTree(gold, 3), palmTree()});
    sheet.place(0, 6, {pineTree(2, 3), pineTree(1, 2), boat(), bush(false), bush(true), stump()});
    sheet.place(3, 7, {boulder(), stones(), mushrooms(), lilyPads(), reeds()});
    sheet.place(2, 8,
                {flowers(blossom, 1), flowers(gold, 2), flowers(slate, 3), cabbages(), wheat(),
                 signpost()});
    sheet.place(0, 9,
                {fence("E"), fence("EW"), fence("W"), fence("NS"), fence("ES"), fence("SW"),
                 fence("NE"), fence("NW")});
    sheet.place(0, 10,
                {fence("S"), fence("N"), planks(false), planks(true), stairs(), door(), torch(),
                 campfire()});
    return sheet.image();
}

} // namespace

std::vector<Sheet> drawSheets() {
    return {
        {QStringLiteral("grass.png"), drawTerrainSheet(grassTerrain())},
        {QStringLiteral("dirt.png"), drawTerrainSheet(dirtTerrain())},
        {QStringLiteral("sand.png"), drawTerrainSheet(sandTerrain())},
        {QStringLiteral("water.png"), drawTerrainSheet(waterTerrain())},
        {QStringLiteral("deep_water.png"), drawTerrainSheet(deepWaterTerrain())},
        {QStringLiteral("stone_path.png"), drawTerrainSheet(pathTerrain())},
        {QStringLiteral("cliff.png"), drawTerrainSheet(cliffTerrain())},
        {QStringLiteral("hedge.png"), drawTerrainSheet(hedgeTerrain())},
        {QStringLiteral("field.png"), drawTerrainSheet(fieldTerrain())},
        {QStringLiteral("wall.png"), drawTerrainSheet(wallTerrain())},
        {QStringLiteral("dungeon_floor.png"), drawTerrainSheet(floorTerrain())},
        {QStringLiteral("props.png"), drawPropSheet()},
        {QStringLiteral("earth.png"), drawTerrainSheet(earthTerrain())},
        {QStringLiteral("side_on.png"), drawSideOnSheet()},
        {QStringLiteral("door.png"), drawLockedDoor()},
        {QStringLiteral("sky.png"), drawSky()},
        {QStringLiteral("mountains.png"), drawMountains()},
        {QStringLiteral("woods.png"), drawWoods()},
        {QStringLiteral("hero.png"), drawHeroSheet()},
        {QStringLiteral("hexagons_pointy.png"), drawHexagonSheet(false)},
        {QStringLiteral("hexagons_flat.png"), drawHexagonSheet(true)},
        {QStringLiteral("upright_props.png"), drawUprightSheet()},
    };
}

} // namespace art
