#include "core/automap/automapper.h"
#include "core/automap/rules_file.h"
#include "core/edit/cells/painting.h"
#include "core/edit/objects/objects.h"
#include "core/starter/starter_art.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace tilewright {

class AutomapTest : public QObject {
    Q_OBJECT

    Task m_task;

    /// Rows are parted by '|'. Small letters are tiles, capitals the same flipped, and
    /// "!?*_~" the special tiles Negate, Ignore, NonEmpty, Empty and Other.
    static Layer layerOf(const QString& name, const QString& rows, const Properties& values = {}) {
        GridLayer grid;
        const QStringList lines = rows.split(u'|');
        for (int y = 0; y < lines.size(); ++y) {
            for (int x = 0; x < lines[y].size(); ++x) {
                const QChar mark = lines[y][x];
                if (const auto special = QStringView(u"!?*_~").indexOf(mark); special >= 0)
                    grid.cells.set({x, y}, Cell::ofTile({SheetId{1}, {int(special), 0}}));
                else if (mark.isLetter())
                    grid.cells.set({x, y}, Cell::ofTile({{}, {mark.toLower().unicode() - 'a', 0}},
                                                        {mark.isUpper()}));
            }
        }
        return {.name = name, .properties = values, .content = grid};
    }
    static Map mapOf(CellSize size, QList<Layer> layers, const Properties& values = {}) {
        Map map = Map::blank(size, {16, 16});
        map.tileset.sheets = {{.id = {}, .image = {":/art/props.png"}},
                              {.id = SheetId{1}, .image = {":/automap-tiles.tsx"}}};
        for (int index = 0; index < layers.size(); ++index)
            layers[index].id = LayerId{index + 1};
        map.layers = layers;
        map.properties = values;
        return map;
    }
    static QString textOf(const Map& map) {
        QStringList rows;
        const CellGrid& cells = map.layers.last().as<GridLayer>()->cells;
        for (int y = 0; y < map.size.height; ++y) {
            QString& row = rows.emplace_back();
            for (int x = 0; x < map.size.width; ++x)
                row += cells.at({x, y}).isEmpty() ? u'.'
                                                  : QChar('a' + cells.at({x, y}).tile().pos.column);
        }
        return rows.join(u'|');
    }
    static Map board(const QString& rows) {
        return mapOf({int(rows.section(u'|', 0, 0).size()), int(rows.count(u'|')) + 1},
                     {layerOf("L", rows)});
    }
    Map applied(Map map, const QList<Layer>& layers, const Properties& values = {},
                const automap::Request& request = {}) {
        const auto rules = automap::rulesOf(mapOf({9, 9}, layers, values), "rules.tmx", m_task);
        if (!rules || !automap::applyRules(map, {*rules}, request, m_task))
            qFatal("The rules were refused");
        return map;
    }
    QString result(const QString& rows, const QList<Layer>& layers, const Properties& values = {}) {
        return textOf(applied(board(rows), layers, values));
    }
    static Properties on(const QString& name) { return {{name, {true}}}; }

private slots:
    void givesTiledsOwnResults_data() {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"add-tileset", "ignore-empty-region", "infinite-target-map", "match-type",
              "option-ignore-lock", "option-no-overlapping-output", "option-overflow-border",
              "simple-2x2-rule", "simple-replace", "terrain-corner"})
            QTest::newRow(name) << name;
    }
    void givesTiledsOwnResults() {
        TW_REQUIRE_SHARED();
        QFETCH(const QString, name);
        const QString folder = sharedPath("data/automapping/tests/automapping") + u'/' + name;
        Task task;
        Result<Map> map = readMap(folder + "/map.tmx", task);
        TW_VERIFY_OK(map);
        const auto rules = automap::readRules(folder + "/rules.txt", folder + "/map.tmx", task);
        TW_VERIFY_OK(rules);
        TW_VERIFY_OK(automap::applyRules(*map, *rules, {folder + "/map.tmx"}, task));
        QCOMPARE(task.warnings(), QStringList());
        const Result<Map> right = readMap(folder + "/map-result.tmx", task);
        TW_VERIFY_OK(right);
        QVERIFY(map->tileset.sheets == right->tileset.sheets);
        QCOMPARE(map->layers.size(), right->layers.size());
        for (int index = 0; index < map->layers.size(); ++index) {
            QCOMPARE(map->layers[index].name, right->layers[index].name);
            QVERIFY(map->layers[index].content == right->layers[index].content);
        }
    }

    void inputsCombineAsTheManualSays() {
        const Layer out = layerOf("output_L", "x");
        QCOMPARE(result("ab.c", {layerOf("input_L", "a"), layerOf("input_L", "b"), out}), "xx.c");
        QCOMPARE(result("ab.c", {layerOf("inputnot_L", "a"), out}), "axxx");
        QCOMPARE(result("abba.cd.ad", {layerOf("input1_L", "ab"), layerOf("input2_L", "cd"), out}),
                 "xbba.xd.ad");
        QCOMPARE(result("aa.ab.a.", {layerOf("input_L", "a~"), out}), "ax.xb.x.");
        QCOMPARE(result("ab.", {layerOf("input_L", "a"), layerOf("input_L", "!"), out}), "axx");
        QCOMPARE(result("ab.", {layerOf("input_L", "*"), layerOf("output_L", "_")}), "...");
        QCOMPARE(result("aA", {layerOf("input_L", "a"), out}), "xa");
        QCOMPARE(result("aA", {layerOf("input_L", "a", on("IgnoreHorizontalFlip")), out}), "xx");
        QCOMPARE(result("a.ab",
                        {layerOf("input_L", "ac"), layerOf("input_L", "a", on("AutoEmpty")), out}),
                 "x.ab");
        QCOMPARE(result("a.", {layerOf("input_Absent", "_"), out}), "xx");
    }

    void optionsDecideWhereRulesApply() {
        const QList pair{layerOf("input_L", "ab"), layerOf("output_L", "xy")};
        QCOMPARE(result("b.a", pair), "b.a");
        QCOMPARE(result("b.a", pair, on("WrapBorder")), "y.x");
        const QList edge{layerOf("input_L", "_a"), layerOf("output_L", ".x")};
        QCOMPARE(result("aa", edge, on("MatchOutsideMap")), "xa");
        QCOMPARE(result("aa", edge, on("OverflowBorder")), "aa");
        const QList spread{layerOf("input_L", "a_"), layerOf("output_L", ".a")};
        QCOMPARE(result("a...", spread), "aa..");
        QCOMPARE(result("a...", spread, on("MatchInOrder")), "aaaa");
        const QList one{layerOf("input_L", "a.b"), layerOf("output_L", "x.y")};
        QCOMPARE(result("aaaaa", one, {{"ModX", {qint64{3}}}, {"OffsetX", {qint64{1}}}}), "axaax");
        const MapObject area{
            .shape = ObjectShape::Rectangle, .size = {16, 16}, .properties = on("Disabled")};
        QCOMPARE(result("ab", one + QList<Layer>{{.name = "rule_options",
                                                  .content = ObjectLayer{{area}}}}),
                 "ay");
        Map locked = board("ab");
        locked.layers[0].locked = true;
        QCOMPARE(textOf(applied(locked, one)), "ab");
    }

    void chancesHaveTheirWeights() {
        const QString text =
            result(QString(2000, u'a'),
                   {layerOf("input_L", "a"), layerOf("output1_L", "x", {{"Probability", {3.0}}}),
                    layerOf("output2_L", "y"), layerOf("output3_L", "")},
                   {{"Probability", {0.5}}});
        QVERIFY(qAbs(text.count(u'x') - 750) < 70 && qAbs(text.count(u'y') - 250) < 50);
    }

    void oldRegionsMeanAnyOtherTileAndDeleteFirst() {
        Map map = board("aaab.a.");
        map.layers.append(layerOf("M", "zzzzzzz"));
        map.layers[1].id = LayerId{2};
        const QList old{layerOf("Regions", "rr"), layerOf("Input_L", "a"),
                        layerOf("Output_M", "x")};
        QCOMPARE(textOf(applied(map, old, {{"DeleteTiles", {QString("yes")}}})), "..x.z.z");
    }

    void putsObjectsAndPropertiesOnNewLayers() {
        const MapObject lamp{.id = ObjectId{1}, .name = "lamp", .position = {24, 8}};
        const Map map = applied(
            board("a.a"),
            {layerOf("input_L", ".a"),
             layerOf("output_Unused", ""),
             {.name = "output_Lamps", .properties = on("lit"), .content = ObjectLayer{{lamp}}}});
        QCOMPARE(map.layers.size(), 2);
        QVERIFY(map.layers[1].properties == on("lit"));
        const QList<MapObject> lamps = objectsOn(map, map.layers[1].id);
        QCOMPARE(lamps.size(), 2);
        QCOMPARE(lamps[1].position, QPointF(40, 8));
        QVERIFY(lamps[0].id != lamps[1].id);
    }

    void anInfiniteMapGrowsToTakeTheResult() {
        Map map = board("a");
        map.origin = CellPos();
        map = applied(map, {layerOf("input_L", ".a"), layerOf("output_L", "x")});
        QVERIFY((map.origin == CellPos{-16, 0}));
        QCOMPARE(textOf(map), "...............xa");
    }

    void drawingReachesAsFarAsTheRadius() {
        const Map after = board("aaaaa");
        const auto request = automap::requestAfterDrawing(board("aa.aa"), after);
        const QList one{layerOf("input_L", "a"), layerOf("output_L", "x")};
        const automap::Request drawn = request.value_or(automap::Request());
        QCOMPARE(textOf(applied(after, one, {}, drawn)), "aaxaa");
        QCOMPARE(textOf(applied(after, one, {{"AutomappingRadius", {qint64{1}}}}, drawn)), "axxxa");
        QCOMPARE(textOf(applied(after, {layerOf("input_M", "_"), one[1]}, {}, drawn)), "aaaaa");
    }

    void tilesOfExportedTerrainsMatchByShape() {
        const ScratchFolder folder;
        Map map = starterMap({8, 3});
        const LayerId layer = map.layers[0].id;
        paintCells(map, layer, CellSet(CellRect{1, 1, 5, 1}), Cell::ofTerrain(starter::stonePath));
        Map rules = map;
        rules.layers = {layerOf("input_" + map.layers[0].name, ""), layerOf("output_Ends", "")};
        for (int index = 0; index < 2; ++index) {
            rules.layers[index].id = LayerId{index + 1};
            rules.editGrid(LayerId{index + 1})->set({1, 1}, map.grid(layer)->at({1, 1}));
        }
        TW_VERIFY_OK(folder.save(rules, "rules.tmx"));
        const auto read = automap::readRules(folder.path("rules.tmx"), {}, m_task);
        TW_VERIFY_OK(read);
        TW_VERIFY_OK(automap::applyRules(map, *read, {}, m_task));
        QVERIFY(map.layers.last().content == rules.layers.last().content);
    }

    void readsListsAsPeopleSaveThem() {
        const ScratchFolder folder;
        Map rules = mapOf({2, 2}, {layerOf("input_L", "a"), layerOf("output_L", "b")});
        rules.tileset.sheets.removeLast();
        folder.put("règles/more.txt", "[cave*]\nabsent.tmx\n");
        TW_VERIFY_OK(folder.save(rules, "règles/one.twmap"));
        const QString list =
            QChar(QChar::ByteOrderMark) +
            QString("# a\r\n// b\r\n\r\n règles\\more.txt \r\nRègles\\One.twmap\r\n"
                    "[Town*]\r\n./règles/one.twmap\r\n[x]\r\nrègles/one.twmap");
        const QByteArray wide(reinterpret_cast<const char*>(list.utf16()), list.size() * 2);
        for (const QByteArray& bytes : {list.toUtf8(), wide}) {
            const auto read =
                automap::readRules(folder.put("rules.txt", bytes), "town1.tmx", m_task);
            TW_VERIFY_OK(read);
            QCOMPARE(read->size(), 2);
        }
        QCOMPARE(automap::rulesFileFor(folder.path("a.tmx")), folder.path("rules.txt"));
        folder.put("game.tiled-project", R"({"automappingRulesFile": "règles/more.txt"})");
        QVERIFY(automap::rulesFileFor(folder.path("règles/a.tmx")).endsWith("règles/more.txt"));
    }

    void refusesCirclesAndSetsPastTheLimit() {
        const ScratchFolder folder;
        const auto refusal = [&](const QByteArray& list) {
            return failureText(automap::readRules(folder.put("rules.txt", list), "a.tmx", m_task));
        };
        folder.put("sub/other.txt", "\n../rules.txt");
        folder.put("empty.txt", "");
        QVERIFY(refusal("./rules.txt").contains("line 1: “rules.txt” includes itself"));
        QVERIFY(
            refusal("sub/other.txt").contains("other.txt, line 2: “rules.txt” includes itself"));
        QVERIFY(refusal("lost.tmx").contains("no file “lost.tmx”"));
        QVERIFY(refusal(QByteArray("empty.txt\n").repeated(2001)).contains("at most 2000 files"));
        Map huge = mapOf({2048, 1024}, {layerOf("input_L", ""), layerOf("output_L", "")});
        fillCells(*huge.editGrid(LayerId{1}), CellSet(huge.bounds()), Cell::ofTile({}));
        QVERIFY(failureText(automap::rulesOf(huge, "huge.tmx", m_task)).contains("at most 20000"));
        QVERIFY(failureText(automap::rulesOf(board("a"), "a.tmx", m_task)).contains("no rule map"));
    }
};

TW_REGISTER_TEST(AutomapTest)

} // namespace tilewright

#include "automap_test.moc"
