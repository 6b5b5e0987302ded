#include "core/edit/cells/area_edits.h"
#include "core/edit/cells/painting.h"
#include "core/edit/layers/layer_list.h"
#include "core/edit/map/relocation.h"
#include "core/edit/map/rule_changes.h"
#include "core/edit/objects/objects.h"
#include "core/edit/rules/rule_edits.h"
#include "core/merge/change_picture.h"
#include "core/model/find_by_id.h"
#include "core/starter/starter_art.h"
#include "core/terrain/resolver.h"
#include "tests/support/git_branches.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>

namespace tilewright {

class TeamsTest : public QObject {
    Q_OBJECT

    using Edit = std::function<void(Map&)>;
    /// Applied in this order, two of them give what their merge should.
    enum Kind {
        Paint,
        NewLayer,
        NewTerrain,
        NewObject,
        NewRule,
        NewType,
        Reorder,
        Grow,
        Remove,
        Flip
    };

    static void paint(Map& map, const QString& layer, CellRect cells, const QString& terrain) {
        if (const Layer* found = findByName(map.layers, layer))
            paintCells(map, found->id, CellSet(cells),
                       Cell::ofTerrain(findByName(map.tileset.terrains, terrain)->id));
    }

    static Map startingMap() {
        Map map = Map::blank({8, 8});
        map.tileset.terrains = {{.id = TerrainId{0}, .name = "Grass"},
                                {.id = TerrainId{1}, .name = "Sand"}};
        map.tileset.ruleSets = {{.id = RuleSetId{1}, .groups = {{.id = RuleGroupId{1}}}}};
        map.layers.append({.id = LayerId{2}, .name = "Top"});
        map.layers.append({.id = LayerId{3}, .name = "Things", .content = ObjectLayer{}});
        paint(map, "Ground", {1, 3, 3, 2}, "Grass");
        return map;
    }

    /// Each side keeps to columns of its own, so no two edits really conflict.
    static Edit randomEdit(Kind kind, int side, QRandomGenerator& random) {
        const QString name = side == 0 ? "Ours" : "Theirs";
        const CellRect cells{side * 4 + random.bounded(3), random.bounded(7), 2,
                             random.bounded(1, 3)};
        const QString layer = random.bounded(2) == 0 ? "Ground" : "Top";
        const int choice = random.bounded(4);
        return [=](Map& map) {
            switch (kind) {
            case Paint:
                return paint(map, layer, cells, "Sand");
            case NewLayer:
                std::ignore =
                    addLayer(map, {.name = name}, {LayerPlace::Side::Below, LayerId{choice}});
                return paint(map, name, cells, "Grass");
            case NewTerrain:
                moveTerrain(map, map.tileset.addTerrain({.name = name}).value(), choice);
                return paint(map, layer, cells, name);
            case NewObject:
                return map.editLayer(LayerId{3})
                    ->as<ObjectLayer>()
                    ->objects.append({.id = ObjectId{1 + side * choice},
                                      .name = name,
                                      .position = {cells.x * 32.0 + 16, cells.y * 32.0 + 16}});
            case NewRule:
                std::ignore = addRule(map.tileset, RuleGroupId{1}, {.name = name});
                return;
            case NewType:
                return map.tileset.classes.append({name});
            case Reorder:
                std::ignore = moveLayer(map, LayerId{2}, {LayerPlace::Side::Below, LayerId{1}});
                return;
            case Grow:
                map = reframed(map, side == 0
                                        ? CellRect{0, -choice, map.size.width, map.size.height + 3}
                                        : CellRect{-choice, 0, map.size.width + 3, map.size.height})
                          .value();
                return;
            case Remove:
                return removeLayer(map, LayerId{1 + side});
            case Flip:
                Area whole{{}, CellSet(map.bounds())};
                for (const Layer& each : std::as_const(map.layers))
                    whole.layers.append(each.id);
                turnArea(map, whole, side == 0 ? Turn::FlipHorizontally : Turn::FlipVertically);
            }
        };
    }

    /// What a map shows and holds, by name and so whatever its ids.
    static QStringList contentsOf(const Map& map) {
        QStringList lines{QStringLiteral("%1x%2").arg(map.size.width).arg(map.size.height)};
        for (const Layer& layer : map.layers) {
            lines.append("layer " + layer.name);
            if (const auto* grid = layer.as<GridLayer>())
                grid->cells.forEachFilledCell([&](CellPos pos, Cell cell) {
                    lines.append(QStringLiteral("%1 %2,%3 %4 %5")
                                     .arg(layer.name)
                                     .arg(pos.x)
                                     .arg(pos.y)
                                     .arg(map.tileset.terrain(cell.terrain())->name)
                                     .arg(cell.shape()));
                });
            for (const MapObject& object : objectsOn(map, layer.id))
                lines.append(QStringLiteral("%1 at %2,%3")
                                 .arg(object.name)
                                 .arg(object.position.x())
                                 .arg(object.position.y()));
        }
        for (const Terrain& terrain : map.tileset.terrains)
            lines.append("terrain " + terrain.name);
        for (const ClassType& type : map.tileset.classes)
            lines.append("type " + type.name);
        for (const Rule& rule : map.tileset.ruleSets[0].groups[0].rules)
            lines.append("rule " + rule.name);
        lines.sort();
        return lines;
    }

    static ProgramRun mergeEdits(const GitBranches& repository, const Map& base, const Edit& ours,
                                 const Edit& theirs) {
        QDir(repository.path()).mkpath("my maps");
        if (const Result<void> saved = repository.save(base, file); !saved)
            return {.errors = failureText(saved)};
        const auto saving = [&](const Edit& edit) {
            return [&] {
                Map map = repository.load(file).value();
                edit(map);
                TW_VERIFY_OK(repository.save(map, file));
            };
        };
        return repository.merge(saving(ours), saving(theirs));
    }

    static void setUp(const GitBranches& repository) {
        QCOMPARE(runCli({"git-setup", "."}, repository.path()).exitCode, 0);
    }

    static constexpr const char* file = "my maps/a.twmap";

private slots:
    void initTestCase() { TW_REQUIRE_PROGRAM("git"); }

    void aCleanMergeIsNeverWrong_data() {
        QTest::addColumn<bool>("hasDriver");
        QTest::newRow("plain git") << false;
        QTest::newRow("driver") << true;
    }

    void aCleanMergeIsNeverWrong() {
        QFETCH(bool, hasDriver);
        QRandomGenerator random(18);
        const GitBranches repository;
        if (hasDriver)
            setUp(repository);
        int clean = 0;
        for (int first = Paint; first <= Flip; ++first) {
            for (int second = first; second <= Flip; ++second) {
                const int side = random.bounded(2);
                std::array<Edit, 2> edits;
                edits[side] = randomEdit(Kind(first), side, random);
                edits[1 - side] = randomEdit(Kind(second), 1 - side, random);
                Map expected = startingMap();
                edits[side](expected);
                edits[1 - side](expected);
                resolveAllLayers(expected);

                const ProgramRun run = mergeEdits(repository, startingMap(), edits[0], edits[1]);
                const QByteArray round = QByteArray::number(first) + " and " +
                                         QByteArray::number(second) + ": " + run.errors;
                if (run.exitCode != 0) {
                    QVERIFY2(!hasDriver || second >= Remove, round);
                    repository.git("reset --hard");
                    continue;
                }
                ++clean;
                const Result<Map> merged = repository.load(file);
                QVERIFY2(merged, round + failureText(merged));
                // Text cannot tell a layer that was moved from one that was removed and added.
                if (!hasDriver && first == Reorder && second == Remove &&
                    merged->layers.size() == 3) {
                    expected = startingMap();
                    edits[side](expected);
                }
                QVERIFY2(contentsOf(*merged) == contentsOf(expected),
                         round + contentsOf(*merged).join("; ").toUtf8());
            }
        }
        QVERIFY2(clean >= (hasDriver ? 44 : 20), QByteArray::number(clean));
    }

    void aConflictIsNamedByPlaceAndLosesNeitherSide() {
        const GitBranches repository;
        setUp(repository);
        const auto edit = [](const QString& terrain, int column) -> Edit {
            return [=](Map& map) {
                paint(map, "Top", {2, 5, 1, 1}, terrain);
                paint(map, "Top", {column, 5, 1, 1}, "Sand");
                map.tileset.terrains[0].group = terrain;
            };
        };
        const ProgramRun run =
            mergeEdits(repository, startingMap(), edit("Grass", 0), edit("Sand", 7));
        QCOMPARE(run.exitCode, 1);
        QVERIFY2(run.errors.contains("layers > Top: Both branches painted these cells: (2, 5)."),
                 run.errors);
        QVERIFY2(run.errors.contains("tileset > terrains > Grass > group: Both"), run.errors);
        for (const auto& [name, terrain] :
             {std::pair(file, "Grass"), std::pair("my maps/a.theirs.twmap", "Sand")}) {
            Map expected = startingMap();
            edit(terrain, 0)(expected);
            edit(terrain, 7)(expected);
            QVERIFY(repository.load(name) == expected);
        }
    }

    void whatOneRemovedAndTheOtherUsesIsAConflict() {
        const Edit painting = [](Map& map) { paint(map, "Top", {7, 7, 1, 1}, "Sand"); };
        const Edit cropping = [](Map& map) { map = reframed(map, {0, 0, 6, 6}).value(); };
        const Edit removing = [](Map& map) { map.tileset.terrains.removeLast(); };
        for (const Edit& ours : {cropping, removing}) {
            const GitBranches repository;
            setUp(repository);
            QCOMPARE(mergeEdits(repository, startingMap(), ours, painting).exitCode, 1);
            QCOMPARE(contentsOf(repository.load(file).value()).filter("Top 7,7 Sand").size(), 1);
        }
    }

    void aResizeThatLeftNoNoteIsFollowedByItsContents() {
        const GitBranches repository;
        setUp(repository);
        const Edit growing = [](Map& map) {
            map = reframed(map, {-4, -2, 12, 10}).value();
            map.mergeNotes.moves = {};
        };
        const Edit painting = [](Map& map) { paint(map, "Top", {6, 1, 1, 1}, "Sand"); };
        QCOMPARE(mergeEdits(repository, startingMap(), growing, painting).exitCode, 0);
        QVERIFY(contentsOf(repository.load(file).value()).contains("Top 10,3 Sand 46"));
    }

    void mapsFollowTheNewNumbersOfASharedTileset() {
        for (const bool bothAddTerrains : {false, true}) {
            const GitBranches repository;
            setUp(repository);
            Map base = startingMap();
            base.tileset.file = repository.path("world.twtiles");
            const auto adding = [&](const QString& name, bool addsTerrain) -> Edit {
                return [&repository, name, addsTerrain](Map& map) {
                    map.tileset.classes.append({name});
                    if (addsTerrain)
                        std::ignore = map.tileset.addTerrain({.name = name});
                    paint(map, "Top", {int(name.size()), 0, 1, 1}, addsTerrain ? name : "Sand");
                    TW_VERIFY_OK(repository.save(map, name + ".twmap"));
                };
            };
            const ProgramRun run =
                mergeEdits(repository, base, adding("Lava", bothAddTerrains), adding("Ice", true));
            QCOMPARE(run.exitCode, bothAddTerrains ? 1 : 0);
            QCOMPARE(run.errors.contains("“Ice” was 2 and is now 3"), bothAddTerrains);
            if (bothAddTerrains) {
                const ProgramRun finish = runCli({"git-finish", "."}, repository.path());
                QVERIFY2(finish.exitCode == 0, finish.errors);
                QCOMPARE(repository.git("commit -m merged").exitCode, 0);
                QCOMPARE(repository.git("status --short").output, "");
            }
            const QStringList contents = contentsOf(repository.load(file).value());
            QCOMPARE(contents.filter("type ").size(), 2);
            QCOMPARE(contents.filter("Top 3,0 Ice").size(), 1);
            QCOMPARE(contents.filter(bothAddTerrains ? "Top 4,0 Lava" : "Top 4,0 Sand").size(), 1);
            const Map other = repository.load("Ice.twmap").value();
            QCOMPARE(contentsOf(other).filter("Top 3,0 Ice").size(), 1);
        }
    }

    void mapsAddedToAProjectOnBothBranchesAreKept() {
        const GitBranches repository;
        setUp(repository);
        setUp(repository);
        QCOMPARE(repository.bytes(".gitattributes").count('\n'), 3);
        const auto cli = [&](const QString& command) {
            return runCli(command.split(u' '), repository.path());
        };
        cli("new game.twproject");
        const auto adding = [&](const QString& name) {
            return [&cli, name] {
                cli("new " + name + " --size 4x4");
                cli("add game.twproject " + name);
            };
        };
        // These two names share a shelf of the file, where plain git cannot merge them.
        QCOMPARE(repository.merge(adding("Aa.twmap"), adding("BB.twmap")).exitCode, 0);
        QCOMPARE(
            QJsonDocument::fromJson(cli("info game.twproject").output)["maps"].toArray().size(), 2);
    }

    void theDifftoolDrawsWhatChangedAndNotTheBordersThatFollowed() {
        const GitBranches repository;
        setUp(repository);
        Map map = starterMap({10, 6});
        const LayerId ground = map.layers[0].id;
        paintCells(map, ground, CellSet(CellRect{1, 1, 4, 4}), Cell::ofTerrain(starter::grass));
        TW_VERIFY_OK(repository.save(map, "a.twmap"));
        repository.commit();
        paintCells(map, ground, CellSet(CellPos{5, 1}), Cell::ofTerrain(starter::grass));
        paintCells(map, ground, CellSet(CellPos{1, 4}), {});
        map.layers[0].opacity = 0.5;
        TW_VERIFY_OK(repository.save(reframed(map, {-2, 0, 12, 6}).value(), "a.twmap"));

        QCOMPARE(repository.git("difftool -y -t tilewright").output,
                 "Resized from 10x6 to 12x6\nContents moved by 2, 0\n"
                 "layers > Ground > opacity: changed\nlayers > Ground: cells: 2\n");
        const QImage picture(repository.path("a.twmap.changes.png"));
        QCOMPARE(picture.size(), QSize(2 * 12 * 32 + 16, 6 * 32));
        QCOMPARE(picture.pixel(7 * 32 + 16, 31), changeColors[0]);
        QCOMPARE(picture.pixel(3 * 32 + 16, 4 * 32 - 1), changeColors[1]);
    }

    void paintGrowsAMapWithoutEdges() {
        const ScratchFolder folder;
        const auto cli = [&](const QString& command) {
            return runCli(command.split(u' '), folder.path());
        };
        QCOMPARE(cli("new a.twmap --size 4x4 --grows").exitCode, 0);
        Map map = folder.load("a.twmap").value();
        map.tileset = starterTileset();
        TW_VERIFY_OK(folder.save(map, "a.twmap"));
        QVERIFY(cli("paint a.twmap --terrain 0 --cell=-1,5").errors.contains("0,0 is now 16,0"));
        map = folder.load("a.twmap").value();
        QCOMPARE(map.size, (CellSize{20, 20}));
        QCOMPARE(map.origin, (CellPos{-16, 0}));
        QVERIFY(map.grid(map.layers[0].id)->at({15, 5}).holds(TerrainId{0}));
        QCOMPARE(cli("paint a.twmap --erase --cell 30,0").exitCode, 1);
        QVERIFY(cli("paint a.twmap --terrain 0 --rect 0,0,99999,1").errors.contains("left out"));
        QCOMPARE(folder.load("a.twmap")->size, (CellSize{limits::mapSide, 20}));
    }
};

TW_REGISTER_TEST(TeamsTest)

} // namespace tilewright

#include "teams_test.moc"
