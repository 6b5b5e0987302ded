#include "tests/support/side_on_samples.h"

#include "core/collision/collision_edits.h"
#include "core/collision/polygons.h"
#include "core/edit/cells/painting.h"

namespace tilewright {

Cell sideOnTile(char symbol) {
    if (symbol == '#')
        return Cell::ofTerrain({});
    if (symbol == '=')
        return Cell::ofTile({{}, {1, 1}});
    return symbol == '/' || symbol == '\\' ? Cell::ofTile({}, {.horizontal = symbol == '\\'})
                                           : Cell();
}

Map sideOnMap(const QStringList& rows) {
    Map map = Map::blank({static_cast<int>(rows.first().size()), static_cast<int>(rows.size())});
    map.tileset.terrains.append(
        {.name = "Earth", .art = {.image = {":/art/earth.png"}, .layout = "xp"}, .solid = true});
    TileSheet sheet{.name = "Side-on", .image = {":/art/side_on.png"}, .tileCount = {8, 5}};
    sheet.tiles[{0, 0}].collision = {polygonShape(QPolygonF({{0, 32}, {32, 0}, {32, 32}}))};
    sheet.tiles[{1, 1}].collision = {{boxShape({0, 0, 32, 8}).outline, true}};
    for (TileData& tile : sheet.tiles)
        numberShapes(tile.collision);
    map.tileset.sheets.append(sheet);
    writeCells(map, map.layers.first().id, CellSet(map.bounds()),
               [&](CellPos pos, Cell) { return sideOnTile(rows[pos.y][pos.x].toLatin1()); });
    return map;
}

} // namespace tilewright
