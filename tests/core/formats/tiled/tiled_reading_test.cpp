#include "core/io/compression.h"
#include "tests/core/formats/tiled/tiled_folder.h"
#include "tests/support/map_picture.h"
#include "tests/support/suite.h"

#include <QJsonObject>
#include <QStringConverter>

namespace tilewright {

class TiledReadingTest : public QObject {
    Q_OBJECT

    using F = TiledFolder;
    const QByteArray m_plain = F::map(F::tileset() + F::layer("1,2,0,\n2147483654,0,20"));

private slots:
    void readsTilesAndFlips() {
        const Result<Map> map = F().read(m_plain);
        TW_VERIFY_OK(map);
        const CellGrid& cells = map->layers[0].as<GridLayer>()->cells;
        QCOMPARE(cells.at({1, 0}), Cell::ofTile({{}, {1, 0}}));
        QCOMPARE(cells.at({2, 0}), Cell());
        QCOMPARE(cells.at({0, 1}), Cell::ofTile({{}, {1, 1}}, {.horizontal = true}));
        QCOMPARE(cells.at({2, 1}), Cell::ofTile({{}, {3, 4}}));
    }

    void readsOrdinaryVariations_data() {
        QTest::addColumn<QByteArray>("text");
        const auto changed = [this](const char* from, const char* to) {
            return QByteArray(m_plain).replace(from, to);
        };
        QTest::newRow("CRLF") << changed("\n", "\r\n");
        QTest::newRow("BOM") << "\xef\xbb\xbf" + m_plain;
        QTest::newRow("backslashes") << changed("tiles.png", ".\\tiles.png");
        QTest::newRow("spaced") << changed("<data ", "<data\n\t");
        QTest::newRow("references") << changed("0,\n", "0,&#10;");
        QTest::newRow("comment") << changed("0,\n", "0,<!-- <data encoding=\"csv\">9</data> -->");
        QTest::newRow("tileset last") << F::map(F::layer("1,2,0,2147483654,0,20") + F::tileset());
        QTest::newRow("elements") << F::map(
            F::tileset() + F::layer("<tile gid='1'/><tile gid='2'/><tile/><tile gid='2147483654'/>"
                                    "<tile/><tile gid='20'/>",
                                    ""));
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16,
                           QStringEncoder::Flag::WriteBom)(QString(changed("UTF-8", "UTF-16"))));
    }

    void readsOrdinaryVariations() {
        QFETCH(const QByteArray, text);
        const F folder;
        const Result<Map> map = folder.read(text);
        TW_VERIFY_OK(map);
        QVERIFY(map->layers == folder.read(m_plain)->layers);
        QCOMPARE(map->tileset.sheets[0].image.path, folder.path("tiles.png"));
    }

    void refuses_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* cause, const QByteArray& text) {
            QTest::newRow(cause) << text << cause;
        };
        const auto withCells = [](const QByteArray& data, const char* encoding = "encoding='csv'") {
            return F::map(F::tileset() + F::layer(data, encoding));
        };
        row("100000x100000", F::map("", "width='100000' height='100000'"));
        row("-3x2", F::map("", "width='-3' height='2'"));
        row("“wide” should be a number", F::map("", "width='wide' height='2'"));
        row("too great",
            F::map("", "orientation='oblique' skewx='99' skewy='99' width='3' height='2'"));
        row("“round”", F::map("", "orientation='round' width='3' height='2'"));
        row("Layer “L”: Tile 21 is in none", withCells("1,2,3,4,5,21"));
        row("exactly 3x2", withCells("1,2,3,4,5"));
        row("3x2 cells", withCells("1,2,3,4,5,6,7"));
        row("“-1” should be", withCells("1,2,3,-1,5,6"));
        row("“4294967297” should be", withCells("1,2,3,4294967297,5,6"));
        row("encoding", withCells("AAAA", "encoding='base64' compression='lzma'"));
        row("expands beyond",
            withCells(compress(QByteArray(9 << 20, 0), Compression::Zlib).toBase64(),
                      "encoding='base64' compression='zlib'"));
        row("far larger",
            F::map("<layer width='16000' height='16000'><data encoding='csv'/></layer>"));
        row("nests", F::map(QByteArray("<a>").repeated(100000)));
        row("at most 32 deep",
            F::map(QByteArray("<group>").repeated(40) + QByteArray("</group>").repeated(40)));
        row("at most 256 layers", F::map(QByteArray("<group/>").repeated(257)));
        row("line 7: This line is a merge conflict", withCells("1,2,3,\n4,5,6\n<<<<<<< HEAD\n"));
        row("not a Tiled map", F::tileset());
        row("20016x16",
            F::map("<layer><data encoding='csv'><chunk x='0' y='0' width='16' height='16'/>"
                   "<chunk x='20000' y='0' width='16' height='16'/></data></layer>",
                   "infinite='1'"));
    }

    void refuses() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, cause);
        const Result<Map> map = F().read(text);
        QVERIFY(!map);
        QVERIFY2(map.error().text().contains(cause), failureText(map));
        QVERIFY(map.error().file.endsWith("a.tmx"));
    }

    void refusesEveryTruncation() {
        const F folder;
        const Map map = folder.read(m_plain).value();
        for (const char* name : {"b.tmx", "b.tmj"}) {
            TW_VERIFY_OK(folder.save(map, name));
            const QByteArray whole = folder.bytes(name).trimmed();
            for (qsizetype size = 0; size < whole.size(); ++size)
                QVERIFY2(!folder.read(whole.first(size), name), whole.first(size));
        }
    }

    void keepsWhatItCannotEdit() {
        const F folder;
        const Result<Map> map = folder.read(F::map(
            "<future a='1'><b>text</b></future>"
            "<properties><property name='c' type='class' propertytype='C'><properties>"
            "<property name='data' value='x'/><property name='n' type='float' value='0.5'/>"
            "</properties></property><property name='l' type='list'><item value='y'/></property>"
            "<property name='s'><![CDATA[<data encoding=\"csv\">1</data>]]></property></properties>"
            "<objectgroup parallaxx='0.25' mode='add'/>"));
        TW_VERIFY_OK(map);
        QCOMPARE(map->properties[0].value.data,
                 Value::Data(Properties{{"data", {"x"}}, {"n", {0.5}}}));
        QCOMPARE(map->properties[1].value.data, Value::Data(ValueList{{"y"}}));
        QCOMPARE(map->properties[2].value, Value{"<data encoding=\"csv\">1</data>"});
        TW_VERIFY_OK(folder.save(*map, "b.twmap"));
        TW_VERIFY_OK(folder.save(folder.load("b.twmap").value(), "b.tmx"));
        for (const char* kept : {"<future a=\"1\">", "<b>text</b>", "parallaxx=\"0.25\"",
                                 "mode=\"add\"", "<item value=\"y\"/>"})
            QVERIFY2(folder.bytes("b.tmx").contains(kept), kept);
        Task task;
        TW_VERIFY_OK(writeMap(*map, folder.path("b.tmj"), task));
        QVERIFY(task.warnings().join(u' ').contains("future"));
        for (const char* name : {"b.tmx", "b.tmj"})
            QVERIFY(folder.load(name)->properties == map->properties);
    }

    void infiniteMapsKeepTheirCoordinates() {
        const F folder;
        const Result<Map> map = folder.read(F::map(
            F::tileset() +
                "<layer><data encoding='csv'><chunk x='-4' y='2' width='2' height='1'>0,3</chunk>"
                "<chunk x='30' y='40' width='1' height='1'>0</chunk></data></layer>"
                "<objectgroup><object x='-24' y='16'/></objectgroup>",
            "width='9' height='9' infinite='1'"));
        TW_VERIFY_OK(map);
        QCOMPARE(map->size, CellSize(35, 39));
        QCOMPARE(map->layers[0].as<GridLayer>()->cells.at({1, 0}), Cell::ofTile({{}, {2, 0}}));
        QCOMPARE(map->layers[1].as<ObjectLayer>()->objects[0].position, QPointF(8, 0));
        TW_VERIFY_OK(folder.save(*map, "b.tmx"));
        QVERIFY(folder.bytes("b.tmx").contains(R"(<chunk x="-4" y="2")"));
        QVERIFY(folder.bytes("b.tmx").contains(R"(x="-24" y="16")"));
        QCOMPARE(folder.load("b.tmx")->size, map->size);
        QVERIFY(folder.load("b.tmx")->layers == map->layers);
    }

    void templatesStayLinkedWhileTheyFit() {
        const F folder;
        folder.put("t.tsx", F::tileset());
        folder.put("things/door.tx", "<template><tileset firstgid='1' source='../t.tsx'/>"
                                     "<object name='door' gid='3' width='8' height='8'><properties>"
                                     "<property name='key' type='file' value='key.txt'/>"
                                     "</properties></object></template>");
        Result<Map> map = folder.read(F::map(
            "<objectgroup><object id='1' template='things/door.tx' x='4' y='8'/></objectgroup>"));
        TW_VERIFY_OK(map);
        const auto door = [&]() -> MapObject& {
            return map->layers[0].as<ObjectLayer>()->objects[0];
        };
        QCOMPARE(door().name, "door");
        QCOMPARE(door().tile, Cell::ofTile({{}, {2, 0}}));
        QCOMPARE(door().properties[0].value, Value{FileValue{folder.path("things/key.txt")}});
        door().name = "";
        TW_VERIFY_OK(folder.save(*map, "a.tmx"));
        QVERIFY(
            folder.bytes("a.tmx").contains(R"(template="things/door.tx" name="" x="4" y="8"/>)"));
        door().properties.clear();
        TW_VERIFY_OK(folder.save(*map, "a.tmx"));
        QVERIFY(!folder.bytes("a.tmx").contains("template"));
        QCOMPARE(folder.load("a.tmx")->layers[0].as<ObjectLayer>()->objects[0].tile, door().tile);
    }

    void exportsElsewhereWithAllItNeeds() {
        const ScratchFolder elsewhere;
        QImage expected;
        {
            const F folder;
            const Map map = folder.read(m_plain).value();
            expected = renderMap(map);
            TW_VERIFY_OK(elsewhere.save(map, "b.tmj"));
        }
        QCOMPARE(renderMap(elsewhere.load("b.tmj").value()), expected);
    }

    void absurdValuesStillGiveAReadableTwmap() {
        const F folder;
        const Result<Map> map = folder.read(F::map(
            F::tileset("<tile id='0' probability='-2'><animation><frame tileid='1' duration='-5'/>"
                       "</animation></tile>") +
            "<objectgroup opacity='7' offsetx='1e30'><object x='-1e30' width='1e30' "
            "rotation='1e30'>"
            "<polygon points='1e30,0'/></object></objectgroup>"));
        TW_VERIFY_OK(map);
        TW_VERIFY_OK(folder.save(*map, "b.twmap"));
        TW_VERIFY_OK(folder.load("b.twmap"));
    }

    void readsAnEmbeddedImage() {
        const F folder;
        const QByteArray image = "format='png'><data encoding=\"base64\">" +
                                 folder.bytes("tiles.png").toBase64() + "</data></image>";
        const Result<Map> map = folder.read(
            QByteArray(m_plain).replace(R"(source="tiles.png" width="32" height="40"/>)", image));
        TW_VERIFY_OK(map);
        TW_VERIFY_OK(folder.save(*map, "b.tmj"));
        QCOMPARE(renderMap(folder.load("b.tmj").value()), renderMap(folder.read(m_plain).value()));
    }
};

TW_REGISTER_TEST(TiledReadingTest)

} // namespace tilewright

#include "tiled_reading_test.moc"
