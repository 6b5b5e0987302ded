#include "core/art/tile_atlas.h"
#include "core/edit/cells/painting.h"
#include "core/edit/cells/set_painting.h"
#include "core/formats/registry.h"
#include "core/grid/shapes/cell_shift.h"
#include "core/grid/shapes/flood.h"
#include "core/model/hexagon_turn.h"
#include "core/starter/grid_samples.h"
#include "core/starter/starter_art.h"
#include "core/terrain/resolver.h"
#include "core/terrain/sets/missing_patterns.h"
#include "core/tools/generator_recipe.h"
#include "tests/support/grid_kinds.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <random>

namespace tilewright {

class GridAutotilingTest : public QObject {
    Q_OBJECT

    static const CellGrid& cellsOf(const Map& map) { return *map.grid(map.layers.first().id); }
    static void paint(Map& map, const CellSet& cells, Cell kind) {
        paintCells(map, map.layers.first().id, cells, kind);
    }
    static CellPos anyCell(const Map& map, std::mt19937& random) {
        const auto x = static_cast<int>(random() % map.size.width);
        return {x, static_cast<int>(random() % map.size.height)};
    }

private slots:
    void theOrderOfPaintingDoesNotMatterAndOnlyNeighboursChange() {
        std::mt19937 random(19);
        for (Map stepwise : mapsOfEveryGrid({9, 8})) {
            stepwise.outside = random() % 2 == 0 ? Outside::Open : Outside::Joined;
            for (Terrain& terrain : stepwise.tileset.terrains)
                terrain.family =
                    terrain.isSetColor ? Family::Blob : static_cast<Family>(random() % 4);
            Map atOnce = stepwise;
            CellGrid painted;
            for (int dab = 0; dab < 150; ++dab) {
                const CellPos pos = anyCell(stepwise, random);
                const auto choice = static_cast<int>(random() % 7);
                const Cell kind =
                    choice == 6 ? Cell() : Cell::ofTerrain(static_cast<TerrainId>(choice));
                const CellGrid before = cellsOf(stepwise);
                paint(stepwise, CellSet(pos), kind);
                painted.set(pos, kind);
                CellSet changed = differingCells(before, cellsOf(stepwise));
                changed.subtract(withNeighbours(CellSet(pos), stepwise.lattice()));
                QVERIFY(changed.isEmpty());
            }
            for (const Terrain& terrain : QList(atOnce.tileset.terrains)) {
                const Cell kind = Cell::ofTerrain(terrain.id);
                paint(atOnce,
                      matchingCells(painted, CellSet(atOnce.bounds()),
                                    [kind](Cell cell) { return cell == kind; }),
                      kind);
            }
            QVERIFY(cellsOf(atOnce) == cellsOf(stepwise));
        }
    }

    void aStaggeredMapGetsTheShapesOfAnIsometricOne() {
        std::mt19937 random(4);
        for (Map staggered : mapsOfEveryGrid({70, 70}).mid(3, 4)) {
            staggered.outside = Outside::Open;
            Map isometric = staggered;
            isometric.gridShape = {GridKind::Isometric};
            isometric.size = {220, 220};
            CellSet cells(staggered.bounds());
            for (int hole = 0; hole < 200; ++hole)
                cells.remove(anyCell(staggered, random));
            const CellPos shift{10, 80};
            paint(staggered, cells, Cell::ofTerrain(starter::grass));
            paint(isometric, axialOf(cells, staggered.lattice()).translated(shift),
                  Cell::ofTerrain(starter::grass));
            int differing = 0;
            cells.forEach([&](CellPos pos) {
                differing += cellsOf(staggered).at(pos) !=
                             cellsOf(isometric).at(staggered.lattice().axialOf(pos) + shift);
            });
            QCOMPARE(differing, 0);
        }
    }

    void thirteenTurnedTilesMakeEveryRoad() {
        std::mt19937 random(6);
        for (Map map : mapsOfEveryGrid({14, 14}).mid(7)) {
            map.outside = Outside::Open;
            const StaggerAxis axis = map.gridShape.axis;
            TransitionSet& set = map.tileset.sets.first();
            const Label road = set.labelOf(starter::road);
            const auto edgesOf = [&](const Labels& labels, HexagonTurn turn) {
                unsigned edges = 0;
                for (int side = 0; side < 6; ++side)
                    edges |= labels[side] == road ? 1U << turn.sideAfter(side, axis) : 0;
                return edges;
            };
            set.tiles.removeIf([&](const LabelledTile& tile) {
                bool isLeast = tile.center == road;
                for (int turn = 0; turn < 12; ++turn)
                    isLeast = isLeast && edgesOf(tile.labels, {}) <=
                                             edgesOf(tile.labels, {turn >= 6, turn % 6});
                return !isLeast;
            });
            QCOMPARE(set.tiles.size(), 13);
            const QList<LabelledTile> tiles = set.tiles;
            const LabelTable table(set, map.tileset);
            QCOMPARE(std::ssize(missingHexagons(table, {}, axis)), 64 - 13);
            QCOMPARE(std::ssize(missingHexagons(table, {.rotate = true}, axis)), 1);
            map.tileset.editSheet(set.sheet)->turns = {true, true, true, true};
            CellSet cells;
            for (int dab = 0; dab < 140; ++dab)
                cells.add(anyCell(map, random));
            paint(map, cells, Cell::ofTerrain(starter::road));
            int wrong = 0;
            cells.forEach([&](CellPos pos) {
                const Cell cell = cellsOf(map).at(pos);
                const Labels labels =
                    std::ranges::find(tiles, cell.withFlips({}), &LabelledTile::tile)->labels;
                const unsigned edges = edgesOf(labels, HexagonTurn::of(cell.flips()));
                for (int side = 0; side < 6; ++side)
                    wrong += hasBit(edges, side) !=
                             cells.contains(map.lattice().moved(pos, map.lattice().sides()[side]));
            });
            QCOMPARE(wrong, 0);
        }
    }

    /// Judged by where the tiles are drawn, so that it does not rest on the matcher's neighbours.
    void tiledsGrassAndWaterPaintsWithItsOwnSet() {
        TW_REQUIRE_SHARED();
        std::mt19937 random(2);
        for (const char* name : {"isometric", "isometric_staggered"}) {
            Task task;
            Result<Map> map = readMap(
                sharedPath(QString("data/maps/tiled/examples/%1_grass_and_water.tmx").arg(name)),
                task);
            TW_VERIFY_OK(map);
            const TransitionSet set = map->tileset.sets.first();
            paint(*map, CellSet(map->bounds()), Cell::ofTerrain(set.colors[0].terrain));
            for (int dab = 0; dab < 80; ++dab) {
                const CellPos pos = anyCell(*map, random);
                const Cell kind = Cell::ofTerrain(set.colors[dab % 3 == 0 ? 0 : 1].terrain);
                paint(*map, CellSet(pos), kind);
                QVERIFY(paintedKind(map->tileset, cellsOf(*map).at(pos)) == kind);
            }
            QHash<QPoint, Label> corners;
            int disagreeing = 0;
            cellsOf(*map).forEachFilledCell([&](CellPos pos, Cell cell) {
                const Labels labels =
                    std::ranges::find(set.tiles, cell, &LabelledTile::tile)->labels;
                const QPoint origin = map->lattice().originOf(pos);
                for (const auto& [place, corner] :
                     {std::pair(1, QPoint(64, 16)), {3, {32, 32}}, {5, {0, 16}}, {7, {32, 0}}}) {
                    disagreeing += corners.value(origin + corner, labels[place]) != labels[place];
                    corners.insert(origin + corner, labels[place]);
                }
            });
            QCOMPARE(disagreeing, 0);
        }
    }

    void aGeneratedFloorIsInOnePieceOnEveryGrid() {
        for (const Map& blank : mapsOfEveryGrid({25, 25})) {
            for (const GeneratorKind kind :
                 {GeneratorKind::Caves, GeneratorKind::Maze, GeneratorKind::Dungeon}) {
                Map map = blank;
                Task task;
                const GeneratorRecipe recipe{infoOf(kind).usualSettings(),
                                             Cell::ofTerrain(starter::water)};
                TW_VERIFY_OK(recipe.paint(map, map.layers.first().id, CellSet(map.bounds()), task));
                const CellSet floor = matchingCells(cellsOf(map), CellSet(map.bounds()),
                                                    [](Cell cell) { return cell.isEmpty(); });
                QVERIFY(floor.count() > 10 && floor.count() < 500);
                CellPos seed;
                floor.forEach([&](CellPos pos) { seed = pos; });
                const auto openIn = [&](ChunkPos pos) {
                    return floor.chunks().contains(pos) ? floor.chunks().at(pos) : CellSet::Bits{};
                };
                QVERIFY(floodFrom(seed, openIn, map.gridShape) == floor);
            }
        }
    }

    void generatedIslandsLieInWaterOnEveryGrid() {
        for (Map map : mapsOfEveryGrid({30, 30})) {
            Task task;
            const auto recipe = GeneratorRecipe::usual(GeneratorKind::Islands, map.tileset, {});
            TW_VERIFY_OK(recipe.paint(map, map.layers.first().id, CellSet(map.bounds()), task));
            QVERIFY(paintedKind(map.tileset, cellsOf(map).at({})).holds(starter::water));
            const Cell grass = Cell::ofTerrain(starter::grass);
            QVERIFY(!cellsPaintedWith(map.tileset, cellsOf(map), CellSet(map.bounds()), grass)
                         .isEmpty());
        }
    }

    void theSamplesAreWholeAndSurviveSaving() {
        const QTemporaryDir folder;
        for (const GridKind kind :
             {GridKind::Isometric, GridKind::Staggered, GridKind::Hexagonal, GridKind::Oblique}) {
            const Map map = sampleOnGrid(kind);
            QVERIFY(TileAtlas::build(map)->problems().isEmpty());
            QCOMPARE(cellsPaintedWith(map.tileset, cellsOf(map), CellSet(map.bounds()), {}).count(),
                     0);
            QCOMPARE(countShapes(map).differing, 0);
            Task task;
            TW_VERIFY_OK(writeMap(map, folder.filePath("sample.twmap"), task));
            const Result<Map> again = readMap(folder.filePath("sample.twmap"), task);
            TW_VERIFY_OK(again);
            QVERIFY(*again == map);
        }
    }
};

TW_REGISTER_TEST(GridAutotilingTest)

} // namespace tilewright

#include "grid_autotiling_test.moc"
