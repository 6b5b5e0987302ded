#include "core/collision/outlines.h"
#include "tests/support/platform_level.h"
#include "tests/support/programs.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLineF>

namespace tilewright {

/// Levels as Godot 3 plays them.
class Godot3PlayTest : public QObject {
    Q_OBJECT

    /// Has "errors" if Godot complained.
    static QJsonObject play(const ScratchFolder& folder, const Map& map, bool isMerged,
                            const QJsonArray& bodies, const QStringList& questions = {}) {
        folder.put("project.godot", "config_version=4\n");
        Task task;
        QByteArray errors = failureText(
            writeMap(map, folder.path("map.tscn"), task, "godot3", {.mergedCollision = isMerged}));
        folder.put("inspect.gd", *readFile(sourcePath("tests/engines/godot/inspect_scene.gd")));
        folder.put("play.gd", *readFile(sourcePath("tests/engines/godot/play_scene.gd")));
        folder.put("trials.json",
                   QJsonDocument(
                       {{"bodies", bodies}, {"questions", QJsonArray::fromStringList(questions)}})
                       .toJson());
        const ProgramRun run =
            runProgram("godot3-server", {"--fixed-fps", "60", "-s", "play.gd"}, folder.path());
        if (run.exitCode != 0 || run.errors.contains("ERROR"))
            errors += "Godot failed: " + run.errors;
        QJsonObject report = QJsonDocument::fromJson(folder.bytes("report.json")).object();
        report["errors"] = QString::fromUtf8(errors);
        return report;
    }

    /// The longest edge of each kind that one can stand on, from left to right.
    struct Surfaces {
        QLineF floor, rise, descent, platform;
    };

    static Surfaces surfacesOf(const Map& map) {
        Surfaces found;
        Task task;
        const auto atlas = TileAtlas::build(map);
        for (const Layer& layer : map.layers) {
            const QList<Outlines> merged = mergedOutlines(map, layer, *atlas, task).value();
            for (const Outlines& outlines : merged) {
                for (const QPolygonF& ring :
                     outlines.physicsLayer.isEmpty() ? outlines.rings : Rings()) {
                    for (qsizetype index = 0; index < ring.size(); ++index) {
                        const QLineF edge(ring[index], ring[(index + 1) % ring.size()]);
                        QLineF& best = outlines.oneWay  ? found.platform
                                       : edge.dy() == 0 ? found.floor
                                       : edge.dy() < 0  ? found.rise
                                                        : found.descent;
                        if (edge.dx() >= std::abs(edge.dy()) && edge.dx() > best.dx() &&
                            edge.y1() > 0)
                            best = edge.translated(map.styleOf(layer).offset);
                    }
                }
            }
        }
        return found;
    }

    static QJsonObject bodyAt(QPointF place, QJsonObject trial = {}) {
        trial["x"] = place.x();
        trial["y"] = place.y();
        return trial;
    }

    /// Empty if it lies still within `slack` of `place`.
    static QString restOf(const QJsonValue& body, QPointF place, double slack) {
        const QPointF end(body["x"].toDouble(), body["y"].toDouble());
        return QLineF(end, place).length() <= slack && body["moved"].toDouble() < 0.01
                   ? QString()
                   : QDebug::toString(body) + " is not at " + QDebug::toString(place);
    }

private slots:
    void initTestCase() {
        TW_REQUIRE_PROGRAM("godot3-server");
        // Godot reports the C locale as an error.
        qputenv("LANG", "en_US.UTF-8");
    }

    void bodiesRestOnSlopesAndPlatformsAndRunAlongTheFloor_data() {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<bool>("isMerged");
        QTest::newRow("tiles") << "" << false;
        QTest::newRow("merged") << "" << true;
        QTest::newRow("merged round a room") << "room" << true;
        QTest::newRow("sample") << "platformer.twmap" << true;
        QTest::newRow("sample as tiles") << "platformer.twmap" << false;
    }

    void bodiesRestOnSlopesAndPlatformsAndRunAlongTheFloor() {
        QFETCH(const QString, sample);
        QFETCH(const bool, isMerged);
        Task task;
        Map map = sample.endsWith(".twmap")
                      ? readMap(sourcePath("resources/samples/" + sample), task).value()
                      : platform_level::map();
        for (int index = 0; sample == "room" && index < 40; ++index) {
            for (const CellPos wall : {CellPos{index, 0}, {0, index % 8}, {39, index % 8}})
                map.editGrid(platform_level::ground)->set(wall, platform_level::tile(0));
        }
        const auto [floor, rise, descent, platform] = surfacesOf(map);
        QVERIFY(floor.dx() >= 10 * map.tileSize.width());
        QVERIFY(!rise.isNull() && !descent.isNull() && !platform.isNull());
        const QPointF above(0, -12);
        const QPointF start = floor.p1() + QPointF(4, -0.2);
        const double run = floor.dx() - 16;
        const ScratchFolder folder;
        const QJsonObject report =
            play(folder, map, isMerged,
                 {bodyAt(rise.center() + above), bodyAt(descent.center() + above),
                  bodyAt(platform.center() + above),
                  bodyAt(platform.center() + QPointF(0, 22), {{"jump", 210}}),
                  bodyAt(start, {{"run", run}}), bodyAt(start, {{"run", run}, {"slides", true}})});
        QCOMPARE(report["errors"].toString(), "");
        const QJsonValue bodies = report["bodies"];
        QCOMPARE(restOf(bodies[0], rise.center(), 4), "");
        QCOMPARE(restOf(bodies[1], descent.center(), 4), "");
        QCOMPARE(restOf(bodies[2], platform.center(), 0.5), "");
        QCOMPARE(restOf(bodies[3], platform.center(), 0.5), "");
        // Seams may catch a rigid body, which is what merging is for.
        for (int index = 4; index < (isMerged ? 6 : 5); ++index) {
            QVERIFY2(std::abs(bodies[index]["x"].toDouble() - start.x() - run) < 8 &&
                         std::abs(bodies[index]["y"].toDouble() - floor.y1()) < 1,
                     qPrintable(QDebug::toString(bodies[index])));
        }
    }

    void physicsLayersAndConcaveShapesHold() {
        for (const bool isMerged : {false, true}) {
            const ScratchFolder folder;
            const QJsonObject report = play(folder, platform_level::map(), isMerged,
                                            {bodyAt({488, 50}, {{"mask", 4}}), bodyAt({488, 50}),
                                             bodyAt({328, 50}), bodyAt({408, 5})});
            QCOMPARE(report["errors"].toString(), "");
            QCOMPARE(restOf(report["bodies"][0], {488, 68}, 0.5), "");
            QCOMPARE(restOf(report["bodies"][1], {488, 128}, 0.5), "");
            QCOMPARE(restOf(report["bodies"][2], {328, 76}, 0.5), "");
            QCOMPARE(restOf(report["bodies"][3], {408, 16}, 0.5), "");
        }
    }

    void layersScrollAndTypesBecomeTheUsersScenes() {
        const ScratchFolder folder;
        folder.put("door.gd",
                   "extends Node2D\nexport var strength = 0\nexport(NodePath) var key\n");
        Map map = platform_level::map();
        map.layers.last().blend = BlendMode::Multiply;
        map.tileset.classes[0].object.value().scene = folder.put(
            "things/door.tscn",
            "[gd_scene format=2]\n[ext_resource path=\"res://door.gd\" type=\"Script\" id=1]\n"
            "[node name=\"Mine\" type=\"Node2D\"]\nscript = ExtResource(1)\n");
        const QMap<QString, QString> wanted{
            // The camera is 200, 40 from the origin, so the sky lags by 150, 20. It repeats
            // every 1040 pixels, and this is where it is on the screen of 1024x600.
            {"find_node('Sky').global_position.posmodv(Vector2(1040, 9999))", "(362, 267)"},
            {"find_node('Door').strength", "3"},
            {"find_node('Door').get_node(find_node('Door').key).name", "Key"},
            {"find_node('Door').get_meta('references').key", "../Key"},
            {"find_node('Door').get_meta('properties').state", "Shut"},
            {"find_node('Door').modulate.a", "0.5"},
            {"find_node('Text').text", "Way out"},
            {"find_node('Things').get_parent().get_class()", "YSort"},
            {"find_node('Ground').cell_y_sort", "True"},
            {"find_node('Glow').material.get_class()", "ShaderMaterial"}};
        const QJsonObject report = play(folder, map, false, {}, wanted.keys());
        QCOMPARE(report["errors"].toString(), "");
        QCOMPARE(report["answers"].toVariant().toStringList(), wanted.values());
    }
};

TW_REGISTER_TEST(Godot3PlayTest)

} // namespace tilewright

#include "godot3_play_test.moc"
