#include "core/edit/cells/painting.h"
#include "tests/core/formats/tiled/tiled_folder.h"
#include "tests/support/map_picture.h"
#include "tests/support/programs.h"
#include "tests/support/set_samples.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QXmlStreamReader>

#include <random>

namespace tilewright {

/// Terrain sets that Tiled made.
class WangSetsTest : public QObject {
    Q_OBJECT

    using F = TiledFolder;

    /// Tile n has the first colour where its bits are set, clockwise from the north or north-east.
    /// Further tiles are variants of the last.
    static QByteArray sixteenTiles(const QByteArray& type, int colours, int count = 16) {
        QByteArray set = "<wangsets><wangset name='S' type='" + type + "'>";
        for (int colour = 0; colour < colours; ++colour)
            set += "<wangcolor name='c" + QByteArray::number(colour) + "'/>";
        for (int tile = colours == 1 ? 1 : 0; tile < count; ++tile) {
            QByteArrayList id(8, "0");
            for (int bit = 0; bit < 4; ++bit)
                id[2 * bit + (type == "corner" ? 1 : 0)] = (std::min(tile, 15) >> bit & 1) != 0
                                                               ? "1"
                                                           : colours == 1 ? "0"
                                                                          : "2";
            set += "<wangtile tileid='" + QByteArray::number(tile) + "' wangid='" + id.join(',') +
                   "'/>";
        }
        return F::tileset(set + "</wangset></wangsets>");
    }

    static QByteArray firstLayerOf(const QString& tmx) {
        return tmx.section("\"csv\">\n", 1).section("\n</data>", 0, 0).remove(u'\n').toUtf8();
    }

    static QByteArray painted(const F& folder, const QString& terrain, const QString& rect) {
        const ProgramRun run =
            runCli({"paint", folder.path("a.tmx"), "--terrain", terrain, "--rect", rect});
        return run.errors + firstLayerOf(folder.bytes("a.tmx"));
    }

    /// Every element of a file's terrain sets, with its attributes in order.
    static QStringList setElementsOf(const QByteArray& text) {
        QStringList elements;
        for (QXmlStreamReader xml(text); !xml.atEnd(); xml.readNext()) {
            QStringList words;
            for (const QXmlStreamAttribute& attribute : xml.attributes())
                words.append(attribute.name().toString() + u'=' + attribute.value().toString());
            words.sort();
            if (xml.isStartElement() &&
                (xml.name().contains(u"wang") || xml.name().contains(u"terrain") ||
                 xml.name() == u"transformations" || xml.name() == u"property" ||
                 xml.attributes().hasAttribute("terrain")))
                elements.append(xml.name().toString() + u' ' + words.join(u' '));
        }
        return elements;
    }

    /// The labels of a file's first set by tile number, read without our reader.
    static QMap<int, Labels> authorsLabels(const QString& path) {
        QMap<int, Labels> tiles;
        for (QXmlStreamReader xml(readFile(path).value());
             !xml.atEnd() && !(xml.isEndElement() && xml.name() == u"wangset"); xml.readNext()) {
            const QList<QStringView> id = xml.attributes().value("wangid").split(u',');
            for (int place = 0; id.size() == 8 && place < 8; ++place)
                tiles[xml.attributes().value("tileid").toInt()][place] = id[place].toInt();
        }
        return tiles;
    }

private slots:
    void paintsAnEdgeSetWithItsOwnTiles() {
        const F folder;
        folder.put("t.tsx", sixteenTiles("edge", 2));
        folder.put("a.tmx",
                   F::map("<tileset firstgid='1' source='t.tsx'/>" + F::layer("1,1,1,1,1,1")));
        // The outside is joined: N + W + E, then N + W.
        QCOMPARE(painted(folder, "c0", "0,0,2,1"), "12,10,1,1,1,1");
        QCOMPARE(painted(folder, "c1", "1,0,1,1"), "10,1,1,1,1,1");
        QVERIFY(folder.bytes("a.tmx").contains("t.tsx"));
        QCOMPARE(folder.names(), QStringList({"a.tmx", "t.tsx", "tiles.png"}));
    }

    void paintsACornerSetOnTheMapsGrid() {
        const F folder;
        folder.put("a.tmx", F::map(sixteenTiles("corner", 2) + F::layer("1,1,1,1,1,1")));
        // NE + SE and all four corners, then NE and NE + NW.
        QCOMPARE(painted(folder, "c0", "2,0,1,1"), "1,4,16,1,2,10");
    }

    void anyVariantJoinsAndStays() {
        const F folder;
        const QByteArray cells = F::layer("16,17,18,18,17,16");
        const Map map = folder.read(F::map(sixteenTiles("edge", 1, 18) + cells)).value();
        QCOMPARE(map.tileset.terrains.size(), 1);
        QCOMPARE(renderMap(map),
                 renderMap(folder.read(F::map(F::tileset() + cells), "b.tmx").value()));
        QCOMPARE(painted(folder, "c0", "1,0,1,1"), "16,17,18,18,17,16");
    }

    void aVariantChosenInOurOwnExportStaysTerrain() {
        for (const Family family : {Family::Blob, Family::Corner}) {
            const F folder;
            Map map = Map::blank({4, 4}, {8, 8});
            Terrain terrain{
                .name = "T",
                .family = family,
                .art = {.image = {folder.path("tiles.png")}, .grid = {{8, 8}}, .layout = "custom"}};
            const int fill = autotile::shapeOf(family, autotile::surrounded);
            for (int shape = 0; shape < terrain.shapeCount(); ++shape)
                terrain.art.tiles.append(ShapeTile{shape});
            terrain.art.tiles.append({fill, {3, 3}, 1e-6});
            map.tileset.terrains = {terrain};
            paintCells(map, map.layers[0].id, CellSet(map.bounds()), Cell::ofTerrain({}));
            TW_VERIFY_OK(folder.save(map, "a.tmx"));
            QByteArray text = folder.bytes("a.tmx");
            const QByteArray usual = '\n' + QByteArray::number(fill + 1) + ',';
            text.replace(text.indexOf(usual), usual.size(),
                         '\n' + QByteArray::number(terrain.shapeCount() + 1) + ',');
            TW_VERIFY_OK(folder.save(folder.read(text).value(), "b.twmap"));
            QVERIFY(folder.bytes("b.twmap").contains(R"("version": 2)"));
            const Map opened = folder.load("b.twmap").value();
            QVERIFY(opened.grid(opened.layers[0].id)->at({}).holds({}));
            QCOMPARE(renderMap(opened).pixel(1, 1), qRgb(180, 100, 0));
            QCOMPARE(renderMap(opened).pixel(13, 1), qRgb(0, 100, 0));
            TW_VERIFY_OK(folder.save(opened, "c.tmx"));
            QCOMPARE(renderMap(folder.load("c.tmx").value()), renderMap(opened));
        }
    }

    void otherFormatsNameTheLoss() {
        const F folder;
        Map map = mapWithSet({2, 2}, SetKind::Corner, cornerTilesOf({{1, 2}, {2, 3}}));
        paintCells(map, map.layers[0].id, CellSet(map.bounds()), colorCell(1));
        for (const auto& [format, isLost] : {std::pair("tmx", false),
                                             {"godot4", false},
                                             {"godot3", true},
                                             {"ldtk", true},
                                             {"csv", true}}) {
            Task task;
            TW_VERIFY_OK(writeMap(map, folder.path("out"), task, format));
            QCOMPARE(task.warnings().join(u' ').contains("transition sets"), isLost);
        }
    }

    void setsGoBackOutAsTheyCame_data() {
        QTest::addColumn<QByteArray>("sets");
        QTest::addColumn<QStringList>("names");
        QTest::newRow("wangsets")
            << QByteArray(
                   "<transformations hflip='1' vflip='0' rotate='1' "
                   "preferuntransformed='1'/><wangsets>"
                   "<wangset name='A &amp; B' class='Ground' type='mixed' tile='3'>"
                   "<wangcolor name='' class='Wet' color='#123456' tile='-1' probability='0.25'/>"
                   "<wangcolor name='Mud' color='#ff7700' tile='7' probability='1'>"
                   "<properties><property name='slow' type='bool' value='true'/>"
                   "</properties></wangcolor>"
                   "<wangtile tileid='9' wangid='1,2,0,1,2,2,0,1'/>"
                   "<wangtile tileid='2' wangid='2,2,2,2,2,2,2,2'/>"
                   "<properties><property name='depth' type='int' value='2'/></properties>"
                   "</wangset><wangset name='Unused' type='edge' tile='-1'/></wangsets>")
            << QStringList{"A & B 1", "Mud"};
        QTest::newRow("terraintypes")
            << QByteArray("<terraintypes><terrain name='Sea' tile='1'/><terrain name='Sand' "
                          "tile='-1'/></terraintypes>"
                          "<tile id='1' terrain='0,0,0,0'/>"
                          "<tile id='6' terrain=',1,0,'/>")
            << QStringList{"Sea", "Sand"};
    }

    void setsGoBackOutAsTheyCame() {
        QFETCH(const QByteArray, sets);
        QFETCH(const QStringList, names);
        const F folder;
        const Map map = folder.read(F::map(F::tileset(sets))).value();
        for (int index = 0; index < names.size(); ++index)
            QCOMPARE(map.tileset.terrains.value(index).name, names[index]);
        QVERIFY(!QJsonDocument(map.tileset.sheets[0].foreign).toJson().contains("wang"));
        TW_VERIFY_OK(folder.save(map, "b.twmap"));
        TW_VERIFY_OK(folder.save(folder.load("b.twmap").value(), "c.tmj"));
        TW_VERIFY_OK(folder.save(folder.load("c.tmj").value(), "d.tmx"));
        QCOMPARE(setElementsOf(folder.bytes("d.tmx")), setElementsOf(folder.bytes("a.tmx")));
    }

    void readsTheSetsOfOlderTileds() {
        const F folder;
        const Map map =
            folder
                .read(F::map(
                    F::tileset("<terraintypes><terrain name='A'/><terrain name='B'/></terraintypes>"
                               "<tile id='6' terrain=',1,0,0'/>"
                               "<wangsets><wangset name='Old' tile='-1'><wangedgecolor name='Road' "
                               "color='#0000ff'/>"
                               "<wangcornercolor name='Grass' color='#00ff00'/><wangcornercolor "
                               "name='Sea' color='#ff0000'/>"
                               "<wangtile tileid='5' wangid='0x10102021'/></wangset></wangsets>")))
                .value();
        QCOMPARE(map.tileset.sets[0].tiles[0].labels, Labels({0, 2, 0, 1, 0, 1, 0, 0}));
        QCOMPARE(map.tileset.sets[1].kind, SetKind::Mixed);
        QCOMPARE(map.tileset.sets[1].tiles,
                 QList<LabelledTile>({{Cell::ofTile({{}, {1, 1}}), {1, 3, 0, 3, 0, 2, 0, 2}}}));
        QCOMPARE(map.tileset.terrains.last().name, "Sea");
    }

    void aMendedSetIsSavedInTheMap() {
        const F folder;
        folder.put("t.tsx", sixteenTiles("corner", 2));
        Map map = folder.read(F::map("<tileset firstgid='1' source='t.tsx'/>")).value();
        map.tileset.sets[0].tiles.removeLast();
        TW_VERIFY_OK(folder.save(map, "a.tmx"));
        QCOMPARE(folder.load("a.tmx")->tileset.sets[0].tiles, map.tileset.sets[0].tiles);
        QCOMPARE(folder.bytes("t.tsx"), sixteenTiles("corner", 2));
    }

    void aTilesetIsImportedWithAllItsData() {
        const F folder;
        folder.put("art/tiles.png", folder.bytes("tiles.png"));
        folder.put(
            "art/t.tsx",
            sixteenTiles("corner", 2)
                .replace(
                    "<wangsets>",
                    "<tile id='15' type='Hot'>"
                    "<properties><property name='damage' type='int' value='3'/></properties>"
                    "<objectgroup><object id='1' x='0' y='0' width='8' height='8'/></objectgroup>"
                    "<animation><frame tileid='15' duration='90'/><frame tileid='16' "
                    "duration='70'/></animation>"
                    "</tile><wangsets>"));
        for (const char* command :
             {"new a.twmap --size 3x2 --tile-size 8", "import a.twmap art/t.tsx",
              "import a.twmap art/t.tsx", "paint a.twmap --terrain c1 --rect 0,0,3,2",
              "paint a.twmap --terrain c0 --cell 2,0", "export a.twmap a.tmx"}) {
            const ProgramRun run = runCli(QString(command).split(u' '), folder.path());
            QVERIFY2(run.exitCode == 0 && run.errors.isEmpty(), run.errors.constData());
        }
        QCOMPARE(firstLayerOf(folder.bytes("a.tmx")), "1,4,16,1,2,10");
        const Tileset tileset = folder.load("a.tmx")->tileset;
        QCOMPARE(tileset.terrains.size(), 2);
        QCOMPARE(tileset.sheets.size(), 1);
        QCOMPARE(tileset.sheets[0].image.path, folder.path("art/tiles.png"));
        const TileData tile = tileset.sheets[0].tiles[{3, 3}];
        QVERIFY(tile.solid && tile.className == "Hot" && tile.properties.size() == 1);
        QCOMPARE(tile.animation, QList<TileFrame>({{{3, 3}, 90}, {{0, 4}, 70}}));
    }

    void checkCountsMisfitsAndStillPasses() {
        const F folder;
        folder.put("a.tmx", F::map(sixteenTiles("corner", 2) + F::layer("1,1,16,0,0,0")));
        const ProgramRun run = runCli({"check", folder.path("a.tmx")});
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(QJsonDocument::fromJson(run.output)["misfits"].toInt(), 2);
    }

    void neighboursAgreeAfterThousandsOfStrokes_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"examples/desert.tsx", "examples/orthogonal-outside.tmx",
                                 "tests/wangtiles/wangblob.tsx"})
            QTest::newRow(name) << name;
    }

    void neighboursAgreeAfterThousandsOfStrokes() {
        TW_REQUIRE_SHARED();
        QFETCH(const QString, name);
        const QString path = sharedPath("data/maps/tiled/" + name);
        const QMap<int, Labels> labels = authorsLabels(path);
        const F folder;
        Map map = Map::blank({16, 16});
        Task task;
        const Result<Map> source =
            name.endsWith("tmx")
                ? readMap(path, task)
                : folder.read(F::map("<tileset firstgid='1' source='" + path.toUtf8() + "'/>"));
        TW_VERIFY_OK(source);
        map.tileset = source->tileset;
        const LayerId layer = map.layers.first().id;
        const int columns = map.tileset.sheets[0].tileCount.width();
        const auto labelsOfCell = [&](CellPos pos) {
            const Cell cell = map.grid(layer)->at(pos);
            const int id = cell.tile().pos.row * columns + cell.tile().pos.column;
            return cell.isEmpty() ? std::nullopt
                                  : std::optional(labels.value(id, {9, 9, 9, 9, 9, 9, 9, 9}));
        };
        const QList<SetColor> colors = map.tileset.sets[0].colors;
        std::mt19937 random(1);
        const auto below = [&](qsizetype limit) { return static_cast<int>(random() % limit); };
        for (int stroke = 0; stroke < 2000; ++stroke) {
            const int longest = below(3) == 0 ? 4 : 1;
            const CellRect cells{below(16), below(16), 1 + below(longest), 1 + below(longest)};
            const int color = below(colors.size());
            paintCells(map, layer, CellSet(cells), Cell::ofTerrain(colors[color].terrain));
            const Labels shown = labelsOfCell(cells.topLeft()).value();
            QCOMPARE(std::ranges::count(shown, color + 1), name.contains("blob") ? 8 : 4);
            QCOMPARE(countDisagreements(map.size, labelsOfCell), 0);
        }
    }
};

TW_REGISTER_TEST(WangSetsTest)

} // namespace tilewright

#include "wang_sets_test.moc"
