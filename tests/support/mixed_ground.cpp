#include "tests/support/mixed_ground.h"

#include "core/art/sheet_image.h"
#include "core/edit/cells/painting.h"
#include "core/import/sheet_import.h"
#include "core/terrain/resolver.h"
#include "tests/support/sheet_samples.h"
#include "tests/support/showcase_map.h"

#include <QRandomGenerator>

namespace tilewright {

void paintMixedGround(Map& map, std::uint32_t seed) {
    QRandomGenerator random(seed);
    const auto paint = [&](CellRect rect) {
        const Terrain& terrain =
            map.tileset.terrains.at(random.bounded(map.tileset.terrains.size()));
        paintCells(map, map.layers[0].id, CellSet(rect), Cell::ofTerrain(terrain.id));
    };
    paint(map.bounds());
    for (int patch = 0; patch < map.size.area() / 2; ++patch)
        paint({random.bounded(map.size.width), random.bounded(map.size.height),
               random.bounded(1, 3), random.bounded(1, 3)});
}

Map mapOfPublishedSheets() {
    Map map = Map::blank({10, 8}, {16, 16});
    for (const LabelledSheet& sheet : labelledSheets()) {
        const SheetImport request{
            sheet.source(), {sheet.layout, sheet.grid, sheet.colorKey, sheet.blocks.mid(0, 2)}};
        if (!sheet.blocks.isEmpty() &&
            !importSheet(map.tileset, request, loadImage(sheet.source()).value()))
            qFatal("Cannot import %s", qUtf8Printable(sheet.file));
    }
    return map;
}

Map mixOf(Map map, std::uint32_t seed) {
    QRandomGenerator random(seed);
    std::ranges::shuffle(map.tileset.terrains, random);
    map.tileset.terrains.resize(2 + seed % 4);
    paintMixedGround(map, seed);
    return map;
}

Map meetingMap(std::uint32_t seed) {
    Map map = strewnMap(seed);
    QRandomGenerator random(seed);
    QList<Terrain>& terrains = map.tileset.terrains;
    for (qsizetype index = 0; index < terrains.size(); ++index) {
        terrains[index].meeting =
            terrains[index].id == showcase::road ? Meeting::Raised : Meeting::Ground;
        terrains.swapItemsAt(index, random.bounded(index + 1));
    }
    map.tileset.editTerrain(showcase::dunes)->solid = true;
    const SheetId floor =
        map.tileset.addSheet({.name = "Floor", .image = {":/art/wall.png"}, .tileCount = {3, 4}})
            .value();
    paintCells(map, map.layers[0].id, CellSet(CellRect{8, 5, 4, 3}), Cell::ofTile({floor, {1, 2}}));
    resolveAllLayers(map);
    return map;
}

} // namespace tilewright
