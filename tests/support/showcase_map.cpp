#include "tests/support/showcase_map.h"

#include "core/starter/starter_art.h"
#include "core/starter/starter_props.h"
#include "core/terrain/resolver.h"

#include <QBuffer>
#include <QPainter>
#include <QRandomGenerator>

namespace tilewright {
namespace {

constexpr int showcaseSide = 32;

/// What a shape covers: a hub with arms for an edge terrain, discs for a dual-grid one.
QRegion showcaseOutline(Family family, int shape) {
    const bool edge = family == Family::Edge;
    QRegion region = edge ? QRegion(8, 8, 16, 16) : QRegion();
    for (const autotile::Neighbour& neighbour : autotile::neighbours) {
        if ((autotile::maskOf(family, shape) & neighbour.bit) == 0)
            continue;
        const QPoint towards(neighbour.dx, neighbour.dy);
        region += edge ? QRegion(8, 8, 16, 16).translated(towards * 8)
                       : QRegion(-8, -8, 48, 48, QRegion::Ellipse).translated(towards * 16);
    }
    return region & QRect(0, 0, showcaseSide, showcaseSide);
}

/// A terrain of 16 shapes, cut from the fill of a built-in one.
Terrain showcaseTerrain(TerrainId id, const QString& name, Family family, const QString& art) {
    const QImage fill = QImage(":/art/" + art).copy(32, 64, showcaseSide, showcaseSide);
    QImage sheet(4 * showcaseSide, 4 * showcaseSide, QImage::Format_ARGB32);
    sheet.fill(0);
    Terrain terrain{.id = id, .name = name, .family = family, .art = {.layout = "custom"}};
    QPainter painter(&sheet);
    for (int shape = 0; shape < 16; ++shape) {
        const TilePos pos{shape % 4, shape / 4};
        const QPoint origin = terrain.art.grid.tileRect(pos).topLeft();
        painter.setClipRegion(showcaseOutline(family, shape).translated(origin));
        painter.drawImage(origin, fill);
        terrain.art.tiles.append({shape, pos});
    }
    painter.end();
    QBuffer png(&terrain.art.image.embedded);
    sheet.save(&png, "PNG");
    return terrain;
}

Cell showcaseProp(char symbol, Flips flips = {}) {
    return Cell::ofTile({starter::propSheetId, starter::propWithSymbol(symbol)->origin}, flips);
}

Tileset showcaseTileset() {
    Tileset tileset = starterTileset();
    for (Terrain& terrain : tileset.terrains)
        terrain.meeting = Meeting::Apart;
    tileset.terrains << showcaseTerrain(showcase::road, "Road", Family::Edge, "stone_path.png")
                     << showcaseTerrain(showcase::dunes, "Dunes", Family::Corner, "sand.png")
                     << showcaseTerrain(showcase::moss, "Moss", Family::Corner, "hedge.png");
    tileset.editTerrain(starter::water)->properties = {{"depth", {3}}};
    QMap<TilePos, TileData>& props = tileset.sheets[0].tiles;
    const auto placeOf = [](char symbol) { return showcaseProp(symbol).tile().pos; };
    props[placeOf('1')].animation = {{placeOf('1'), 200}, {placeOf('t'), 100}, {placeOf('3'), 300}};
    props[placeOf('$')].className = "Chest";
    props[placeOf('$')].properties = {{"gold", {25}}};
    return tileset;
}

void fillShowcaseRect(CellGrid& cells, CellRect rect, TerrainId terrain) {
    for (int y = rect.y; y < rect.bottom(); ++y) {
        for (int x = rect.x; x < rect.right(); ++x)
            cells.set({x, y}, Cell::ofTerrain(terrain));
    }
}

CellGrid showcasePatches() {
    CellGrid cells;
    fillShowcaseRect(cells, {0, 14, 4, 4}, showcase::dunes);
    fillShowcaseRect(cells, {3, 15, 4, 2}, showcase::moss);
    fillShowcaseRect(cells, {7, 14, 1, 1}, showcase::moss);
    fillShowcaseRect(cells, {21, 16, 3, 2}, showcase::dunes);
    return cells;
}

CellGrid showcaseTerrains() {
    const QByteArrayList allBlobShapes{
        //
        "..##.##.####..", //
        "#.#.####.##.#.", //
        ".##.#.######.#", //
        ".#####..##...#", //
        "#..##########.", //
        "##########.##.", //
        ".#.#.#.###.###", //
        "########....#.", //
        ".##..#.######.", //
        "#.#######.####", //
        "###.##.#####.#", //
    };
    CellGrid cells;
    for (int y = 0; y < allBlobShapes.size(); ++y) {
        for (int x = 0; x < allBlobShapes[y].size(); ++x) {
            if (allBlobShapes[y][x] == '#')
                cells.set({x + 1, y + 1}, Cell::ofTerrain(starter::dirt));
        }
    }
    fillShowcaseRect(cells, {16, 1, 6, 5}, starter::water);
    fillShowcaseRect(cells, {19, 6, 2, 2}, starter::water);
    fillShowcaseRect(cells, {16, 10, 7, 1}, showcase::road);
    fillShowcaseRect(cells, {18, 8, 1, 6}, showcase::road);
    fillShowcaseRect(cells, {19, 13, 3, 1}, showcase::road);
    fillShowcaseRect(cells, {10, 14, 3, 3}, starter::cliff);
    cells.set({11, 15}, Cell::ofTerrain(starter::cliff, 46, true));
    return cells;
}

CellGrid showcaseProps() {
    CellGrid cells;
    for (int bits = 0; bits < 8; ++bits)
        cells.set({1 + bits, 13},
                  showcaseProp('s', {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0}));
    cells.set({14, 14}, showcaseProp('1'));
    cells.set({15, 14}, showcaseProp('1', {.horizontal = true}));
    cells.set({16, 15}, showcaseProp('$'));
    cells.set({23, 17}, showcaseProp('m'));
    return cells;
}

QList<MapObject> showcaseObjects() {
    const Properties doorProperties{{"label", {"Cellar"}},
                                    {"level", {2}},
                                    {"speed", {1.5}},
                                    {"locked", {true}},
                                    {"glow", {ColorValue{0xff3366cc}}},
                                    {"leads_to", {ObjectRef{ObjectId{1}}}}};
    return {{ObjectId{1}, ObjectShape::Point, "Start", "Spawn", {80, 48}},
            {.id = ObjectId{2},
             .shape = ObjectShape::Rectangle,
             .name = "Cellar door",
             .className = "Door",
             .position = {448, 256},
             .size = {64, 32},
             .properties = doorProperties},
            {ObjectId{3}, ObjectShape::Ellipse, "Pond", "Area", {544, 64}, {96, 64}},
            {.id = ObjectId{4},
             .shape = ObjectShape::Polygon,
             .name = "Camp",
             .position = {480, 512},
             .points = QList<QPointF>{{0, 0}, {64, 8.5}, {32, 48}}},
            {.id = ObjectId{5},
             .shape = ObjectShape::Polyline,
             .name = "Patrol",
             .position = {528, 336},
             .points = QList<QPointF>{{0, 0}, {64, 0}, {64, 96}}},
            {.id = ObjectId{6},
             .shape = ObjectShape::Tile,
             .name = "Barrel",
             .position = {590, 530},
             .size = {32, 32},
             .anchor = {0, 1},
             .tile = showcaseProp('a', {.horizontal = true})}};
}

void makeAwkward(Properties& properties) {
    properties.append({awkwardText(), {awkwardText()}});
}

} // namespace

Map showcaseMap() {
    Map map = Map::blank({24, 18});
    map.seed = 7;
    map.tileset = showcaseTileset();
    map.properties = {{"music", {"meadow"}}};
    CellGrid ground;
    fillShowcaseRect(ground, map.bounds(), starter::grass);
    const LayerId group{4};
    map.layers = {{.id = LayerId{1}, .name = "Ground", .content = GridLayer{ground}},
                  {.id = LayerId{2}, .name = "Patches", .content = GridLayer{showcasePatches()}},
                  {.id = LayerId{3},
                   .name = "Terrain",
                   .properties = {{"walkable", {true}}},
                   .content = GridLayer{showcaseTerrains()}},
                  {.id = group, .name = "Details", .content = GroupLayer{}},
                  {LayerId{5}, group, "Props"},
                  {LayerId{6}, group, "Objects"}};
    map.layers[4].content = GridLayer{showcaseProps()};
    map.layers[5].content = ObjectLayer{showcaseObjects()};
    resolveAllLayers(map);
    return map;
}

Map strewnMap(std::uint32_t seed) {
    using namespace starter;
    Map map = Map::blank({20, 14});
    map.seed = seed;
    map.outside = static_cast<Outside>(seed % 5);
    map.tileset = showcaseTileset();
    map.tileset.editTerrain(grass)->loneTile = true;
    map.tileset.editTerrain(sand)->joins.anything = true;
    map.tileset.editTerrain(showcase::moss)->joins = {seed % 2 == 0, {water}};
    Terrain& table = *map.tileset.editTerrain(field);
    table.art.layout = "vx_floor";
    table.maker.table = true;
    constexpr std::array terrains{grass, sand,           water,          wall,
                                  field, showcase::road, showcase::moss, showcase::dunes};
    QRandomGenerator random(seed);
    CellGrid& cells = *map.editGrid(map.layers[0].id);
    for (int patch = 0; patch < 70; ++patch) {
        const CellPos pos{random.bounded(20), random.bounded(14)};
        const CellRect rect{pos.x - 1, pos.y - 1, random.bounded(1, 5), random.bounded(1, 4)};
        fillShowcaseRect(cells, rect.intersected(map.bounds()), terrains[patch % terrains.size()]);
        const int bits = random.bounded(8);
        if (patch % 5 == 0)
            cells.set(pos, showcaseProp('s', {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0}));
        else if (patch % 11 == 0)
            cells.set(pos, Cell::ofTerrain(water, random.bounded(47), true));
    }
    resolveAllLayers(map);
    return map;
}

QString awkwardText() {
    return QString::fromUtf8("../../a \"b\" 'c' <&> ]\n[node %1 \\..\\d:\t草地, $e/");
}

Map awkwardShowcaseMap() {
    Map map = showcaseMap();
    makeAwkward(map.properties);
    for (Terrain& terrain : map.tileset.terrains) {
        terrain.name = awkwardText();
        makeAwkward(terrain.properties);
    }
    for (TileSheet& sheet : map.tileset.sheets)
        sheet.name = awkwardText();
    for (Layer& layer : map.layers) {
        layer.name = awkwardText();
        makeAwkward(layer.properties);
    }
    for (MapObject& object : map.layers.last().as<ObjectLayer>()->objects) {
        object.name = object.className = awkwardText();
        makeAwkward(object.properties);
    }
    return map;
}

} // namespace tilewright
