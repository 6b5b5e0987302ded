#include "core/art/sheet_image.h"
#include "core/edit/cells/painting.h"
#include "core/edit/map/rule_changes.h"
#include "core/import/sheet_import.h"
#include "core/import/terrain_habits.h"
#include "core/look/look.h"
#include "core/render/region_renderer.h"
#include "core/starter/starter_art.h"
#include "core/terrain/neighbourhood.h"
#include "core/terrain/resolver.h"
#include "core/tools/bake.h"
#include "tests/support/image_difference.h"
#include "tests/support/map_picture.h"
#include "tests/support/mixed_ground.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/sheet_samples.h"
#include "tests/support/showcase_map.h"
#include "tests/support/suite.h"

#include <QPainter>
#include <QRandomGenerator>

namespace tilewright {
namespace {

void paintRect(Map& map, CellRect rect, Cell kind, int layer = 0) {
    paintCells(map, map.layers[layer].id, CellSet(rect), kind);
}

/// The built-in terrains and the showcase's two on the dual grid, all as ground.
Map mapOfAllGrounds(CellSize size) {
    Map map = Map::blank(size);
    map.tileset = showcaseMap().tileset;
    map.tileset.terrains.removeIf(
        [](const Terrain& terrain) { return terrain.id == showcase::road; });
    for (Terrain& terrain : map.tileset.terrains)
        terrain.meeting = Meeting::Ground;
    return map;
}

bool hasHole(const Map& map) {
    const QImage picture = renderMap(map);
    return !isOpaque(picture, picture.rect());
}

QString pictureDifference(const Map& actual, const Map& expected) {
    return imageDifference(renderMap(actual), renderMap(expected),
                           QImage::Format_ARGB32_Premultiplied);
}

/// A 2x3 sheet of one colour, whose border leaves `inset` of its 8 pixels clear.
Terrain flatTerrain(int id, QColor color, int inset) {
    QImage sheet = blankImage({16, 24});
    QPainter painter(&sheet);
    painter.fillRect(inset, 8 + inset, 16 - 2 * inset, 16 - 2 * inset, color);
    painter.fillRect(8 + inset, 0, 8 - 2 * inset, 8, color);
    painter.fillRect(8, inset, 8, 8 - 2 * inset, color);
    painter.end();
    Terrain terrain = terrainOfImage(sheet, "vx_floor", 8);
    terrain.id = static_cast<TerrainId>(id);
    terrain.meeting = Meeting::Ground;
    return terrain;
}

QImage nineSlice(QColor outside, QColor inside, int border) {
    QImage sheet = blankImage({48, 48});
    sheet.fill(outside);
    QPainter(&sheet).fillRect(border, border, 48 - 2 * border, 48 - 2 * border, inside);
    return sheet;
}

Map importedNineSlice(const QImage& sheet, const std::function<void(SheetImport&)>& choose = {}) {
    Map map = Map::blank({8, 7}, {16, 16});
    SheetImport request{embeddedPng(sheet),
                        {"nine_3x3", {{16, 16}}, {}, {{*findLayout("nine_3x3")}}}};
    if (choose)
        choose(request);
    [[maybe_unused]] const ImportedIds ids = importSheet(map.tileset, request, sheet).value();
    return map;
}

QRect paintedPixels(const Map& map) {
    const QImage picture = renderMap(map);
    QRect box;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x)
            box |= qAlpha(picture.pixel(x, y)) == 0 ? QRect() : QRect(x, y, 1, 1);
    }
    return box;
}

} // namespace

class MeetingTest : public QObject {
    Q_OBJECT

private slots:
    void mixesHaveNoHoleAndDoNotDependOnTheOrderOfPainting() {
        for (std::uint32_t seed = 0; seed < 6; ++seed) {
            Map map = mapOfAllGrounds({12, 10});
            map.outside = seed % 2 == 0 ? Outside::Joined : Outside::Wrap;
            QRandomGenerator random(seed);
            std::ranges::shuffle(map.tileset.terrains, random);
            Map backwards = map;
            paintMixedGround(map, seed);
            QVERIFY(!hasHole(map));

            const CellGrid& cells = *map.grid(map.layers[0].id);
            for (int index = 119; index >= 0; --index) {
                const CellPos pos{index % 12, index / 12};
                QCOMPARE(cells.at(pos), cellByNeighbours(map, cells, pos));
                paintRect(backwards, CellRect::at(pos), cells.at(pos).kind());
            }
            QVERIFY(backwards == map);
        }
    }

    void mixesOfPublishedSheetsHaveNoHole() {
        TW_REQUIRE_SHARED();
        Map all = mapOfPublishedSheets();
        // What is seen through in its very middle has holes of its own.
        const auto atlas = TileAtlas::build(all);
        all.tileset.terrains.removeIf([&](const Terrain& terrain) {
            const int fill = autotile::shapeOf(terrain.family, autotile::surrounded);
            return atlas->terrain(terrain.id)->shapes[fill].opaqueQuarters != allQuarters;
        });
        QVERIFY(all.tileset.terrains.size() > 30);
        for (std::uint32_t seed = 0; seed < 40; ++seed) {
            const Map map = mixOf(all, seed);
            QStringList names;
            for (const Terrain& terrain : std::as_const(map.tileset.terrains))
                names.append(terrain.name);
            QVERIFY2(!hasHole(map), qPrintable(names.join(", ")));
        }
    }

    void twoTerrainsLookAsTheyWouldOnTwoLayers() {
        for (const auto& [lower, upper] : {std::pair(showcase::dunes, starter::water),
                                           {starter::field, showcase::moss},
                                           {showcase::dunes, showcase::moss},
                                           {starter::field, starter::hedge}}) {
            Map one = mapOfAllGrounds({9, 8});
            one.tileset.terrains = {*one.tileset.terrain(lower), *one.tileset.terrain(upper)};
            Map two = one;
            paintMixedGround(one, 3);
            two.layers.append({.id = LayerId{2}});
            paintRect(two, two.bounds(), Cell::ofTerrain(lower));
            one.grid(one.layers[0].id)->forEachFilledCell([&, id = upper](CellPos pos, Cell cell) {
                if (cell.holds(id))
                    paintRect(two, CellRect::at(pos), cell.kind(), 1);
            });
            QCOMPARE(pictureDifference(one, two), "");
        }
    }

    void beneathEachBorderLiesTheNeighbourThatItBorders() {
        Map map = Map::blank({3, 3}, {8, 8});
        map.tileset.terrains = {flatTerrain(0, Qt::blue, 1), flatTerrain(1, Qt::yellow, 1),
                                flatTerrain(2, Qt::green, 2)};
        paintRect(map, {0, 0, 1, 3}, Cell::ofTerrain(TerrainId{0}));
        paintRect(map, {1, 0, 1, 3}, Cell::ofTerrain(TerrainId{2}));
        paintRect(map, {2, 0, 1, 3}, Cell::ofTerrain(TerrainId{1}));
        QImage expected = blankImage({24, 24});
        expected.fill(Qt::blue);
        QPainter(&expected).fillRect(14, 0, 10, 24, Qt::yellow);
        QPainter(&expected).fillRect(10, 0, 4, 24, Qt::green);
        QCOMPARE(imageDifference(renderMap(map), expected), "");

        paintRect(map, {2, 0, 1, 3}, Cell());
        QCOMPARE(renderMap(map).pixel(9, 12), qRgb(0, 0, 255));
        QCOMPARE(qAlpha(renderMap(map).pixel(14, 12)), 0);
    }

    void thePaletteSaysWhichIsOnTop() {
        Map map = Map::blank({2, 1}, {8, 8});
        map.tileset.terrains = {flatTerrain(0, Qt::blue, 2), flatTerrain(1, Qt::green, 2)};
        paintRect(map, {0, 0, 1, 1}, Cell::ofTerrain(TerrainId{0}));
        paintRect(map, {1, 0, 1, 1}, Cell::ofTerrain(TerrainId{1}));
        QCOMPARE(renderMap(map).pixel(9, 4), qRgb(0, 0, 255));
        moveTerrain(map, TerrainId{0}, 1);
        QCOMPARE(renderMap(map).pixel(6, 4), qRgb(0, 255, 0));
        QCOMPARE(countShapes(map).differing, 0);
    }

    void aTerrainKeepsItsWholeBorderOnAFloorOfPlainTiles() {
        for (const TerrainId terrain : {starter::water, showcase::moss}) {
            Map one = mapOfAllGrounds({6, 6});
            const SheetId sheet = one.tileset.addSheet({.image = {":/art/wall.png"}}).value();
            paintRect(one, one.bounds(), Cell::ofTile({sheet, {1, 2}}));
            Map two = one;
            two.layers.append({.id = LayerId{2}});
            for (const CellRect rect : {CellRect{2, 2, 2, 2}, CellRect{3, 4, 2, 1}}) {
                paintRect(one, rect, Cell::ofTerrain(terrain));
                paintRect(two, rect, Cell::ofTerrain(terrain), 1);
            }
            QCOMPARE(pictureDifference(one, two), "");
        }
    }

    void aPropIsNoFloor() {
        Map map = starterMap({3, 3});
        paintRect(map, map.bounds(), Cell::ofTile({map.tileset.sheets[0].id, {}}));
        paintRect(map, {1, 1, 1, 1}, Cell::ofTerrain(starter::water));
        QCOMPARE(qAlpha(renderMap(map).pixel(32, 32)), 0);
    }

    void aFenceKeepsItsShapeAndStandsOnAnyGround() {
        Map one = starterMap({7, 7});
        Terrain road = *showcaseMap().tileset.terrain(showcase::road);
        one.tileset.terrains = {road, *one.tileset.terrain(starter::field)};
        changeTerrains(one, terrainsThatMeet(one, *TileAtlas::build(one)));
        QCOMPARE(one.tileset.terrains[0].meeting, Meeting::Raised);
        paintRect(one, one.bounds(), Cell::ofTerrain(starter::field));
        Map two = one;
        two.layers.append({.id = LayerId{2}});
        for (const CellRect rect : {CellRect{1, 2, 5, 2}, CellRect{3, 1, 1, 1}}) {
            paintRect(one, rect, Cell::ofTerrain(road.id));
            paintRect(two, rect, Cell::ofTerrain(road.id), 1);
        }
        QCOMPARE(pictureDifference(one, two), "");
    }

    void terrainsThatStayApartKeepTheirCracksUntilTheyAreLetMeet() {
        Map map = starterMap({8, 8});
        for (Terrain& terrain : map.tileset.terrains)
            terrain.meeting = Meeting::Apart;
        paintMixedGround(map, 1);
        QVERIFY(hasHole(map));
        changeTerrains(map, terrainsThatMeet(map, *TileAtlas::build(map)));
        QVERIFY(!hasHole(map));
        QCOMPARE(countShapes(map).differing, 0);
    }

    void anEarlierDualGridTerrainRunsUnderALaterOneEvenApart() {
        Tileset tileset;
        tileset.terrains = {{.id = TerrainId{4}, .family = Family::Corner},
                            {.id = TerrainId{1}, .family = Family::Corner}};
        const TileStack tiles = Stacking(tileset).cornerTiles(
            {Cell::ofTerrain(TerrainId{1}), Cell::ofTerrain(TerrainId{4}), Cell(), Cell()});
        QVERIFY((tiles == TileStack{ShownTile(Cell::ofTerrain(TerrainId{4}, 8 + 1)),
                                    ShownTile(Cell::ofTerrain(TerrainId{1}, 8))}));
    }

    void anyPartIsDrawnAsInTheWhole() {
        for (std::uint32_t seed = 0; seed < 5; ++seed) {
            const Map map = meetingMap(seed);
            const auto atlas = TileAtlas::build(map);
            const QImage whole = renderMap(map);
            for (const QRect part :
                 {QRect(0, 0, 20, 200), QRect(333, 150, 70, 45), QRect(600, 430, 40, 18)})
                QCOMPARE(imageDifference(renderRegion(map, *atlas, part), whole.copy(part)), "");
        }
    }

    void itComesBackFromOurFormatAndTiledsWhole() {
        for (std::uint32_t seed = 0; seed < 3; ++seed) {
            Map map = meetingMap(seed);
            map.tileset.editTerrain(starter::field)->maker.table = false;
            const ScratchFolder folder;
            for (const char* name : {"a.twmap", "a.tmx"}) {
                TW_VERIFY_OK(folder.save(map, name));
                Task task;
                const Result<Map> back = readMap(folder.path(name), task);
                TW_VERIFY_OK(back);
                QCOMPARE(task.warnings(), QStringList());
                QCOMPARE(back->layers.size(), 1);
                QCOMPARE(back->tileset.sheets.size(), map.tileset.sheets.size());
                QVERIFY(*back->grid(back->layers[0].id) == *map.grid(map.layers[0].id));
                QCOMPARE(pictureDifference(*back, map), "");
            }
        }
    }

    void aLayerBeneathThatWasUnlockedInTiledIsNamed() {
        const ScratchFolder folder;
        TW_VERIFY_OK(folder.save(meetingMap(0), "a.tmx"));
        Task task;
        TW_VERIFY_OK(readMap(
            folder.put("a.tmx", folder.bytes("a.tmx").replace(R"( locked="1")", "")), task));
        QVERIFY(task.warnings().value(0).contains("What was painted on it is left out"));
    }

    void bakingKeepsThePicture() {
        for (std::uint32_t seed = 0; seed < 2; ++seed) {
            const Map map = meetingMap(seed);
            Map baked = map;
            TW_VERIFY_OK(bakeToPlainTiles(baked, {map.layers[0].id}, CellSet(CellRect{3, 3, 6, 5}),
                                          *TileAtlas::build(map)));
            QVERIFY(countShapes(baked).terrainCells < countShapes(map).terrainCells - 10);
            QCOMPARE(pictureDifference(baked, map), "");
        }
    }

    void artThatIsFullToItsEdgesFillsThePaintedCells() {
        for (const QImage& sheet :
             {nineSlice(Qt::green, Qt::darkRed, 4), nineSlice(Qt::transparent, Qt::darkRed, 1)}) {
            const int inset = qAlpha(sheet.pixel(0, 0)) == 0 ? 1 : 0;
            for (const CellRect rect :
                 {CellRect{2, 2, 4, 3}, CellRect{1, 3, 5, 1}, CellRect{4, 4, 1, 1}}) {
                Map map = importedNineSlice(sheet);
                paintRect(map, rect, Cell::ofTerrain({}));
                const QRect pixels = map.pixelRect(rect);
                QCOMPARE(paintedPixels(map), pixels.adjusted(inset, inset, -inset, -inset));
                QCOMPARE(renderMap(map).pixel(pixels.center()), QColor(Qt::darkRed).rgb());
                QCOMPARE(renderMap(map).pixel(pixels.bottomRight()), sheet.pixel(47, 47));
            }
        }
    }

    void artWhoseBorderRunsThroughItsTilesGoesOnTheDualGrid() {
        for (const QColor outside : {QColor(Qt::transparent), QColor(Qt::blue)})
            QCOMPARE(importedNineSlice(nineSlice(outside, Qt::green, 7)).tileset.terrains[0].family,
                     Family::Corner);
        Map told = importedNineSlice(nineSlice(Qt::transparent, Qt::green, 7),
                                     [](SheetImport& request) { request.place = ArtPlace::Cells; });
        paintRect(told, {2, 2, 1, 1}, Cell::ofTerrain({}));
        QCOMPARE(paintedPixels(told), QRect(32, 32, 16, 16));
    }

    void groundThatIsDrawnInBecomesATerrainBeneath() {
        const auto withGround = [](SheetImport& request) { request.addsGround = true; };
        QCOMPARE(importedNineSlice(nineSlice(Qt::transparent, Qt::green, 8), withGround)
                     .tileset.terrains.size(),
                 1);
        Map map = importedNineSlice(nineSlice(Qt::blue, Qt::green, 8), withGround);
        QCOMPARE(map.tileset.terrains.size(), 2);
        QCOMPARE(map.tileset.terrains[0].id, TerrainId{1});
        paintRect(map, map.bounds(), Cell::ofTerrain(TerrainId{1}));
        paintRect(map, {2, 2, 2, 1}, Cell::ofTerrain(TerrainId{0}));
        QImage expected = blankImage(map.pixelSize());
        expected.fill(Qt::blue);
        QPainter(&expected).fillRect(32, 32, 32, 16, Qt::green);
        QCOMPARE(imageDifference(renderMap(map), expected), "");
    }
};

TW_REGISTER_TEST(MeetingTest)

} // namespace tilewright

#include "meeting_test.moc"
