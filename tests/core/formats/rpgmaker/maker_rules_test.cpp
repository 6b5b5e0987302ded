#include "core/formats/rpgmaker/tile_ids.h"
#include "tests/core/formats/rpgmaker/maker_steps.h"
#include "tests/support/map_picture.h"

#include <QJsonDocument>

namespace tilewright {
namespace {

constexpr int vxId(int kind, int shape) {
    return 2048 + 48 * kind + shape;
}

/// An empty MV map of 8x6 cells, to paint on and read back.
class MvBench {
public:
    explicit MvBench(int mode = 1, const QByteArray& text = mvMapText({8, 6})) {
        folder.put("Tilesets.json", R"([null,{"mode":)" + QByteArray::number(mode) +
                                        R"(,"tilesetNames":["a1","a2","a3","a4","a5","b"]}])");
        folder.put("Map001.json", text);
        map = folder.load("Map001.json").value();
    }

    Result<void> save() const { return folder.save(map, "Map001.json"); }
    QJsonValue saved() const {
        return save() ? judgedData(folder.path("Map001.json")) : QJsonValue();
    }

    ScratchFolder folder;
    Map map;
};

} // namespace

class MakerRulesTest : public QObject {
    Q_OBJECT

private slots:
    void everyIdThatIsDrawnComesBack() {
        for (const rpgmaker::Maker maker : rpgmaker::allMakers) {
            for (int id = -10; id < 20000; ++id) {
                if (const std::optional<Cell> cell = cellOfId(maker, id))
                    QCOMPARE(idOfCell(maker, *cell), id);
            }
        }
        QCOMPARE(cellOfId(rpgmaker::Maker::Mv, 256 + 128 + 9), Cell::ofTile({SheetId{1}, {9, 1}}));
        QCOMPARE(cellOfId(rpgmaker::Maker::Xp, 384 + 17), Cell::ofTile({SheetId{0}, {1, 2}}));
    }

    void waterJoinsWaterfallsButNotOtherWater() {
        MvBench bench;
        paintKind(bench.map, 4, {1, 2, 1, 1});
        paintKind(bench.map, 7, {2, 2, 1, 1});
        paintKind(bench.map, 5, {3, 2, 1, 1});
        paintKind(bench.map, 0, {1, 3, 1, 1});
        paintKind(bench.map, 16, {4, 2, 1, 1});
        paintKind(bench.map, 5, {7, 4, 1, 1});
        const QJsonValue saved = bench.saved();
        QCOMPARE(storedId(saved, 0, {1, 2}), vxId(4, 43));
        QCOMPARE(storedId(saved, 0, {2, 2}), vxId(7, 0));
        QCOMPARE(storedId(saved, 0, {3, 2}), vxId(5, 2));
        QCOMPARE(storedId(saved, 0, {1, 3}), vxId(0, 46));
        QCOMPARE(storedId(saved, 0, {7, 4}), vxId(5, 1));
    }

    void overlaysGoToTheSecondPlane() {
        for (const int mode : {0, 1}) {
            MvBench bench(mode);
            paintKind(bench.map, 24, bench.map.bounds());
            paintKind(bench.map, 1, {1, 1, 1, 1});
            paintKind(bench.map, 20, {3, 1, 1, 1});
            paintKind(bench.map, 19, {5, 1, 1, 1});
            paintKind(bench.map, 20, {1, 4, 1, 1}, 2);
            const auto planesAt = [saved = bench.saved()](CellPos pos) {
                return QList{storedId(saved, 0, pos), storedId(saved, 1, pos),
                             storedId(saved, 2, pos)};
            };
            QCOMPARE(planesAt({1, 1}), QList({vxId(0, 46), vxId(1, 46), 0}));
            QCOMPARE(planesAt({3, 1}), QList({vxId(24, 0), vxId(20, 46), 0}));
            QCOMPARE(planesAt({5, 1}), mode == 0 ? QList({vxId(18, 46), vxId(19, 46), 0})
                                                 : QList({vxId(19, 46), 0, 0}));
            QCOMPARE(planesAt({1, 4}), QList({vxId(24, 0), 0, vxId(20, 46)}));
            paintKind(bench.map, 24, {1, 1, 1, 1});
            QCOMPARE(storedId(bench.saved(), 1, {1, 1}), 0);
        }
    }

    void theWallRuleThatFitsTheMapIsChosen() {
        const auto ruleWithSide = [](int shape) {
            const QByteArray top = QByteArray::number(vxId(80, 0));
            const QByteArray side = QByteArray::number(vxId(88, shape));
            return MvBench(1, mvMapText({3, 3}, {{0, top}, {3, top}, {6, top}, {4, side}}))
                .map.wallRule;
        };
        QCOMPARE(ruleWithSide(14), WallRule::Mv);
        QCOMPARE(ruleWithSide(15), WallRule::MvEarly);
    }

    void onlyVxAceWrapsALoopingMap() {
        QCOMPARE(MvBench(1, mvMapText({8, 6}).replace("Type\":0", "Type\":3")).map.outside,
                 Outside::Joined);
        const ScratchFolder folder;
        Map ours = Map::blank({20, 15});
        ours.outside = Outside::WrapHorizontally;
        TW_VERIFY_OK(folder.save(ours, "Map001.rvdata2"));
        Map map = folder.load("Map001.rvdata2").value();
        paintKind(map, 16, {0, 5, 1, 1});
        QCOMPARE(map.grid(map.layers[0].id)->at({0, 5}).shape(), 46);
        paintKind(map, 16, {19, 5, 1, 1});
        QCOMPARE(map.grid(map.layers[0].id)->at({0, 5}).shape(), 45);
    }

    void shadowsAndRegionsFindTheirPlanesAndShadowsDarkenQuarters() {
        TW_REQUIRE_PROGRAM("ruby");
        const ScratchFolder folder;
        for (const QString name : {"Map001.rvdata2", "Map001.json"}) {
            Task task;
            const bool isAce = name.endsWith("rvdata2");
            TW_VERIFY_OK(writeMap(Map::blank({4, 4}), folder.path(name), task,
                                  isAce ? "rpgmaker-vxace" : "rpgmaker-mv"));
            Map map = folder.load(name).value();
            for (const Cell marker : {rpgmaker::markerCell(rpgmaker::makerShadowSheet, 5),
                                      rpgmaker::markerCell(rpgmaker::makerRegionSheet, 63)})
                paintCells(map, map.layers[0].id, CellSet(CellPos{0, 0}), marker);
            TW_VERIFY_OK(folder.save(map, name));
            const QJsonValue saved = judgedData(folder.path(name));
            QCOMPARE(storedId(saved, isAce ? 3 : 4, {}), isAce ? 5 + (63 << 8) : 5);
            QCOMPARE(storedId(saved, isAce ? 3 : 5, {}), isAce ? 5 + (63 << 8) : 63);
            QCOMPARE(map.layers[2].as<GridLayer>()->role, GridRole::Shadows);
            const QImage picture = renderMap(folder.load(name).value());
            const int half = map.tileSize.width() / 2;
            QCOMPARE(picture.pixel(half - 1, half), qRgba(0, 0, 0, 128));
            QCOMPARE(qAlpha(picture.pixel(half, half)), 0);
        }
    }

    void theCommandLineNumbersTilePlanesInTurn() {
        const MvBench bench;
        const QString path = bench.folder.path("Map001.json");
        QCOMPARE(
            runCli({"paint", path, "--terrain", "16", "--cell", "2,2", "--layer", "2"}).exitCode,
            0);
        QCOMPARE(storedId(judgedData(path), 2, {2, 2}), vxId(16, 46));
        const auto info = QJsonDocument::fromJson(runCli({"info", bench.folder.path()}).output);
        QCOMPARE(info["layers"][4]["name"].toString(), "Shadows");
        QCOMPARE(info["terrains"][127]["number"].toInt(), 127);
    }

    void oddValuesAndLayoutSurviveAnEdit() {
        QByteArray text = mvMapText({2, 1}, {{1, "-7"},
                                             {2, "null"},
                                             {3, "1100"},
                                             {4, "9000"},
                                             {5, "4.0"},
                                             {6, "4399"},
                                             {7, "300"},
                                             {8, "-2147483643"},
                                             {10, "999"}});
        text.replace("0],", "0, 5,5 ],\"meta\" : {\"width\":1e99},").replace("\n", "\r\n\t");
        text = "\xef\xbb\xbf" + text + "\r\n";
        MvBench bench(1, text);
        paintKind(bench.map, 16, {0, 0, 1, 1});
        TW_VERIFY_OK(bench.save());
        QCOMPARE(bench.folder.bytes("Map001.json"), text.replace("[0,-7", "[2840,-7"));
    }

    void whatTheMakerCannotHoldIsRefusedAndTheFileStays() {
        const auto refusal = [](const std::function<void(Map&)>& change) {
            MvBench bench;
            change(bench.map);
            const QString text = failureText(bench.save());
            return bench.folder.bytes("Map001.json") == mvMapText({8, 6}) ? text : QString();
        };
        QVERIFY(refusal([](Map& map) {
                    map.editGrid(map.layers[0].id)
                        ->set({1, 2}, Cell::ofTile({{}, {1, 0}}, {.vertical = true}));
                }).contains("1,2 on “Layer 1” is flipped"));
        QVERIFY(refusal([](Map& map) {
                    paintKind(map, static_cast<int>(map.tileset.addTerrain({}).value()),
                              {3, 3, 1, 1});
                }).contains("3,3 on “Layer 1” holds something"));
        QVERIFY(refusal([](Map& map) {
                    for (int plane = 0; plane < 4; ++plane)
                        paintKind(map, 16, map.bounds(), plane);
                    map.layers.append(
                        Layer{.id = map.unusedLayerId(), .content = map.layers[0].content});
                }).contains("has 4 layers of tiles, and this map uses 5"));
    }

    void damagedMapsAreRefusedByName() {
        const ScratchFolder folder;
        const QByteArray good = mvMapText({3, 2});
        for (const auto& [from, to, cause] : QList<std::array<const char*, 3>>{
                 {"\"width\":3", "\"width\":4", "only 36 of 48"},
                 {"\"width\":3", "\"width\":-3", "Each side"},
                 {"\"width\":3", "\"width\":100000", "Each side"},
                 {"\"width\":3", "\"wide\":3", "“width” is missing"},
                 {"\"events\"", "<<<<<<< HEAD\n", "merge conflict"}}) {
            folder.put("Map001.json", QByteArray(good).replace(from, to));
            const QString text = failureText(folder.load("Map001.json"));
            QVERIFY2(text.contains("Map001.json") && text.contains(cause), qPrintable(text));
        }
    }
};

TW_REGISTER_TEST(MakerRulesTest)

} // namespace tilewright

#include "maker_rules_test.moc"
