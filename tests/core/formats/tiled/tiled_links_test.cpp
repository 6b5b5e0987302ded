#include "core/edit/map/relocation.h"
#include "tests/core/formats/tiled/tiled_folder.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tilewright {

/// Tiled maps whose files have moved or changed, and what they hold that other formats do not.
class TiledLinksTest : public QObject {
    Q_OBJECT

    using F = TiledFolder;

    static QByteArray tsx(const QByteArray& attributes = R"(columns="4")", int imageWidth = 32) {
        return R"(<tileset name="shared" tilewidth="8" tileheight="8" )" + attributes +
               "><image source='tiles.png' width='" + QByteArray::number(imageWidth) +
               "' height='40'/></tileset>";
    }
    static QString toldOnReading(const F& folder, const QString& name) {
        Task task;
        const Result<Map> map = readMap(folder.path(name), task);
        return map ? task.warnings().join(u' ') : "FAILED " + map.error().text();
    }
    static QString toldOnWriting(const Map& map, const QString& path, const QString& format = {}) {
        Task task;
        const Result<void> outcome = writeMap(map, path, task, format);
        return outcome ? task.warnings().join(u' ') : "FAILED " + outcome.error().text();
    }
    static Cell cellOf(const Map& map, CellPos pos) { return map.grid(map.layers[0].id)->at(pos); }

    const QByteArray m_linking = F::map(
        R"(<tileset firstgid="1" source="shared.tsx"/><tileset firstgid="21" source="other.tsx"/>)" +
        F::layer("20,2147483650,0,\n21,1610612775,7") +
        R"(<objectgroup id="2"><object id="1" template="door.tx" x="3" y="4"/>)"
        R"(<object id="2" template="door.tx" name="" gid="2147483651" x="0" y="8" visible="1"/>)"
        R"(<object id="3" gid="22" x="8" y="8"/></objectgroup>)");

    void putLinked(const F& folder) const {
        folder.put("shared.tsx", tsx());
        folder.put("other.tsx", tsx());
        folder.put("door.tx",
                   R"(<template><tileset firstgid="1" source="shared.tsx"/>)"
                   R"(<object name="Door" gid="2" width="8" height="8" visible="0"/></template>)");
        folder.put("a.tmx", m_linking);
    }

private slots:
    void aMapWithoutItsFilesOpensAndLosesNothing_data() {
        QTest::addColumn<QString>("lost");
        QTest::addColumn<bool>("isDamaged");
        QTest::addColumn<QString>("saved");
        for (const QString lost : {"shared.tsx", "other.tsx", "door.tx"}) {
            QTest::newRow(qPrintable(lost + " moved")) << lost << false << "a.tmx";
            QTest::newRow(qPrintable(lost + " damaged")) << lost << true << "b.tmj";
        }
    }

    void aMapWithoutItsFilesOpensAndLosesNothing() {
        QFETCH(const QString, lost);
        QFETCH(const bool, isDamaged);
        QFETCH(const QString, saved);
        const F folder;
        putLinked(folder);
        const Map whole = folder.load("a.tmx").value();
        const QByteArray content = folder.bytes(lost);
        QFile::remove(folder.path(lost));
        if (isDamaged)
            folder.put(lost, content.first(30));
        QVERIFY(toldOnReading(folder, "a.tmx").contains(lost));
        const Result<Map> map = folder.load("a.tmx");
        TW_VERIFY_OK(map);
        TW_VERIFY_OK(folder.save(*map, "a.twmap"));
        TW_VERIFY_OK(folder.save(folder.load("a.twmap").value(), saved));
        folder.put(lost, content);
        const Result<Map> again = folder.load(saved);
        TW_VERIFY_OK(again);
        QVERIFY(again->tileset == whole.tileset);
        QVERIFY(again->layers == whole.layers);
    }

    void aLocatedFileIsReadAndLinked() {
        const F folder;
        putLinked(folder);
        Task task;
        for (const QString name : {"other.tsx", "door.tx"}) {
            QVERIFY(QFile::rename(folder.path(name), folder.path("new-" + name)));
            task.relocate(folder.path(name), folder.path("new-" + name));
        }
        const Result<Map> map = readMap(folder.path("a.tmx"), task);
        TW_VERIFY_OK(map);
        QCOMPARE(task.warnings(), QStringList());
        QCOMPARE(toldOnWriting(*map, folder.path("a.tmx")), "");
        QCOMPARE(toldOnReading(folder, "a.tmx"), "");
        QCOMPARE(folder.load("a.tmx")->layers[1].as<ObjectLayer>()->objects[0].name, "Door");
    }

    void aWidenedSheetKeepsItsTiles_data() {
        QTest::addColumn<QByteArray>("tileset");
        const QByteArray tile = R"(<tile id="3" type="Chest"/></tileset>)";
        QTest::newRow("by columns")
            << tsx(R"(firstgid="1" columns="2")", 16).replace("</tileset>", tile);
        QTest::newRow("by width") << tsx(R"(firstgid="1")", 16).replace("</tileset>", tile);
    }

    void aWidenedSheetKeepsItsTiles() {
        QFETCH(const QByteArray, tileset);
        const F folder;
        folder.put("a.tmx", F::map(tileset + F::layer("3,4,0,0,0,0")));
        QVERIFY(toldOnReading(folder, "a.tmx").contains("“shared” has 4 columns"));
        for (int saves = 0; saves < 2; ++saves) {
            const Map map = folder.load("a.tmx").value();
            QCOMPARE(cellOf(map, {0, 0}).tile().pos, (TilePos{0, 1}));
            QCOMPARE(map.tileset.sheets[0].tiles.value(cellOf(map, {1, 0}).tile().pos).className,
                     "Chest");
            TW_VERIFY_OK(folder.save(map, "a.tmx"));
        }
        QVERIFY(folder.bytes("a.tmx").contains("5,6,0"));
    }

    void aWidenedSharedTilesetKeepsTheNumbersThatOtherMapsUse() {
        const F folder;
        folder.put("shared.tsx", tsx(R"(columns="2")", 16));
        Map map = folder
                      .read(F::map(R"(<tileset firstgid="1" source="shared.tsx"/>)" +
                                   F::layer("3,4,0,0,0,0")))
                      .value();
        CellGrid& cells = *map.editGrid(map.layers[0].id);
        cells.set({2, 0}, Cell::ofTile({{}, {1, 2}}));
        QCOMPARE(toldOnWriting(map, folder.path("a.tmx")), "");
        QVERIFY(folder.bytes("a.tmx").contains("3,4,6"));
        map.editGrid(map.layers[0].id)->set({2, 0}, Cell::ofTile({{}, {3, 0}}));
        QVERIFY(toldOnWriting(map, folder.path("a.tmx")).contains("own copy of shared.tsx"));
        QVERIFY(folder.load("a.tmx")->layers == map.layers);
    }

    void anOffsetIsWrittenWhole() {
        const F folder;
        const Map map = folder.read(F::map(R"(<imagelayer offsetx="0" offsety="24"/>)")).value();
        TW_VERIFY_OK(folder.save(map, "b.tmx"));
        QVERIFY(folder.bytes("b.tmx").contains(R"(offsetx="0" offsety="24")"));
    }

    void anObjectWithoutAnIdDoesNotTakeThatOfARemovedOne() {
        const Map map = F().read(F::map("<objectgroup><object/></objectgroup>",
                                        "width='1' height='1' nextobjectid='7'"))
                            .value();
        QCOMPARE(map.layers[0].as<ObjectLayer>()->objects[0].id, ObjectId{7});
    }

    void textThatIsNotUtf8IsRefusedByName() {
        const F folder;
        TW_VERIFY_OK(
            folder.save(folder.read(F::map("<objectgroup name='NAME'/>")).value(), "b.tmj"));
        const QByteArray xml = folder.bytes("a.tmx").replace("NAME", "For\xeat");
        const QList<std::pair<QString, QByteArray>> files{
            {"c.tmj", folder.bytes("b.tmj").replace("NAME", "For\xeat")},
            {"c.tmx", xml},
            {"d.tmx", xml.mid(xml.indexOf("<map"))}};
        for (const auto& [name, text] : files) {
            folder.put(name, text);
            const QString told = toldOnReading(folder, name);
            QVERIFY2(told.startsWith("FAILED") && told.contains(name) && told.contains("UTF-8"),
                     qPrintable(told));
        }
        QCOMPARE(folder.read(QByteArray(xml).replace("UTF-8", "ISO-8859-1"))->layers[0].name,
                 "Forêt");
    }

    void everyEngineKeepsTheCoordinatesOfAnInfiniteMap() {
        const F folder;
        const Map map =
            folder
                .read(F::map(
                    F::tileset() +
                        R"(<layer id="1"><data encoding="csv"><chunk x="-16" y="-32" width="2" height="1">1,2</chunk></data></layer>)"
                        R"(<objectgroup id="2"><object id="1" x="-120" y="-250"><point/></object></objectgroup>)",
                    R"(width="3" height="2" infinite="1")"))
                .value();
        QCOMPARE(map.origin, (CellPos{-16, -32}));
        const auto exported = [&](const QString& name, const QString& format) {
            const QString told = toldOnWriting(map, folder.path(name), format);
            return told.isEmpty() ? folder.bytes(name) : told.toUtf8();
        };
        const auto json = [&](const QString& name, const QString& format) {
            return QJsonDocument::fromJson(exported(name, format));
        };
        const QJsonDocument plain = json("a.json", "json");
        QCOMPARE(plain["origin_x"], -16);
        QCOMPARE(plain["origin_y"], -32);
        const QJsonDocument phaser = json("b.json", "phaser");
        QCOMPARE(phaser["layers"][0]["offsety"], -256);
        QCOMPARE(phaser["layers"][1]["offsetx"].toInt() +
                     phaser["layers"][1]["objects"][0]["x"].toInt(),
                 -120);
        const QJsonValue level = json("a.ldtk", "ldtk")["levels"][0];
        QCOMPARE(level["worldY"], -256);
        QCOMPARE(level["layerInstances"][0]["entityInstances"][0]["__worldX"], -120);
        for (const char* godot : {"godot3", "godot4"})
            QVERIFY(exported("a.tscn", godot).contains("position = Vector2(-128, -256)"));
        QVERIFY(exported("a.csv", "csv").contains("the origin of an infinite map"));

        Task task;
        TW_VERIFY_OK(folder.save(relocated(map, {{7, 3}, {5, 2}}, task).value(), "grown.twmap"));
        TW_VERIFY_OK(folder.save(folder.load("grown.twmap").value(), "grown.tmx"));
        QVERIFY(folder.bytes("grown.tmx").contains(R"(x="-120" y="-250")"));
        QCOMPARE(folder.load("grown.tmx")->size, (CellSize{7, 3}));
    }

    void theOriginThatVersionOneKeptIsRead() {
        const F folder;
        Map map = Map::blank({2, 2});
        map.foreign = {{"tiled", QJsonObject{{"infinite", true}, {"origin", QJsonArray{-16, 32}}}}};
        TW_VERIFY_OK(folder.save(map, "a.twmap"));
        QVERIFY(folder.bytes("a.twmap").contains(R"("version": 1)"));
        QCOMPARE(folder.load("a.twmap")->origin, (CellPos{-16, 32}));
    }

    void otherFormatsNameWhatTheyLack() {
        const F folder;
        const Map map =
            folder
                .read(F::map(
                    F::tileset(
                        R"(<tile id="0"><objectgroup><object width="3" height="3"/></objectgroup></tile>)") +
                    F::layer("1,0,0,0,0,0") +
                    R"(<future/><objectgroup parallaxx="0.5" mode="add"><object id="1" opacity="0.5" gid="1" y="8"/>)"
                    R"(<object id="2"><text bold="1">a</text></object><object id="3"><capsule/></object></objectgroup>)"))
                .value();
        const QString csv = toldOnWriting(map, folder.path("a.csv"));
        for (const char* name : {"parallax", "blend modes", "objects", "collision", "future"})
            QVERIFY2(csv.contains(name), name);
        QCOMPARE(toldOnWriting(map, folder.path("a.tscn")),
                 "The Godot 4 export cannot hold: Tiled's “future”.");
        QVERIFY(!toldOnWriting(map, folder.path("a.png")).contains("cannot hold"));
        QCOMPARE(toldOnWriting(map, folder.path("b.tmx")), "");
        QCOMPARE(toldOnWriting(map, folder.path("b.twmap")), "");
    }
};

TW_REGISTER_TEST(TiledLinksTest)

} // namespace tilewright

#include "tiled_links_test.moc"
