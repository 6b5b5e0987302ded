#include "core/formats/rpgmaker/export/project_export.h"
#include "core/import/sheet_conversion.h"
#include "core/starter/starter_art.h"
#include "tests/core/formats/rpgmaker/maker_steps.h"
#include "tests/support/image_difference.h"
#include "tests/support/map_picture.h"

#include <QPainter>
#include <QScopeGuard>

namespace tilewright {

namespace {

/// With art that a maker can hold whole: in its own layout, and without variants.
Map villageDrawnIn(const QString& layout, const ScratchFolder& folder) {
    Map map = smallVillage();
    for (Terrain& terrain : map.tileset.terrains) {
        const QString path = folder.path(terrain.name + ".png");
        convertTerrain(terrain, *findLayout(layout), map.tileSize)->save(path);
        terrain.art = {.image = {path}, .layout = layout, .frames = terrain.art.frames};
    }
    return map;
}

} // namespace

using rpgmaker::Maker;

class MakerProjectTest : public QObject {
    Q_OBJECT

private slots:
    void aProjectIsFoundFromItsFolderItsFileOrItsData() {
        const ScratchFolder folder;
        folder.put("Game.RPGPROJECT", "RPGMV 1.6.1");
        folder.put("www/DATA/MAP007.JSON", mvMapText({5, 4}));
        folder.put("www/DATA/Map002.json", mvMapText({2, 2}));
        folder.put("www/DATA/system.json", R"({"tileSize":16})");
        folder.put(
            "www/DATA/mapinfos.json",
            R"([null,{"order":1},{"order":3},null,null,null,null,{"order":2,"parentId":1}])");
        for (const QString name :
             {"", "Game.RPGPROJECT", "www", "www/DATA/", "www/DATA/MAP007.JSON"}) {
            const Result<Map> map = folder.load(name);
            TW_VERIFY_OK(map);
            QCOMPARE(map->pixelSize(), QSize(5 * 16, 4 * 16));
        }
        QCOMPARE(rpgmaker::Project::at(folder.path())->unusedMapId().value(), 3);
        QVERIFY(failureText(ScratchFolder().load({})).contains("no RPG Maker"));
    }

    void theTreeHoldsEveryMapOnceWhateverItsParent() {
        QStringList places;
        for (const auto [id, parent] : rpgmaker::mapTree({{1, {{}, 0, 9}},
                                                          {2, {{}, 1, 5}},
                                                          {3, {{}, 1, 4}},
                                                          {4, {{}, 99, 1}},
                                                          {5, {{}, 6, 2}},
                                                          {6, {{}, 5, 3}}}))
            places += QStringLiteral("%1<%2").arg(id).arg(parent);
        QCOMPARE(places.join(u' '), "4<0 1<0 3<1 2<1 5<0 6<5");
    }

    void imagesAreFoundInAnyCaseAndExtensionAndNeverOutside() {
        const ScratchFolder folder;
        const rpgmaker::Project project =
            rpgmaker::Project::around(folder.path("game/Data/Map001.rxdata"), Maker::Xp);
        const QString own = folder.put("game/GRAPHICS/autotiles/Água.JPG", "x");
        const QString standard = folder.put("rtp/Graphics/Autotiles/sea.png", "x");
        folder.put("game/secret.png", "x");
        QCOMPARE(project.findImage("Graphics/Autotiles", "água"), own);
        QCOMPARE(project.findImage("Graphics/Autotiles", "../../secret"), QString());
        QCOMPARE(project.findImage("Graphics/Autotiles", "Sea"), QString());
        const auto restore = qScopeGuard([] { qunsetenv("TILEWRIGHT_RTP"); });
        for (const QString rtp : {"rtp", "rtp/Graphics", "rtp/Graphics/Autotiles"}) {
            qputenv("TILEWRIGHT_RTP", QFile::encodeName(folder.path(rtp)));
            QCOMPARE(project.findImage("Graphics/Autotiles", "Sea"), standard);
        }
    }

    void anExportedMapLooksTheSameInEveryMaker() {
        for (const Maker maker : rpgmaker::allMakers) {
            const ScratchFolder folder;
            const Map village = villageDrawnIn(maker == Maker::Xp ? "xp" : "vx_floor", folder);
            const QString name = "game/Data/Map004." + factsOf(maker).extension;
            folder.put("game/Data/System.json", R"({"tileSize":32})");
            Task task;
            TW_VERIFY_OK(writeMap(village, folder.path(name), task, factsOf(maker).key));
            Task reading;
            Map map = readMap(folder.path("game"), reading).value();
            QCOMPARE(reading.warnings(), QStringList());
            QCOMPARE(eventsOf(map).last().name, "门");
            QCOMPARE(eventsOf(map).last().position, QPointF(18 * 32, 12 * 32));
            QCOMPARE(imageDifference(renderMap(map), renderMap(village)), QString());
        }
    }

    void exportingAddsOneEntryToEachListAndChangesNoOther_data() {
        QTest::addColumn<QString>("sample");
        for (const char* sample : {"xp-mbbs", "ace-lenda-de-cleber", "mz-mystery-rogue"})
            QTest::newRow(sample) << sample;
    }
    void exportingAddsOneEntryToEachListAndChangesNoOther() {
        TW_REQUIRE_SHARED();
        TW_REQUIRE_PROGRAM("ruby");
        QFETCH(const QString, sample);
        const ScratchFolder folder;
        copyFolder(makerSample(sample), folder.path());
        const rpgmaker::Project project = rpgmaker::Project::at(folder.path()).value();
        const QString key = factsOf(project.maker).key;
        const QString theirs = project.firstMapPath().value();
        const QJsonValue theirMap = judgedData(theirs);
        const QJsonValue tilesets = judgedData(project.dataPath("Tilesets"));
        const QJsonValue index = judgedData(project.dataPath("MapInfos"));
        Task task;
        QVERIFY(failureText(writeMap(smallVillage(), theirs, task, key)).contains("another map"));
        QCOMPARE(judgedData(theirs), theirMap);

        // The second export replaces the first.
        for (int round = 0; round < 2; ++round)
            TW_VERIFY_OK(writeMap(smallVillage(), project.mapPath(300), task, key));
        const QJsonValue map = judgedData(project.mapPath(300));
        QVERIFY(task.warnings().join(u' ').contains("variants of terrains"));
        QCOMPARE(map.toObject().keys(), theirMap.toObject().keys());
        QCOMPARE(entryWithId(map["events"], 2)["x"].toInt(), 18);
        QVERIFY(entryWithId(map["events"], 3).isUndefined());
        const int tilesetId = map[usesJson(project.maker) ? "tilesetId" : "tileset_id"].toInt();
        const QJsonValue newTilesets = judgedData(project.dataPath("Tilesets"));
        QCOMPARE(jsonDifferences(tilesets, newTilesets),
                 QStringList("/" + QString::number(tilesetId)));
        QCOMPARE(newTilesets[tilesetId].toObject().keys(), tilesets[1].toObject().keys());
        QCOMPARE(newTilesets[tilesetId]["id"].toInt(), tilesetId);
        const QJsonValue newIndex = judgedData(project.dataPath("MapInfos"));
        for (const QString& place : jsonDifferences(index, newIndex))
            QVERIFY2(place == u"/300" || newIndex[place.sliced(1).toInt()].isNull(),
                     qPrintable(place));
        QCOMPARE(judgedText(entryWithId(newIndex, 300)["name"]), "Map300");
        QCOMPARE(entryWithId(newIndex, 300).toObject().keys(),
                 entryWithId(index, rpgmaker::mapIdOf(theirs)).toObject().keys());
    }

    void aMakersMapBringsItsEventsIntoAnotherProjectEvenWithoutTheirLayer() {
        TW_REQUIRE_SHARED();
        TW_REQUIRE_PROGRAM("ruby");
        const ScratchFolder folder;
        const QString original = makerSample("xp-reimagined-pancake/Data/Map001.rxdata");
        Task task;
        Map map = readMap(original, task).value();
        map.layers.last() = {.id = map.unusedLayerId(), .content = ObjectLayer{}};
        TW_VERIFY_OK(
            rpgmaker::exportIntoProject(map, {Maker::Xp, folder.path("Map009.rxdata")}, task));
        QVERIFY(task.warnings().join(u' ').contains("kept as they were"));
        QCOMPARE(judgedData(folder.path("Map009.rxdata"))["events"],
                 judgedData(original)["events"]);
        QCOMPARE(imageDifference(renderMap(folder.load("Map009.rxdata").value()), renderMap(map)),
                 QString());
    }

    void xpAutotilesPlayTheirFramesWhetherBlocksOrStrips() {
        for (const QSize frame : {QSize(96, 128), QSize(32, 32)}) {
            const ScratchFolder folder;
            TW_VERIFY_OK(folder.save(smallVillage(), "Map001.rxdata"));
            const QString path = folder.load("Map001.rxdata")->tileset.terrains[0].art.image.path;
            QImage sheet(2 * frame.width(), frame.height(), QImage::Format_ARGB32);
            sheet.fill(Qt::blue);
            QPainter(&sheet).fillRect(QRect({}, frame), Qt::red);
            QVERIFY(sheet.save(path));
            const Map map = folder.load("Map001.rxdata").value();
            QCOMPARE(renderMap(map, 374).pixelColor(5, 5), QColor(Qt::red));
            QCOMPARE(renderMap(map, 375).pixelColor(5, 5), QColor(Qt::blue));
        }
    }

    void whatDoesNotFitIsExplainedAndNothingIsWritten() {
        const ScratchFolder folder;
        Map map = smallVillage();
        map.layers.append({.id = map.unusedLayerId()});
        for (int terrain = 0; terrain < 9; ++terrain)
            paintKind(map, terrain, {terrain, 0, 1, 1}, 4);
        const QString text = failureText(folder.save(map, "game/Data/Map001.rxdata"));
        QVERIFY2(text.contains("3 layers of tiles, and this map uses 4"), qPrintable(text));
        QVERIFY2(text.contains("7 autotiles, and this map uses 9"), qPrintable(text));
        QVERIFY(
            failureText(folder.save(starterMap({501, 20}), "Map001.rxdata")).contains("500x500"));
        map = smallVillage();
        map.tileset.editTerrain(starter::dirt)->art.image.path = folder.path("gone.png");
        QVERIFY(failureText(folder.save(map, "game/Data/Map001.rxdata")).contains("gone.png"));
        QCOMPARE(folder.names(), QStringList());
    }

    void aDamagedTilesetFileIsAWarningToReadAndAnErrorToExportInto() {
        const ScratchFolder folder;
        TW_VERIFY_OK(folder.save(smallVillage(), "Map001.rxdata"));
        folder.put("Tilesets.rxdata", folder.bytes("Tilesets.rxdata").chopped(9));
        Task task;
        TW_VERIFY_OK(readMap(folder.path("Map001.rxdata"), task));
        QVERIFY(task.warnings().join(u' ').contains("Tilesets.rxdata"));
        const QStringList names = folder.names();
        QVERIFY(
            failureText(folder.save(smallVillage(), "Map002.rxdata")).contains("Tilesets.rxdata"));
        QCOMPARE(folder.names(), names);
    }
};

TW_REGISTER_TEST(MakerProjectTest)

} // namespace tilewright

#include "maker_project_test.moc"
