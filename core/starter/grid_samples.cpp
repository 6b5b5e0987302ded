#include "core/starter/grid_samples.h"

#include "core/base/tr.h"
#include "core/edit/cells/painting.h"
#include "core/starter/grid_art.h"
#include "core/starter/starter_art.h"

#include <span>
#include <string_view>

namespace tilewright {
namespace {

// Each cell of a plan is two symbols: its ground, and the prop on it.

/// In the order of the sheet of upright props.
constexpr std::string_view uprightSymbols = "HCIWLsfBTKGYpbeR12wimrau";

// clang-format off
/// ~ deep water, - water, . sand, `,` grass, # stone path, : dirt, = field.
constexpr auto hamletPlan = std::to_array<std::string_view>({
    "~ ~ ~ ~ - - - - - - - - - ~ ~ ~ ~ ~ ",
    "~ ~ - - - . . . .R. . - - - - - ~ ~ ",
    "~ - - . . ,p,p, , , . . . . .Y- - ~ ",
    "~ - . ,p,p,m,p,T, ,b, ,T, , . . - ~ ",
    "- - . ,p,I, , , ,H, ,C, ,e,G, . - - ",
    "- . , ,R: : : , , # , ,a, , ,T, . - ",
    "- . ,T,u, , : ,L# # # , =w=w=w, . - ",
    "- . , ,G,C, : # # #W# , =w=w=w,b. - ",
    "- . ,e, , , # # # # # , = = = , . - ",
    "- . ,K,1,H, # ,2,L# , , , , , ,2. - ",
    "- . , , , , : , , # : : : : : . . - ",
    "- .r,T, ,i, , ,1, # ,s, , , , . - - ",
    "- . , ,i- - - , , # ,1,K, , .f. - ~ ",
    "- - . , - - - - , : , , , . . .Y- ~ ",
    "~ - . ,b,i- - ,2, : , ,e. .a- - - ~ ",
    "~ - - . . , - , . . . . . - -B- ~ ~ ",
    "~ ~ - - .Y. - . .r.Y- - - - - ~ ~ ~ ",
    "~ ~ ~ - - - - - - - - ~ ~ ~ ~ ~ ~ ~ ",
});

/// As above, and : road, + river, & forest, ^ mountains. The odd rows are shifted to the right.
constexpr auto realmPlan = std::to_array<std::string_view>({
    "~ ~ ~ ~ - - - - - - ~ ~ ~ ~ ~ - - - ~ ~ ",
    "~ ~ - - , & & ^ , - - - - ~ - .Y. - ~ ~ ",
    "~ ~ - , & & ^ ^ ^ & , , , - - - .R- ~ ~ ",
    "~ - , & & ^ ^ ^ ^ & ,I, & , - - - ~ ~ ~ ",
    "~ - , , & & ^ + & , , : & & , , - - ~ ~ ",
    "- . ,T, ,R, + , , ,H: ,C, & ^ , , - ~ ~ ",
    "- . , ,C= , + ,K, = , : : : , ^ & , - ~ ",
    "- , : : = , + , = = : ,W,H: , & , - ~ ~ ",
    "~ - ,H, : , , + , , : ,G, , : ,I. - ~ ~ ",
    "~ - , & , , + , ,T: , - - , , . - ~ ~ ~ ",
    "~ ~ - , & , + , ,C: , - - , & .Y- - ~ ~ ",
    "~ ~ - . . - - . . ,H, , , & , - - .Y- ~ ",
    "~ ~ ~ - - - - -B- . .Y. - - - - ~ - - ~ ",
    "~ ~ ~ ~ ~ ~ ~ - - - - - ~ ~ ~ ~ ~ ~ ~ ~ ",
});
// clang-format on

TerrainId groundOfSymbol(char symbol) {
    using namespace starter;
    constexpr std::string_view symbols = "~-.,#:=+&^";
    constexpr std::array terrains{deepWater, water, sand,  grass,  stonePath,
                                  dirt,      field, river, forest, mountains};
    return terrains.at(symbols.find(symbol));
}

} // namespace

Map sampleOnGrid(GridKind kind) {
    const std::span<const std::string_view> plan =
        kind == GridKind::Hexagonal ? std::span<const std::string_view>(realmPlan) : hamletPlan;
    const CellSize planned{static_cast<int>(plan[0].size() / 2), static_cast<int>(plan.size())};
    const bool isStaggered = kind == GridKind::Staggered;
    const QSize tileSize = kind == GridKind::Oblique ? QSize(48, 32) : starterTileSize({kind});
    Map map = Map::blank(isStaggered ? CellSize{16, 32} : planned, tileSize,
                         GridShape::usual(kind, tileSize));
    map.tileset = starterTilesetFor(map);

    std::map<TerrainId, CellSet> grounds;
    CellGrid props;
    CellSet(CellRect::at({}, planned)).forEach([&](CellPos at) {
        const CellPos pos = isStaggered ? map.lattice().moved({8, -2}, at) : at;
        const std::string_view symbols = plan[at.y].substr(std::size_t{2} * at.x, 2);
        grounds[groundOfSymbol(symbols[0])].add(pos);
        if (const std::size_t prop = uprightSymbols.find(symbols[1]); symbols[1] != ' ')
            props.set(pos,
                      Cell::ofTile({starter::uprightSheetId,
                                    {static_cast<int>(prop % 8), static_cast<int>(prop / 8)}}));
    });
    const LayerId ground = map.layers.first().id;
    paintCells(map, ground, CellSet(map.bounds()), Cell::ofTerrain(starter::deepWater));
    for (const auto& [terrain, cells] : grounds)
        paintCells(map, ground, cells, Cell::ofTerrain(terrain));
    map.layers.append({.id = map.unusedLayerId(), .name = Tr::tr("Props")});
    *map.editGrid(map.layers.last().id) = props;
    return map;
}

} // namespace tilewright
