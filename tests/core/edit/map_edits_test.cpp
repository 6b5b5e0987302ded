#include "core/edit/cells/bulk_painting.h"
#include "core/edit/cells/painting.h"
#include "core/edit/map/relocation.h"
#include "core/edit/map/rule_changes.h"
#include "core/terrain/resolver.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace tilewright {
namespace {

constexpr TerrainId land{0};
constexpr TerrainId road{1};
constexpr TerrainId roof{2};

Map patchworkMap(CellSize size, QRandomGenerator& random) {
    Map map = Map::blank(size);
    map.outside = static_cast<Outside>(random.bounded(5));
    map.wallRule = static_cast<WallRule>(random.bounded(4));
    map.tileset.terrains = {{.id = land, .name = "Land"},
                            {.id = road, .name = "Road", .family = Family::Edge},
                            {.id = roof, .family = Family::Wall, .maker = {WallRole::Wall}}};
    for (int patch = 0; patch < 40; ++patch) {
        const CellRect rect{random.bounded(size.width) - 3, random.bounded(size.height) - 3,
                            random.bounded(1, 5 + size.width / 3),
                            random.bounded(1, 5 + size.height / 3)};
        fillCells(*map.editGrid(map.layers[0].id), CellSet(rect.intersected(map.bounds())),
                  patch % 4 == 3 ? Cell() : Cell::ofTerrain(static_cast<TerrainId>(patch % 4)));
    }
    resolveAllLayers(map);
    return map;
}

const CellGrid& lowestGrid(const Map& map) {
    return *map.grid(map.layers[0].id);
}

/// All land, stored with a shape that the rules do not give, as in an RPG Maker map.
Map mapOfStaleShapes() {
    Map map = Map::blank({10, 8});
    map.tileset.terrains = {{.id = land}, {.id = road}};
    fillCells(*map.editGrid(map.layers[0].id), CellSet(map.bounds()), Cell::ofTerrain(land, 5));
    return map;
}

CellSet cellsWithShape(const Map& map, int shape) {
    CellSet found;
    lowestGrid(map).forEachFilledCell([&](CellPos pos, Cell cell) {
        if (cell.shape() == shape)
            found.add(pos);
    });
    return found;
}

Map movedBy(const Map& map, const Relocation& relocation) {
    Task task;
    return relocated(map, relocation, task).value();
}

} // namespace

class MapEditsTest : public QObject {
    Q_OBJECT

private slots:
    void relocatingMovesEveryCellAndKeepsBordersRight() {
        QRandomGenerator random(5);
        for (int round = 0; round < 120; ++round) {
            const int most = round % 4 == 0 ? 140 : 12;
            const Map map =
                patchworkMap({random.bounded(1, most), random.bounded(1, most)}, random);
            Relocation move{map.size,
                            {random.bounded(-most, most) / 2, random.bounded(-most, most) / 2}};
            if (round % 3 == 0) {
                move.size = {random.bounded(1, most), random.bounded(1, most)};
            } else {
                move.wrapX = random.bounded(3) > 0;
                move.wrapY = random.bounded(3) > 0;
            }
            Map expected = map;
            expected.size = move.size;
            CellGrid cells;
            lowestGrid(map).forEachFilledCell([&](CellPos pos, Cell cell) {
                pos = pos + move.offset;
                pos = {move.wrapX ? floorMod(pos.x, map.size.width) : pos.x,
                       move.wrapY ? floorMod(pos.y, map.size.height) : pos.y};
                if (expected.bounds().contains(pos))
                    cells.set(pos, cell);
            });
            *expected.editGrid(map.layers[0].id) = cells;
            resolveAllLayers(expected);
            QVERIFY2(movedBy(map, move) == expected, qPrintable(QString::number(round)));
        }
    }

    void anchorSaysWhichSideStays() {
        const auto offset = [](Qt::Alignment anchor) {
            return Relocation::resizing({10, 10}, {14, 4}, anchor).offset;
        };
        QCOMPARE(offset(Qt::AlignLeft | Qt::AlignTop), (CellPos{0, 0}));
        QCOMPARE(offset(Qt::AlignCenter), (CellPos{2, -3}));
        QCOMPARE(offset(Qt::AlignRight | Qt::AlignBottom), (CellPos{4, -6}));
    }

    void storedShapesChangeOnlyWhereNeighboursDo() {
        Map map = mapOfStaleShapes();
        QCOMPARE(cellsWithShape(movedBy(map, {{12, 8}}), 5), CellSet(CellRect{0, 0, 9, 8}));
        QCOMPARE(cellsWithShape(movedBy(map, Relocation::cropping({2, 2, 4, 4})), 5).count(), 16);
        QVERIFY(movedBy(map, {map.size, {3, 2}, true, true}) == map);
        changeTerrain(map, {.id = land, .joins = {.anything = true}, .loneTile = true});
        setOutside(map, Outside::Wrap);
        QCOMPARE(cellsWithShape(map, 5).count(), 80);
        setOutside(map, Outside::Open);
        QCOMPARE(cellsWithShape(map, 5), CellSet(map.bounds().grown(-1)));
    }

    void pinsSurviveAtANewEdge() {
        Map map = mapOfStaleShapes();
        map.editGrid(map.layers[0].id)->set({9, 0}, Cell::ofTerrain(land, 33, true));
        QCOMPARE(lowestGrid(movedBy(map, {{12, 9}, {0, 1}})).at({9, 1}),
                 Cell::ofTerrain(land, 33, true));
    }

    void objectsMoveWithTheirCellsOrAreReported() {
        Map map = Map::blank({10, 8});
        const auto event = [](int id, int x, int y) {
            return MapObject{.id = ObjectId{id},
                             .shape = ObjectShape::Rectangle,
                             .position = QPointF(x, y) * 32,
                             .size = {32, 32}};
        };
        const MapObject corner{.id = ObjectId{4}, .position = {64, 64}};
        map.layers.append(
            {.id = LayerId{9},
             .content = ObjectLayer{{event(1, 1, 2), event(2, 9, 7), event(3, -5, 0), corner}}});
        const auto positions = [](const Map& moved) {
            QList<QPointF> cells;
            for (const MapObject& object : moved.layers[1].as<ObjectLayer>()->objects)
                cells.append(object.position / 32);
            return cells;
        };
        const Relocation crop = Relocation::cropping({2, 2, 8, 6});
        QCOMPARE(objectsLost(map, crop), QList{event(1, 1, 2)});
        QCOMPARE(positions(movedBy(map, crop)), (QList<QPointF>{{7, 5}, {-7, -2}, {0, 0}}));
        const Relocation wrap{map.size, {1, 1}, true, true};
        QVERIFY(objectsLost(map, wrap).isEmpty());
        QCOMPARE(positions(movedBy(map, wrap)), (QList<QPointF>{{2, 3}, {0, 0}, {-4, 1}, {3, 3}}));
        const Relocation cellsOnly{
            .size = map.size, .offset = {5, 5}, .onlyLayer = map.layers[0].id};
        QVERIFY(objectsLost(map, cellsOnly).isEmpty());
        QVERIFY(movedBy(map, cellsOnly) == map);
    }

    void refusesASizeBeyondTheLimit() {
        Task task;
        QVERIFY(!relocated(Map::blank({4, 4}), {{limits::mapSide + 1, 4}}, task));
    }

    void changedRulesGiveWhatAFullResolveGives() {
        QRandomGenerator random(6);
        for (int round = 0; round < 60; ++round) {
            Map map = patchworkMap({random.bounded(1, 90), random.bounded(1, 30)}, random);
            setOutside(map, static_cast<Outside>(random.bounded(5)));
            QCOMPARE(countShapes(map).differing, 0);
            Terrain terrain = map.tileset.terrains[round % 3];
            terrain.joins = {round % 5 == 0, {static_cast<TerrainId>(random.bounded(3))}};
            terrain.loneTile = round % 2 == 0;
            terrain.family = round % 7 == 0 ? Family::Waterfall : terrain.family;
            changeTerrain(map, terrain);
            QVERIFY(map.tileset.terrains[round % 3] == terrain);
            QCOMPARE(countShapes(map).differing, 0);
        }
    }

    void replacingKeepsToTheAreaAndItsBorder() {
        Map map = mapOfStaleShapes();
        Task task;
        const CellSet area(CellRect{2, 2, 3, 3});
        TW_VERIFY_OK(
            replaceTerrain(map, {map.layers[0].id}, area, land, Cell::ofTerrain(road), task));
        lowestGrid(map).forEachFilledCell([&](CellPos pos, Cell cell) {
            QCOMPARE(cell.holds(road), area.contains(pos));
            QCOMPARE(cell.shape() == 5, !area.grown().contains(pos));
        });
    }

    void aPatternReplacesItsOwnTerrainOnly() {
        Map map = Map::blank({4, 1});
        map.tileset.terrains = {{.id = land}, {.id = road}};
        const LayerId layer = map.layers[0].id;
        paintCells(map, layer, CellSet(CellPos{2, 0}), Cell::ofTerrain(land));
        paintCells(map, layer, CellSet(CellPos{3, 0}), Cell::ofTerrain(road));
        Task task;
        TW_VERIFY_OK(
            paintPattern(map, layer, {CellSet(map.bounds()), {{CellSet(CellPos{}), land}}}, task));
        QVERIFY(lowestGrid(map).at({0, 0}).holds(land));
        QVERIFY(lowestGrid(map).at({2, 0}).isEmpty());
        QVERIFY(lowestGrid(map).at({3, 0}).holds(road));
    }

    void levelsGetALayerEachAndUseThemAgain() {
        Map map = Map::blank({2000, 1100});
        map.tileset.terrains = {
            {.id = land, .name = "Land"}, {.id = road, .name = "Road"}, {.id = roof}};
        Task task;
        for (const int left : {10, 20}) {
            const GeneratedPattern pattern{
                CellSet(map.bounds()),
                {{CellSet(CellRect{left, 5, 9, 1090}), land}, {CellSet(CellPos{left, 5}), road}},
                Cell::ofTerrain(roof),
                true};
            TW_VERIFY_OK(paintPattern(map, map.layers[0].id, pattern, task));
        }
        QCOMPARE(map.layers.size(), 3);
        QCOMPARE(map.layers[2].name, "Road");
        const ShapeCensus census = countShapes(map);
        QCOMPARE(census.terrainCells, map.size.area() + 9LL * 1090 + 1);
        QCOMPARE(census.differing, 0);
    }
};

TW_REGISTER_TEST(MapEditsTest)

} // namespace tilewright

#include "map_edits_test.moc"
