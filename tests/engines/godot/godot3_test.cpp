#include "core/edit/cells/painting.h"
#include "core/terrain/resolver.h"
#include "tests/support/grid_samples.h"
#include "tests/support/linked_world.h"
#include "tests/support/maker_samples.h"
#include "tests/support/programs.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/set_samples.h"
#include "tests/support/showcase_map.h"
#include "tests/support/suite.h"
#include "tests/support/tile_canvas.h"

#include <QDirIterator>

namespace tilewright {
namespace {

/// What the real engine makes of a map's export.
struct Godot3Run {
    ScratchFolder folder;
    QByteArray errors;
    QJsonObject report;

    explicit Godot3Run(const Map& map, const ExportOptions& options = {}) {
        Task task;
        errors = failureText(writeMap(map, folder.path("map.tscn"), task, "godot3", options));
        inspect();
    }

    /// One of the scenes that have been exported there.
    Godot3Run(const ScratchFolder& exported, const QString& scene) {
        copyFolder(exported.path(), folder.path());
        folder.put("map.tscn", exported.bytes(scene));
        inspect();
    }

    void inspect() {
        folder.put("project.godot", "config_version=4\n");
        folder.put("inspect.gd", *readFile(sourcePath("tests/engines/godot/inspect_scene.gd")));
        const ProgramRun run = runProgram("godot3-server", {"-s", "inspect.gd"}, folder.path());
        if (run.exitCode != 0 || run.errors.contains("ERROR"))
            errors += "Godot failed: " + run.errors;
        report = QJsonDocument::fromJson(folder.bytes("report.json")).object();
    }

    QJsonArray cellsOf(const QString& layerName) const {
        for (const QJsonValue layer : report["layers"].toArray()) {
            if (layer["name"] == layerName)
                return layer["cells"].toArray();
        }
        return {};
    }

    QImage draw(QSize pixels, double seconds) const {
        TileCanvas canvas(pixels);
        QMap<QString, QImage> images;
        for (QDirIterator files(folder.path(), {"*.png"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const QFileInfo file(files.next());
            images[file.fileName()].load(file.filePath());
        }
        for (const QJsonValue layer : report["layers"].toArray()) {
            for (const QJsonValue cell : layer["cells"].toArray()) {
                const QJsonArray frames = cell["frames"].toArray();
                qsizetype frame = 0;
                for (double left = seconds; (left -= frames[frame]["seconds"].toDouble()) > 0;)
                    frame = (frame + 1) % frames.size();
                canvas.draw(images[frames[frame]["image"].toString()].copy(
                                cell["source_x"].toInt(), cell["source_y"].toInt(), 32, 32),
                            QPoint(cell["left"].toInt(), cell["top"].toInt()),
                            {cell["flip_x"].toBool(), cell["flip_y"].toBool(),
                             cell["transposed"].toBool()});
            }
        }
        return canvas.image();
    }
};

CellPos placeOfCell(const QJsonValue& cell) {
    return {cell["x"].toInt(), cell["y"].toInt()};
}

} // namespace

class Godot3Test : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        TW_REQUIRE_PROGRAM("godot3-server");
        // Godot reports the C locale as an error.
        qputenv("LANG", "en_US.UTF-8");
    }

    void eachCellLiesWhereWeDrawIt_data() { addGridRows(true); }
    void eachCellLiesWhereWeDrawIt() {
        QFETCH(const GridShape, grid);
        Map map = strewnTilesOn(grid, false);
        map.origin = CellPos{-3, 5};
        const Godot3Run godot(map);
        QCOMPARE(godot.errors, "");
        QVERIFY(godot.cellsOf("Ground").size() > 40);
        for (const QJsonValue cell : godot.cellsOf("Ground"))
            QCOMPARE(QPointF(cell["drawn_x"].toDouble(), cell["drawn_y"].toDouble()),
                     map.lattice().originOf(placeOfCell(cell)) + map.pixelOrigin());
    }

    void loadedCellsDrawAsTheMapAtAnyMoment() {
        const Map map = showcaseMap();
        for (const bool sharedImages : {false, true}) {
            const Godot3Run godot(map, {.extrude = 1, .sharedImages = sharedImages});
            QCOMPARE(godot.errors, "");
            for (const int milliseconds : {0, 260, 790})
                QCOMPARE(differenceFromMap(godot.draw(map.pixelSize(), milliseconds / 1000.0),
                                           withoutObjects(map), milliseconds),
                         "");
        }
    }

    void theScenesOfAProjectShareOneTileSet() {
        LinkedWorld world;
        // So the second export adds border tiles, while the first map's scene stays as it is.
        world.project.maps[3].floor = world.project.maps[2].floor = 5;
        world.change(2, [](Map& map) { *map.editGrid(map.layers[0].id) = {}; });
        TW_VERIFY_OK(world.exportTo(".", "godot3"));
        const QByteArray first = world.out.bytes("0.tscn");
        const QByteArray tileSet = world.out.bytes("game.tres");
        world.change(2, [](Map& map) { paintMixedGround(map, 9); });
        TW_VERIFY_OK(world.exportTo(".", "godot3"));
        QVERIFY(world.out.bytes("game.tres") != tileSet);
        QCOMPARE(world.out.bytes("0.tscn"), first);
        for (const int index : {0, 2, 3}) {
            const QString scene = QStringLiteral("%1.tscn").arg(index);
            QVERIFY(!world.out.bytes(scene).contains("[sub_resource type=\"TileSet\""));
            const Godot3Run godot(world.out, scene);
            QCOMPARE(godot.errors, "");
            Task task;
            const Map map =
                ProjectStore(world.project).mapInWorld(world.project.maps[index].id, task).value();
            QCOMPARE(differenceFromMap(godot.draw(map.pixelSize(), 0.26), withoutObjects(map), 260),
                     "");
            if (index == 0)
                QCOMPARE(godot.report["objects"][0]["properties"]["leads_to"]["map"], "3.tscn");
        }
    }

    void physicsFindsExactlyTheSolidCells() {
        const Map map = showcaseMap();
        const Godot3Run godot(map);
        int solidCount = 0;
        for (const Layer& layer : {map.layers[2], map.layers[4]}) {
            for (const QJsonValue found : godot.cellsOf(layer.name)) {
                const Cell cell = map.grid(layer.id)->at(placeOfCell(found));
                QCOMPARE(found["solid"].toBool(),
                         cell.isTerrain() ? map.tileset.terrain(cell.terrain())->solid
                                          : map.tileset.sheets[0].tiles[cell.tile().pos].solid);
                solidCount += found["solid"].toBool() ? 1 : 0;
            }
        }
        // Water, cliff, signposts and the chest.
        QCOMPARE(solidCount, 34 + 9 + 8 + 1);
    }

    void itsAutotilerLeavesEveryUnpinnedCellAsPlaced() {
        // Godot has no rule for the outside, nor a way to tell a lone tile from a lone cell.
        Map joined = strewnMap(1);
        joined.tileset.editTerrain(TerrainId{0})->loneTile = false;
        joined.tileset.editTerrain(TerrainId{2})->joins = {false, {TerrainId{0}, TerrainId{3}}};
        resolveAllLayers(joined);
        QCOMPARE(joined.outside, Outside::Open);
        for (const auto& [map, index] : {std::pair(showcaseMap(), 2), std::pair(joined, 0)}) {
            const Layer& layer = map.layers[index];
            const QJsonArray cells = Godot3Run(map).cellsOf(layer.name);
            QVERIFY(cells.size() > 100);
            int reshapedPins = 0;
            for (const QJsonValue cell : cells) {
                if (map.grid(layer.id)->at(placeOfCell(cell)).isPinned())
                    reshapedPins += cell["autotiled_mask"] != cell["mask"] ? 1 : 0;
                else
                    QCOMPARE(cell["autotiled_mask"], cell["mask"]);
            }
            QVERIFY2(reshapedPins > 0, "The autotiler did not run");
        }
    }

    void itsAutotilerAgreesWithATransitionSet() {
        for (const SetKind kind : {SetKind::Corner, SetKind::Edge}) {
            const auto tilesOf = kind == SetKind::Corner ? cornerTilesOf : edgeTilesOf;
            Map map = mapWithSet({12, 12}, kind, tilesOf({{0, 1}}));
            CellSet cells(CellRect{2, 2, 7, 2});
            cells.add(CellRect{2, 2, 2, 7});
            paintCells(map, map.layers[0].id, cells, colorCell(1));
            const QJsonArray placed = Godot3Run(map).cellsOf(map.layers[0].name);
            QVERIFY(placed.size() >= cells.count());
            QSet<int> masks;
            for (const QJsonValue cell : placed) {
                QCOMPARE(cell["autotiled_mask"], cell["mask"]);
                masks.insert(cell["mask"].toInt());
            }
            QVERIFY(masks.size() >= 9);
        }
    }

    void objectsAreNodesAndAwkwardNamesStayText() {
        const Godot3Run godot(awkwardShowcaseMap());
        QCOMPARE(godot.errors, "");
        QCOMPARE(godot.report["layers"][0]["name"].toString(), awkwardText());
        QStringList types;
        for (const QJsonValue object : godot.report["objects"].toArray()) {
            types.append(object["type"].toString());
            QCOMPARE(object["name"].toString(), awkwardText());
            QCOMPARE(object["properties"][awkwardText()].toString(), awkwardText());
        }
        QCOMPARE(types.join(' '), "Position2D Area2D Area2D Area2D Path2D Node2D");
        QCOMPARE(godot.report["objects"][1]["x"], 448);
        QCOMPARE(godot.report["objects"][1]["properties"]["speed"], 1.5);
        QCOMPARE(qRound(godot.report["objects"][4]["length"].toDouble() / 10), 16);
    }
};

TW_REGISTER_TEST(Godot3Test)

} // namespace tilewright

#include "godot3_test.moc"
