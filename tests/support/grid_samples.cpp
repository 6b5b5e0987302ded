#include "tests/support/grid_samples.h"

#include "core/model/enum_names.h"
#include "core/terrain/resolver.h"
#include "tests/support/sheet_samples.h"
#include "tests/support/showcase_map.h"

#include <QRandomGenerator>
#include <QTest>

namespace tilewright {

void addGridRows(bool withOblique) {
    QTest::addColumn<GridShape>("grid");
    QTest::newRow("isometric") << GridShape{GridKind::Isometric};
    for (int variant = 0; variant < 8; ++variant) {
        const bool isHexagonal = variant >= 4;
        const GridShape grid{isHexagonal ? GridKind::Hexagonal : GridKind::Staggered,
                             static_cast<StaggerAxis>(variant / 2 % 2),
                             static_cast<StaggerIndex>(variant % 2),
                             isHexagonal ? 8 + variant % 2 * 2 : 0};
        QTest::newRow(
            qPrintable(nameOf(grid.kind) + u' ' + nameOf(grid.axis) + u' ' + nameOf(grid.index)))
            << grid;
    }
    if (withOblique) {
        QTest::newRow("oblique") << GridShape{.kind = GridKind::Oblique, .skew = {-12, 0}};
        QTest::newRow("oblique both ways") << GridShape{.kind = GridKind::Oblique, .skew = {9, -4}};
    }
}

Map strewnTilesOn(GridShape grid, bool oddTiles, QSize tileSize) {
    Map map = Map::blank({9, 7}, tileSize, grid);
    for (const auto& [size, offset] :
         {std::pair(tileSize, QPoint()), {QSize(50, 38), QPoint(-7, 5)}}) {
        if (oddTiles || offset.isNull())
            map.tileset
                .addSheet({.name = QString::number(size.width()),
                           .image = embeddedPng(numberedImage(size * 2)),
                           .grid = {size},
                           .tileCount = {2, 2},
                           .drawOffset = offset})
                .value();
    }
    QRandomGenerator random(static_cast<quint32>(grid.kind));
    const auto tosses = [&] { return oddTiles && random.bounded(4) == 0; };
    for (int index = 0; index < map.size.area(); ++index) {
        const TileRef tile{static_cast<SheetId>(tosses() ? 1 : 0),
                           {random.bounded(2), random.bounded(2)}};
        const Flips flips{tosses(), tosses(), !grid.isHexagonal() && tosses()};
        if (random.bounded(8) != 0)
            map.editGrid(map.layers[0].id)
                ->set({index % map.size.width, index / map.size.width}, Cell::ofTile(tile, flips));
    }
    return map;
}

Map strewnTerrainsOn(GridShape grid) {
    Map map = strewnMap(1);
    map.tileSize = {32, 16};
    map.gridShape = grid;
    map.layers.removeIf([](const Layer& layer) { return layer.as<ObjectLayer>(); });
    for (Layer& layer : map.layers) {
        if (auto* content = layer.as<GridLayer>())
            CellGrid(content->cells).forEachFilledCell([&](CellPos pos, Cell cell) {
                content->cells.set(pos, cell.isTile() ? Cell() : cell);
            });
    }
    resolveAllLayers(map);
    return map;
}

} // namespace tilewright
