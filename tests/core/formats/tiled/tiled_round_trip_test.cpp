#include "core/model/enum_names.h"
#include "core/starter/starter_art.h"
#include "core/starter/starter_props.h"
#include "core/terrain/resolver.h"
#include "tests/support/image_difference.h"
#include "tests/support/map_picture.h"
#include "tests/support/programs.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/showcase_map.h"
#include "tests/support/suite.h"

#include <random>

namespace tilewright {

/// Our own exports, read again.
class TiledRoundTripTest : public QObject {
    Q_OBJECT

    /// Without where the pictures lie, and what only Tiled's files have.
    static Map essenceOf(Map map) {
        map.foreign = {};
        for (Terrain& terrain : map.tileset.terrains)
            terrain.art = {.frames = terrain.art.frames};
        for (TileSheet& sheet : map.tileset.sheets) {
            sheet.image = {};
            sheet.grid = {sheet.grid.tileSize};
            sheet.foreign = {};
            for (TileData& tile : sheet.tiles)
                tile.foreign = {};
        }
        return map;
    }

    static void verifyComesBack(const Map& map, const QString& name, const ExportOptions& options) {
        const ScratchFolder folder;
        Task task;
        TW_VERIFY_OK(writeMap(map, folder.path(name), task, {}, options));
        const Result<Map> back = readMap(folder.path(name), task);
        TW_VERIFY_OK(back);
        QCOMPARE(task.warnings(), QStringList());
        QVERIFY(back->layers == map.layers);
        QVERIFY(essenceOf(*back).tileset.terrains == essenceOf(map).tileset.terrains);
        QVERIFY(essenceOf(*back) == essenceOf(map));
        for (const int milliseconds : {0, 620})
            QCOMPARE(imageDifference(renderMap(*back, milliseconds), renderMap(map, milliseconds)),
                     "");

        const QStringList files = folder.names();
        const QByteArray bytes = folder.bytes(name);
        TW_VERIFY_OK(folder.save(*back, name));
        QCOMPARE(folder.names(), files);
        QCOMPARE(folder.bytes(name).split('\n'), bytes.split('\n'));
    }

    static Map noise(std::uint32_t seed) {
        std::mt19937 random(seed);
        Map map = Map::blank({70, 200});
        map.seed = seed;
        map.outside = static_cast<Outside>(seed % 5);
        map.tileset = showcaseMap().tileset;
        std::ranges::shuffle(map.tileset.terrains, random);
        map.tileset.editTerrain(showcase::moss)->joins.terrains = {showcase::dunes, starter::dirt};
        map.tileset.editTerrain(showcase::dunes)->joins.anything = seed % 2 == 0;
        map.tileset.editTerrain(starter::dirt)->loneTile = true;
        map.tileset.editTerrain(starter::water)->frameOrder = {2, 0, 1, 0};
        const std::array kinds{Cell(),
                               Cell::ofTerrain(showcase::moss),
                               Cell::ofTerrain(showcase::dunes),
                               Cell::ofTerrain(showcase::road),
                               Cell::ofTerrain(starter::dirt),
                               Cell::ofTerrain(starter::water),
                               Cell::ofTerrain(starter::grass, 20, true),
                               Cell::ofTile({starter::propSheetId, {1, 0}}, {.diagonal = true})};
        for (int index = 0; index < map.size.area(); ++index)
            map.layers[0].as<GridLayer>()->cells.set({index % 70, index / 70},
                                                     kinds[random() % kinds.size()]);
        resolveAllLayers(map);
        return map;
    }

private slots:
    void showcaseComesBack_data() {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"csv.tmx", "csv.TMJ", "base64.tmx", "zlib.tmj", "gzip.tmx", "zstd.tmx"})
            QTest::newRow(name) << name;
    }

    void showcaseComesBack() {
        QFETCH(const QString, name);
        verifyComesBack(showcaseMap(), name,
                        {.encoding = enumNamed<Encoding>(name.section(u'.', 0, 0))});
    }

    void extrusionSurvivesSaving() { verifyComesBack(showcaseMap(), "a.tmx", {.extrude = 1}); }

    void noiseComesBack() {
        verifyComesBack(noise(1), "a.tmx", {});
        verifyComesBack(noise(2), "a.tmj", {.encoding = Encoding::Base64});
    }

    void awkwardNamesStayText() {
        verifyComesBack(awkwardShowcaseMap(), "a.tmx", {});
        verifyComesBack(awkwardShowcaseMap(), "a.tmj", {});
        const ScratchFolder folder;
        QVERIFY(QDir(folder.path()).mkpath("x/y/out"));
        TW_VERIFY_OK(folder.save(awkwardShowcaseMap(), "x/y/out/a.tmx"));
        QCOMPARE(folder.names(), {"x"});
        for (const char* outer : {"x", "x/y"})
            QCOMPARE(QDir(folder.path(outer)).entryList(QDir::Files), QStringList());
        QCOMPARE(QDir(folder.path("x/y/out")).entryList({"a.tmx*"}).size(), 16);
    }

    void regionsAreHiddenOnlyInTheFile() {
        Map map = showcaseMap();
        map.layers[4].as<GridLayer>()->role = GridRole::Regions;
        verifyComesBack(map, "a.tmx", {});
    }

    void sameMapGivesSameBytes() {
        const ScratchFolder first;
        const ScratchFolder second;
        TW_VERIFY_OK(first.save(showcaseMap(), "a.tmx"));
        TW_VERIFY_OK(second.save(showcaseMap(), "a.tmx"));
        for (const QString& name : first.names())
            QCOMPARE(second.bytes(name), first.bytes(name));
    }

    void savingNeverSpoilsTheOpenMapsArt() {
        const ScratchFolder folder;
        TW_VERIFY_OK(folder.save(showcaseMap(), "a.tmx"));
        const Map open = folder.load("a.tmx").value();
        Task task;
        TW_VERIFY_OK(writeMap(open, folder.path("a.tmx"), task, {}, {.extrude = 2}));
        QCOMPARE(imageDifference(renderMap(open), renderMap(showcaseMap())), "");
        QCOMPARE(imageDifference(renderMap(folder.load("a.tmx").value()), renderMap(open)), "");
    }

    void paintsTmxAsItPaintsOurOwn() {
        const ScratchFolder folder;
        for (const char* name : {"a.tmx", "a.twmap"}) {
            TW_VERIFY_OK(folder.save(showcaseMap(), name));
            for (const char* terrain : {"Water", "Moss"}) {
                const ProgramRun run =
                    runCli({"paint", folder.path(name), "--terrain", terrain, "--layer", "Terrain",
                            "--rect", terrain[0] == 'W' ? "10,3,7,12" : "2,2,3,3"});
                QVERIFY2(run.exitCode == 0, run.errors);
            }
        }
        QVERIFY(folder.load("a.tmx")->layers != showcaseMap().layers);
        QVERIFY(folder.load("a.tmx")->layers == folder.load("a.twmap")->layers);
    }

    void keepsWhatTiledAddsToATerrainsTiles() {
        const ScratchFolder folder;
        TW_VERIFY_OK(folder.save(showcaseMap(), "a.tmx"));
        QByteArray text = folder.bytes("a.tmx");
        const QByteArray added = R"(<tile id="3" type="Puddle"/>)";
        folder.put("a.tmx", text.insert(text.lastIndexOf("<wangsets>"), added));
        TW_VERIFY_OK(folder.save(folder.load("a.tmx").value(), "a.tmx"));
        QCOMPARE(folder.bytes("a.tmx").count(added), 1);
    }

    void keepsTilesDrawnAmongDualGridTiles() {
        const ScratchFolder folder;
        TW_VERIFY_OK(folder.save(showcaseMap(), "a.tmx"));
        QByteArray text = folder.bytes("a.tmx");
        text[text.indexOf("\n0,", text.indexOf("Patches Dunes")) + 1] = '2';
        folder.put("a.tmx", text);
        const Map map = folder.load("a.tmx").value();
        QCOMPARE(map.layers[1].as<GridLayer>()->cells.at({}), Cell::ofTile({{}, {1, 0}}));
        QVERIFY(map.layers[2] == showcaseMap().layers[1]);
    }

    void warnsOfDualGridTilesThatDoNotFit() {
        Map map = Map::blank({2, 2});
        map.tileset.terrains = {*showcaseMap().tileset.terrain(showcase::dunes)};
        map.layers[0].as<GridLayer>()->cells.set({1, 1}, Cell::ofTerrain(showcase::dunes));
        const ScratchFolder folder;
        TW_VERIFY_OK(folder.save(map, "a.tmx"));
        QVERIFY(folder.bytes("a.tmx").contains("\n0,3,7,"));
        Task task;
        TW_VERIFY_OK(readMap(
            folder.put("a.tmx", folder.bytes("a.tmx").replace("\n0,3,7,", "\n0,16,7,")), task));
        QVERIFY(task.warnings().join(u' ').contains("redrawn"));
    }

    void tablesKeepTheirLegs() {
        Map map = Map::blank({4, 4});
        map.tileset.terrains = {
            {.art = {.image = {":/art/dirt.png"}, .layout = "vx_floor"}, .maker = {.table = true}}};
        map.layers[0].as<GridLayer>()->cells.set({1, 1}, Cell::ofTerrain({}, 46));
        const ScratchFolder folder;
        Map saved = map;
        for (int round = 0; round < 3; ++round) {
            TW_VERIFY_OK(folder.save(saved, "a.tmx"));
            saved = folder.load("a.tmx").value();
            QCOMPARE(saved.layers.size(), 2);
            QCOMPARE(imageDifference(renderMap(saved), renderMap(map)), "");
        }
    }

    void controlCharactersAreReported() {
        Map map = Map::blank({2, 2});
        map.layers[0].name = "a\x01z";
        const ScratchFolder folder;
        Task task;
        TW_VERIFY_OK(writeMap(map, folder.path("a.tmx"), task));
        QCOMPARE(task.warnings().size(), 1);
        QCOMPARE(folder.load("a.tmx")->layers[0].name, "az");
    }

    void cancellingLeavesNothing() {
        const ScratchFolder folder;
        Task task;
        task.cancel();
        QCOMPARE(writeMap(showcaseMap(), folder.path("a.tmx"), task).error().code,
                 ErrorCode::Cancelled);
        QCOMPARE(folder.names(), QStringList());
    }
};

TW_REGISTER_TEST(TiledRoundTripTest)

} // namespace tilewright

#include "tiled_round_trip_test.moc"
