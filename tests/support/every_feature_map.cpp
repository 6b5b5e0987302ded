#include "tests/support/every_feature_map.h"

#include "core/edit/cells/painting.h"

#include <QJsonArray>

namespace tilewright {
namespace {

Foreign foreignNote(const QString& where) {
    return {
        {"other", QJsonObject{{"where", where}, {"list", QJsonArray{1, 2.5, true, QJsonValue()}}}}};
}

Properties propertiesOfEveryType(const QString& folder) {
    return {{"say \"hi\"\n", {"地图 \\ <&> 🌍", "Greeting"}},
            {"count", {9'007'199'254'740'993LL}},
            {"speed", {0.1}},
            {"open", {true}},
            {"glow", {ColorValue{0x80ff0000}}},
            {"script", {FileValue{folder + "/scripts/door.lua"}}},
            {"target", {ObjectRef{ObjectId{12}}}},
            {"stats", {Properties{{"hp", {3}}}, "Stats"}}};
}

Terrain terrainOfEveryFeature(const QString& folder) {
    return {.id = TerrainId{4},
            .name = "Water",
            .art = {.image = {folder + "/art/水 water.png", {}, 0xffff00ff},
                    .grid = {{16, 24}, 1, 2},
                    .layout = "xp",
                    .origin = {3, 4},
                    .frames = 3,
                    .frameStep = {0, -4},
                    .weight = 2.5,
                    .variantBlocks = {{{9, 4}, 0.25}},
                    .tiles = {{0, {1, 9}, 0.5, {{1, 9}, {2, 9}, {3, 9}}}}},
            .joins = {true, {TerrainId{0}}},
            .frameMilliseconds = 120,
            .frameOrder = {0, 1, 2, 1},
            .loneTile = true,
            .solid = true,
            .maker = {WallRole::Top, true, true, TerrainId{0}},
            .properties = {{"wet", {true}}},
            .foreign = foreignNote("terrain")};
}

Tileset tilesetOfEveryFeature(const QString& folder) {
    const TileData torch{.animation = {{{1, 0}, 80}, {{2, 0}}},
                         .solid = true,
                         .weight = 3,
                         .className = "Torch",
                         .properties = {{"light", {4}}},
                         .foreign = foreignNote("tile")};
    const TileData tree{.image = {.embedded = QByteArray("\x89PNG\0\xff", 6)},
                        .imageRect = {1, 2, 30, 40}};
    return {{terrainOfEveryFeature(folder),
             {.id = TerrainId{0}, .art = {.image = {":/art/grass.png"}, .layout = "vx_floor"}},
             {.id = TerrainId{1}, .family = Family::Edge},
             {.id = TerrainId{2}, .family = Family::Corner},
             {.id = TerrainId{3}, .family = Family::Wall},
             {.id = TerrainId{9}, .family = Family::Waterfall}},
            {{SheetId{0},
              "Props",
              {folder + "/props.png"},
              {{8, 8}},
              {6, 5},
              true,
              {-2, 3},
              {{{1, 0}, torch}},
              {{"pack"}},
              foreignNote("sheet")},
             {.id = SheetId{2}, .name = "Trees", .tiles = {{collectionPos(7), tree}}}}};
}

ObjectLayer objectsOfEveryShape() {
    const QPolygonF triangle{QPointF(0, 0), QPointF(8.5, -3), QPointF(2, 9)};
    return {{{.id = ObjectId{900}, .name = "Start", .className = "Spawn", .position = {5, 100}},
             {.id = ObjectId{12},
              .shape = ObjectShape::Rectangle,
              .position = {-7.25, -1},
              .size = {20, 10},
              .rotation = 33.3,
              .visible = false,
              .properties = {{"key"}},
              .foreign = foreignNote("object")},
             {.id = ObjectId{13}, .shape = ObjectShape::Ellipse, .position = {0, 9000}},
             {.id = ObjectId{5}, .shape = ObjectShape::Polygon, .points = triangle},
             {.id = ObjectId{6}, .shape = ObjectShape::Polyline, .points = triangle},
             {.id = ObjectId{7},
              .shape = ObjectShape::Tile,
              .anchor = {0, 1},
              .tile = Cell::ofTile({SheetId{2}, {7, 0}}, {.horizontal = true})},
             {.id = ObjectId{8}, .shape = ObjectShape::Text, .text = "Two\nlines"}},
            false};
}

QList<Layer> layersOfEveryKind(const QString& folder) {
    return {{LayerId{3},
             noLayer,
             "World",
             "Area",
             false,
             true,
             0.75,
             {4, -2.5},
             0x80102030,
             {{"depth", {2}}},
             foreignNote("layer"),
             GroupLayer{}},
            {.id = LayerId{1}, .parent = LayerId{3}, .name = "Ground"},
            {.id = LayerId{7}, .parent = LayerId{3}, .content = GridLayer{{}, GridRole::Shadows}},
            {.id = LayerId{4}, .name = "Things", .content = objectsOfEveryShape()},
            {.id = LayerId{5}, .content = ImageLayer{{folder + "/sky.png"}, true, true}}};
}

RuleSet rulesOfEveryFeature(Cell tile) {
    const Rule rule{.id = RuleId{7},
                    .name = "Reeds",
                    .enabled = false,
                    .probes = {{{}, {TerrainId{4}}},
                               {{0, -1}, {.group = "Heights"}, true},
                               {{2, 1}, {.tile = tile}}},
                    .choices = {{{{tile, tile}, {Cell(), tile}}, 2.5, true}},
                    .pivot = {0.5, 1},
                    .mirrorX = true,
                    .mirrorY = true,
                    .chance = 0.3,
                    .every = {2, 3},
                    .firstCell = {1, 2},
                    .stagger = Stagger::Columns,
                    .noise = RuleNoise{-5, 0.4, 3},
                    .offset = {1, -2},
                    .leastJitter = {-3, -1},
                    .mostJitter = {3, 4},
                    .opacity = 0.5,
                    .looksOutside = true,
                    .outside = TerrainId{0},
                    .stops = false,
                    .foreign = foreignNote("rule")};
    return {RuleSetId{5},
            "Plants",
            {{RuleGroupId{6}, "Shore", false, {rule}, foreignNote("group")}},
            foreignNote("rules"),
            RuleDialect::Ldtk15};
}

void addTypesOfEveryFeature(Tileset& tileset, const QString& folder, Cell tile) {
    tileset.enums = {{"Key",
                      {{"Gold", 0xffffd700, tile, {"Yellow"}}},
                      true,
                      true,
                      foreignNote("enum"),
                      {"Keys"}}};
    const FieldType route{"route",  {ValueList()}, Value{QPointF(1, 2)}, 1,       8, true, true,
                          {"Door"}, "Its way",     foreignNote("field"), {"path"}};
    const ObjectType placed{
        {.shape = ObjectShape::Rectangle, .size = {16, 24}}, 2, folder + "/guard.tscn"};
    tileset.classes = {{"Guard", {route}, 0xff3060c0, placed, foreignNote("class"), {"Enemy"}}};
}

} // namespace

Map everyFeatureMap(const QString& folder) {
    Map map{{9, 6},
            {16, 24},
            Outside::WrapHorizontally,
            WallRule::VxAce,
            4'000'000'000U,
            0xff204060,
            "Level",
            tilesetOfEveryFeature(folder),
            layersOfEveryKind(folder),
            propertiesOfEveryType(folder),
            {ExportTarget{folder + "/out/level.tmx",
                          "tmx",
                          {2, Encoding::Zstd, 0.5, CellRect{1, 2, 3, 4}},
                          true}},
            foreignNote("map")};
    const LayerId ground{1};
    paintCells(map, ground, CellSet(CellRect{0, 0, 4, 3}), Cell::ofTerrain(TerrainId{4}));
    for (const int terrain : {0, 1, 2, 3})
        paintCells(map, ground, CellSet(CellRect{5 + terrain, 1, 1, 3}),
                   Cell::ofTerrain(static_cast<TerrainId>(terrain)));
    paintCells(map, ground, CellSet(CellRect{0, 4, 2, 1}),
               Cell::ofTile({SheetId{0}, {5, 2}}, {true, true, true}));
    CellGrid& cells = *map.editGrid(ground);
    cells.set({1, 1}, Cell::ofTerrain(TerrainId{4}, 46, true));
    cells.set({2, 1}, Cell::ofTerrain(TerrainId{4}, 20));
    return map;
}

Map everyFeatureMapOfVersionTwo(const QString& folder) {
    Map map = everyFeatureMap(folder);
    const auto prop = [](int column) { return Cell::ofTile({SheetId{0}, {column, 1}}); };
    Tileset& tileset = map.tileset;
    tileset.terrains.append(
        {.id = TerrainId{10},
         .name = "Cliff",
         .art = {.image = {.path = folder + "/cliff.aseprite", .frames = 2, .frameHeight = 72},
                 .layout = "nine_3x3",
                 .cornersOnCells = true}});
    tileset.terrains.last().meeting = Meeting::Raised;
    tileset.terrains.last().group = "Heights";
    tileset.terrains.append({.id = TerrainId{11}, .name = "Lawn"});
    tileset.terrains.last().meeting = Meeting::Ground;
    tileset.terrains.append({.id = TerrainId{12}, .name = "Road"});
    tileset.terrains.last().isSetColor = true;
    tileset.sets = {{.name = "Roads",
                     .kind = SetKind::Mixed,
                     .joinsCells = true,
                     .colors = {{TerrainId{12}, 0xff804020, 2, prop(0)}},
                     .tiles = {{prop(1), {1, 0, 1, 1, 1, 0, 0, 0}, 1}},
                     .icon = prop(2),
                     .properties = {{"speed", {2}}},
                     .foreign = foreignNote("set")}};
    tileset.sheets[0].turns = {true, true, true, true};
    tileset.stamps = {{"Tree", {{prop(3), prop(4)}, {Cell(), prop(5)}}, 3}};
    tileset.nextTerrainId = 20;
    tileset.nextSheetId = 8;

    map.nextLayerId = 30;
    map.origin = CellPos{-16, 32};
    map.exports.append({folder + "/out/level.tscn", "godot4", {.sharedImages = true}});
    map.properties += Properties{{"route", {ValueList{{QPointF(1.5, -2)}, {prop(0)}}}},
                                 {"nothing", {std::monostate()}}};
    CellGrid& cells = *map.editGrid(LayerId{1});
    cells.set({0, 0}, cells.at({0, 0}).withVariant(1));
    return map;
}

Map everyFeatureMapOfVersionThree(const QString& folder) {
    Map map = everyFeatureMapOfVersionTwo(folder);
    const Cell tile = Cell::ofTile({SheetId{0}, {2, 3}}, {.horizontal = true, .thirdTurn = true});
    const Collision ledge{
        {{.id = ObjectId{1}, .shape = ObjectShape::Rectangle, .size = {16, 4}}, true, "Ledges"}};
    Tileset& tileset = map.tileset;
    tileset.terrains[0].className = "Liquid";
    tileset.terrains[0].collision = {{46, ledge}};
    tileset.terrains[2].swatch = 0xff8040c0;
    tileset.sheets[0].className = "Pack";
    tileset.sheets[0].tiles[{1, 0}].collision = ledge;
    tileset.sets[0].className = "Ways";
    tileset.sets[0].sheet = SheetId{2};
    tileset.sets[0].sixSided = true;
    tileset.physicsLayers = {"Ledges"};
    tileset.ruleSets = {rulesOfEveryFeature(tile)};
    addTypesOfEveryFeature(tileset, folder, tile);

    map.gridShape = {GridKind::Oblique, StaggerAxis::X, StaggerIndex::Even, 8, {4, 0}};
    map.grows = true;
    map.chanceOrigin = {16, -32};
    map.mergeNotes.moves = {3, {16, -32}, 1};
    map.trim = {3, 5};
    map.renderOrder = RenderOrder::LeftUp;
    map.parallaxOrigin = {10.5, -4};
    map.exports.last().options.mergedCollision = true;
    map.properties.append({"lamp", {Properties{{"glow", {ColorValue{0xffffe080}}}}, "Lamp"}});
    map.properties.append({"exit", {ObjectRef{ObjectId{3}, MapId{70'001}}}});

    GridLayer plants{.sortByY = true, .span = 3};
    plants.rules = {RuleSetId{5}, LayerId{1}, -9, {RuleGroupId{6}}, LayerId{7}, {1, 2}};
    plants.cells.set({0, 0}, Cell::erased());
    plants.cells.set({3, 3}, tile);
    map.layers.append({.id = LayerId{8},
                       .content = plants,
                       .parallax = {0.5, 0.25},
                       .blend = BlendMode::ColorDodge});
    ObjectLayer& things = *map.editLayer(LayerId{4})->as<ObjectLayer>();
    things.color = 0xffff8000;
    things.objects.last().textStyle = {"serif",
                                       12,
                                       0xff102030,
                                       true,
                                       true,
                                       true,
                                       true,
                                       false,
                                       true,
                                       TextAlignment::Justify,
                                       TextAlignment::End};
    things.objects.append({.id = ObjectId{20},
                           .shape = ObjectShape::Capsule,
                           .opacity = 0.5,
                           .across = {1, 0.5},
                           .down = {-1, 0.5}});
    return map;
}

} // namespace tilewright
