#include "core/model/enum_names.h"
#include "core/starter/starter_art.h"
#include "tests/engines/tiled/rasterizer.h"
#include "tests/support/image_difference.h"
#include "tests/support/linked_world.h"
#include "tests/support/map_picture.h"
#include "tests/support/mixed_ground.h"
#include "tests/support/platform_level.h"
#include "tests/support/programs.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/showcase_map.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tilewright {

/// Our exports, judged by Tiled's own programs.
class TiledExportTest : public QObject {
    Q_OBJECT

    static QString differenceInTiled(const Map& map, const QString& name,
                                     const ExportOptions& options = {}, int milliseconds = 0) {
        const ScratchFolder folder;
        Task task;
        if (const auto written =
                writeMap(withoutMarkers(map), folder.path(name), task, {}, options);
            !written)
            return written.error().text();
        const QImage drawn =
            rasterized(folder.path(name), {"--advance-animations", QString::number(milliseconds)});
        return imageDifference(withinMap(drawn, map), renderMap(map, milliseconds),
                               QImage::Format_ARGB32_Premultiplied);
    }

    static bool resave(const ScratchFolder& folder, const QString& from, const QString& to) {
        return runProgram("tiled", {"--export-map", to.endsWith("tmx") ? "tmx" : "json",
                                    folder.path(from), folder.path(to)})
                   .exitCode == 0;
    }

private slots:
    void initTestCase() {
        TW_REQUIRE_PROGRAM("tmxrasterizer");
        TW_REQUIRE_PROGRAM("tiled");
    }

    void drawsAWorldWithItsBordersJoined() {
        LinkedWorld world;
        TW_VERIFY_OK(world.exportTo("out.world"));
        const QImage drawn = rasterized(world.out.path("out.world"), {"--hide-layer", "Doors"});
        QCOMPARE(
            imageDifference(drawn, renderMap(world.whole), QImage::Format_ARGB32_Premultiplied),
            "");
    }

    void drawsEveryEncoding_data() {
        QTest::addColumn<QString>("name");
        for (const QString& encoding : namesOf<Encoding>()) {
            for (const QString& name : QStringList{encoding + ".tmx", encoding + ".tmj"})
                QTest::newRow(qPrintable(name)) << name;
        }
    }

    void drawsEveryEncoding() {
        QFETCH(const QString, name);
        const auto encoding = enumNamed<Encoding>(name.section(u'.', 0, 0));
        QCOMPARE(differenceInTiled(showcaseMap(), name, {.encoding = encoding}), "");
    }

    void drawsExtrudedAtlases() {
        QCOMPARE(differenceInTiled(showcaseMap(), "a.tmx", {.extrude = 2}), "");
    }

    void drawsSharedImages() {
        QCOMPARE(differenceInTiled(showcaseMap(), "a.tmx", {.sharedImages = true}), "");
        QCOMPARE(differenceInTiled(meetingMap(1), "a.tmj", {.sharedImages = true}), "");
    }

    void drawsTerrainsThatMeet() {
        for (std::uint32_t seed = 0; seed < 5; ++seed) {
            Map starter = starterMap({14, 10});
            paintMixedGround(starter, seed);
            QCOMPARE(differenceInTiled(starter, "a.tmx", {}, 300 * static_cast<int>(seed) + 1), "");
            QCOMPARE(differenceInTiled(meetingMap(seed), "a.tmj"), "");
        }
    }

    void drawsPublishedSheetsThatMeet() {
        TW_REQUIRE_SHARED();
        const Map all = mapOfPublishedSheets();
        for (std::uint32_t seed = 0; seed < 12; ++seed)
            QCOMPARE(differenceInTiled(mixOf(all, seed), "a.tmx"), "");
    }

    void playsAnimation() {
        constexpr int later = 620;
        QVERIFY(renderMap(showcaseMap(), later) != renderMap(showcaseMap()));
        QCOMPARE(differenceInTiled(showcaseMap(), "a.tmx", {}, later), "");
    }

    void drawsAwkwardNames() {
        QCOMPARE(differenceInTiled(awkwardShowcaseMap(), "a.tmx"), "");
        QCOMPARE(differenceInTiled(awkwardShowcaseMap(), "a.tmj"), "");
    }

    void drawsLayerStyles() {
        Map map = showcaseMap();
        map.layers[1].opacity = 0.5;
        map.layers[2].tint = qRgb(255, 128, 64);
        map.layers[3].offset = {5, -7};
        QCOMPARE(differenceInTiled(map, "a.tmx"), "");
    }

    void drawsObjectsWithOtherAnchors() {
        Map map = showcaseMap();
        MapObject& barrel = map.layers.last().as<ObjectLayer>()->objects.last();
        barrel.anchor = {0.5, 0.5};
        barrel.rotation = 90;
        QCOMPARE(differenceInTiled(map, "a.tmx"), "");
    }

    void terrainSetsSurviveTiled() {
        const ScratchFolder folder;
        TW_VERIFY_OK(folder.save(showcaseMap(), "ours.tmx"));
        QVERIFY(resave(folder, "ours.tmx", "theirs.json"));
        QMap<QString, QSet<QByteArray>> wangIds;
        const QJsonDocument resaved = QJsonDocument::fromJson(folder.bytes("theirs.json"));
        for (const QJsonValue tileset : resaved["tilesets"].toArray()) {
            for (const QJsonValue tile : tileset["wangsets"][0]["wangtiles"].toArray())
                wangIds[tileset["name"].toString()]
                    << QJsonDocument(tile["wangid"].toArray()).toJson();
        }
        QCOMPARE(wangIds["Water"].size(), 47);
        QCOMPARE(wangIds["Road"].size(), 16);
        QCOMPARE(wangIds["Dunes"].size(), 15);
    }

    void comesBackFromTiled() {
        const Map map = awkwardShowcaseMap();
        const ScratchFolder folder;
        for (const auto& [ours, theirs] : {std::pair("a.tmx", "b.json"), {"c.tmj", "d.tmx"}}) {
            TW_VERIFY_OK(folder.save(map, ours));
            QVERIFY(resave(folder, ours, theirs));
            const Result<Map> back = folder.load(theirs);
            TW_VERIFY_OK(back);
            QCOMPARE(back->layers.size(), map.layers.size());
            for (const Layer& layer : map.layers) {
                QCOMPARE(back->layer(layer.id)->name, awkwardText());
                QVERIFY(!layer.as<GridLayer>() || *back->grid(layer.id) == *map.grid(layer.id));
            }
            QCOMPARE(imageDifference(renderMap(*back), renderMap(map)), "");
        }
    }

    void aLevelAndItsTemplatesSurviveTiled() {
        const Map map = platform_level::map();
        const ScratchFolder folder;
        TW_VERIFY_OK(folder.save(map, "a.tmx"));
        folder.put(
            "a.tmx",
            folder.bytes("a.tmx").replace(
                R"(<object id="3")",
                R"(<object id="9" template="a.tmx.type-Key.tx" x="0" y="0"/><object id="3")"));
        QCOMPARE(runProgram("tiled", {"--detach-templates", "--export-map", "tmx",
                                      folder.path("a.tmx"), folder.path("a.tmx")})
                     .exitCode,
                 0);
        const Map back = folder.load("a.tmx").value();
        for (const auto& [pos, tile] : map.tileset.sheets[0].tiles.asKeyValueRange())
            QVERIFY(back.tileset.sheets[0].tiles[pos].collision == tile.collision);
        QCOMPARE(back.tileset.physicsLayers, map.tileset.physicsLayers);
        QVERIFY(back.tileset.classes[1] == map.tileset.classes[1]);
        QCOMPARE(back.parallaxOrigin, map.parallaxOrigin);
        QCOMPARE(back.layers[0].parallax, map.layers[0].parallax);
        const QList<MapObject> objects = back.layers[2].as<ObjectLayer>()->objects;
        QCOMPARE(objects[2].className, "Key");
        QCOMPARE(objects[2].tile.tile().pos, (TilePos{2, 0}));
        QVERIFY(objects[3] == map.layers[2].as<ObjectLayer>()->objects[2]);
    }
};

TW_REGISTER_TEST(TiledExportTest)

} // namespace tilewright

#include "tiled_export_test.moc"
