#include "core/starter/sample_island.h"

#include "core/base/tr.h"
#include "core/starter/island_rules.h"
#include "core/starter/starter_art.h"
#include "core/starter/starter_props.h"
#include "core/terrain/resolver.h"

#include <string_view>

namespace tilewright {
namespace {

using IslandPlan = std::array<std::string_view, 24>;

// clang-format off
/// ~ deep water, - sea, . beach, `,` grass, o pond, ^ cliff, A hilltop, # stone path, : dirt,
/// = field, h hedge, + a stream across a dirt track.
constexpr IslandPlan groundPlan{
    "~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~",
    "~~~~~~--------------~~~~~~~~------~~",
    "~~~~----.........------~~~~---...--~",
    "~~~---...,,,,,,,.....--------.....-~",
    "~~---..,,^^^^^^^,,,,,,,....---...--~",
    "~~--..,^^^^AAA^^^,,,,,,,,,,,.-----~~",
    "~--..,^^^AAAAAAA^^,,,,,,,,,,,..---~~",
    "~--.,,^^^AAAAAAA^^,,,,,,,,,,,,..--~~",
    "~--.,^^^^^^AAA^^^^,,,,,,,,,,,,,..--~",
    "~--.,^^^^^^^^^^^,,,,,#,,=====,,,.--~",
    "~-..,,,^^^^^^^,,,,,,###,=====,,,.--~",
    "~-..,,,,,,:,,,,,,,#####,=====,,..--~",
    "~-..,,ooo,::,,,,,,#####,,,,,,,,..--~",
    "~--.,oooo,,:,,,#,,#####::::::,,.---~",
    "~--.,ooooo,:::#######,,,,,,,:,..--~~",
    "~--..,,ooo,,:,,,,,,,#,,hhhh,:,..--~~",
    "~~--.,,,o,,::,,,,,,,#,,,,,,,:...-~~~",
    "~~--..::+:::,,,,,,,,#,,,,......--~~~",
    "~~---.,,o,,,,,,,,...........-----~~~",
    "~~~--...--..,,,........---------~~~~",
    "~~~~---..-........------------~~~~~~",
    "~~~~~~------....----------~~~~~~~~~~",
    "~~~~~~~~~--------------~~~~~~~~~~~~~",
    "~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~",
};

/// Each `Prop::symbol` marks the bottom left tile of its prop.
constexpr IslandPlan propPlan{
    "....................................",
    "....................................",
    "....................................",
    "............e...r.......R.....Y.$...",
    "..........p.2p...T.b..........r.....",
    ".........p...............e..........",
    "...........R.r.P.......T............",
    ".......P....$............G.T.m......",
    "...R..p..m2.S.u...bH...a............",
    "........p..1......e..........T......",
    ".....m....S...................b.....",
    "......e.....b..................r....",
    "....T........xC.....W...<--->.......",
    ".................L...........T......",
    "....................................",
    "...Y......K..........L..............",
    "....................................",
    "........=......G.e.s..K...Y..Y...R..",
    ".....r......mT...........f..........",
    "....................#ax.............",
    "..R........Y...Rr...#...............",
    "....................#B..............",
    "....................................",
    "....................................",
};
// clang-format on

template <typename Visit>
void forEachSymbol(MapPlan plan, Visit visit) {
    for (int y = 0; y < std::ssize(plan); ++y) {
        for (int x = 0; x < std::ssize(plan[y]); ++x)
            visit(CellPos{x, y}, plan[y][x]);
    }
}

void addIslandLayer(Map& map, const QString& name, const CellGrid& cells) {
    Layer layer;
    layer.id = map.unusedLayerId();
    layer.name = name;
    layer.content = GridLayer{cells};
    map.layers.append(layer);
}

TerrainId terrainOf(char symbol) {
    using namespace starter;
    constexpr std::string_view symbols = "~-.,o^A#:=h+";
    constexpr std::array terrains{deepWater, water,     sand, grass, water, cliff,
                                  cliff,     stonePath, dirt, field, hedge, water};
    return terrains.at(symbols.find(symbol));
}

/// The upper rows of props get a layer of their own, so that a tree can hide what is behind it.
void addPropLayers(Map& map, MapPlan ground, MapPlan props) {
    CellGrid feet;
    CellGrid tops;
    // A cliff on a cliff needs a second layer, and stands on this one like any prop.
    forEachSymbol(ground, [&](CellPos pos, char symbol) {
        if (symbol == 'A')
            feet.set(pos, Cell::ofTerrain(starter::cliff));
    });
    forEachSymbol(props, [&](CellPos pos, char symbol) {
        const starter::Prop* prop = starter::propWithSymbol(symbol);
        if (!prop)
            return;
        for (int row = 0; row < prop->rows; ++row) {
            const int above = prop->rows - 1 - row;
            for (int column = 0; column < prop->columns; ++column) {
                const TileRef tile{starter::propSheetId, prop->origin + TilePos{column, row}};
                const CellPos place = pos + CellPos{column, -above};
                (above == 0 && !feet.at(place).isTerrain() ? feet : tops)
                    .set(place, Cell::ofTile(tile));
            }
        }
    });
    addIslandLayer(map, Tr::tr("Props"), feet);
    addIslandLayer(map, Tr::tr("Roofs and treetops"), tops);
}

/// It lies between the ground, which it watches, and the props, which it keeps clear of.
void addPlantLayer(Map& map) {
    map.tileset.ruleSets = {starter::islandRules()};
    const RuleSet& rules = map.tileset.ruleSets.first();
    RuleSource source;
    source.set = rules.id;
    source.watched = map.layers[0].id;
    source.mask = map.layers[1].id;
    addIslandLayer(map, rules.name, {});
    map.layers.last().as<GridLayer>()->rules = source;
    map.layers.move(map.layers.size() - 1, 1);
}

} // namespace

Map mapFromPlans(MapPlan ground, MapPlan props) {
    Map map =
        starterMap({static_cast<int>(ground.front().size()), static_cast<int>(ground.size())});
    CellGrid& cells = *map.editGrid(map.layers.first().id);
    forEachSymbol(ground, [&](CellPos pos, char symbol) {
        cells.set(pos, Cell::ofTerrain(terrainOf(symbol)));
    });
    addPropLayers(map, ground, props);
    addPlantLayer(map);
    resolveAllLayers(map);
    return map;
}

Map sampleIsland() {
    return mapFromPlans(groundPlan, propPlan);
}

} // namespace tilewright
