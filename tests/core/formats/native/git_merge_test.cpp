#include "core/edit/cells/painting.h"
#include "core/edit/layers/layer_list.h"
#include "core/terrain/resolver.h"
#include "tests/support/git_branches.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace tilewright {
namespace {

constexpr LayerId mergedGround{1};

Map mapToBranch() {
    Map map = Map::blank({12, 10});
    map.tileset.terrains = {{.id = TerrainId{0}}, {.id = TerrainId{1}}};
    map.layers.append({.id = LayerId{2}, .content = ObjectLayer{}});
    paintCells(map, mergedGround, CellSet(CellRect{2, 2, 6, 6}), Cell::ofTerrain(TerrainId{0}));
    return map;
}

QList<MapObject>& objectsOn(Map& map) {
    return map.layers[1].as<ObjectLayer>()->objects;
}

void addObjectInRow(Map& map, const QString& name, int row) {
    const ObjectId id = map.unusedObjectId();
    objectsOn(map).append({.id = id, .name = name, .position = {5, row * 32.0}});
}

QStringList objectNamesOf(Map map) {
    QStringList names;
    for (const MapObject& object : objectsOn(map))
        names.append(object.name);
    return names;
}

/// Commits `ours` and `theirs` on two branches from `base`, merges them and reads the result.
Result<Map> mergedByGit(const Map& base, const Map& ours, const Map& theirs, Task& task) {
    const GitBranches folder;
    TW_TRY(folder.save(base, "a.twmap"));
    folder.merge([&] { TW_VERIFY_OK(folder.save(ours, "a.twmap")); },
                 [&] { TW_VERIFY_OK(folder.save(theirs, "a.twmap")); });
    return readMap(folder.path("a.twmap"), task);
}

} // namespace

class GitMergeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { TW_REQUIRE_PROGRAM("git"); }

    void editsToDifferentRowsGiveTheBordersOfBoth() {
        QRandomGenerator random(3);
        for (int round = 0; round < 8; ++round) {
            const Map base = mapToBranch();
            std::array branches{base, base};
            Map both = base;
            for (int y = 0; y < base.size.height; ++y) {
                const CellSet cells(CellRect{random.bounded(8), y, random.bounded(1, 6), 1});
                const int choice = random.bounded(3);
                const Cell kind =
                    choice == 2 ? Cell() : Cell::ofTerrain(static_cast<TerrainId>(choice));
                paintCells(branches[round == 0 ? y % 2 : random.bounded(2)], mergedGround, cells,
                           kind);
                paintCells(both, mergedGround, cells, kind);
            }
            Task task;
            const auto merged = mergedByGit(base, branches[0], branches[1], task);
            TW_VERIFY_OK(merged);
            QVERIFY(*merged == both);
            QCOMPARE(countShapes(*merged).differing, 0);
        }
    }

    void objectsAddedToAnEmptyLayerOnBothBranchesAreKept() {
        Map ours = mapToBranch();
        Map theirs = ours;
        addObjectInRow(ours, "chest", 3);
        addObjectInRow(theirs, "door", 4);
        Task task;
        const auto merged = mergedByGit(mapToBranch(), ours, theirs, task);
        TW_VERIFY_OK(merged);
        QStringList names = objectNamesOf(*merged);
        names.sort();
        QCOMPARE(names, QStringList({"chest", "door"}));
        QCOMPARE(task.warnings(), QStringList());
    }

    void objectsKeepTheirOrderWhenOneBranchDeletesTheLast() {
        Map base = mapToBranch();
        addObjectInRow(base, "first", 9);
        addObjectInRow(base, "deleted", 5);
        Map ours = base;
        Map theirs = base;
        objectsOn(ours).removeLast();
        addObjectInRow(theirs, "second", 2);
        addObjectInRow(theirs, "third", 0);
        Task task;
        const auto merged = mergedByGit(base, ours, theirs, task);
        TW_VERIFY_OK(merged);
        QCOMPARE(objectNamesOf(*merged), QStringList({"first", "second", "third"}));
    }

    void anObjectMovedOnBothBranchesIsKeptTwiceWithAWarning() {
        Map base = mapToBranch();
        addObjectInRow(base, "guard", 5);
        Map ours = base;
        Map theirs = base;
        objectsOn(ours)[0].position.setY(0);
        objectsOn(theirs)[0].position.setY(300);
        Task task;
        auto merged = mergedByGit(base, ours, theirs, task);
        TW_VERIFY_OK(merged);
        QCOMPARE(objectNamesOf(*merged), QStringList({"guard", "guard"}));
        QVERIFY(objectsOn(*merged)[0].id != objectsOn(*merged)[1].id);
        QCOMPARE(task.warnings().size(), 1);
    }

    void aResizeMergesWithANewLayerAndLosesNoCell() {
        for (const CellSize size : {CellSize{12, 14}, {12, 8}, {8, 10}}) {
            Map ours = mapToBranch();
            Map theirs = ours;
            ours.size = size;
            theirs.layers.prepend({.id = LayerId{3}});
            paintCells(theirs, LayerId{3}, CellSet(CellPos{10, 8}), Cell::ofTerrain(TerrainId{1}));
            Task task;
            const auto merged = mergedByGit(mapToBranch(), ours, theirs, task);
            TW_VERIFY_OK(merged);
            QCOMPARE(merged->size, (CellSize{std::max(size.width, 11), std::max(size.height, 9)}));
            QVERIFY(merged->grid(LayerId{3})->at({10, 8}).holds(TerrainId{1}));
            QCOMPARE(countShapes(*merged).terrainCells, 37);
            QVERIFY(!task.warnings().isEmpty());
        }
    }

    void groupsAddedInDifferentPlacesKeepTheirOwnMembers() {
        const auto withGroup = [](qsizetype index, const QString& name) {
            Map map = mapToBranch();
            map.layers.insert(index, {.id = LayerId{4}, .parent = LayerId{3}, .name = name});
            map.layers.insert(index, {.id = LayerId{3}, .name = name, .content = GroupLayer{}});
            return map;
        };
        Task task;
        const auto merged = mergedByGit(mapToBranch(), withGroup(0, "A"), withGroup(2, "B"), task);
        TW_VERIFY_OK(merged);
        QCOMPARE(merged->layers.size(), 6);
        for (const Layer& layer : merged->layers) {
            QCOMPARE(merged->layer(layer.id), &layer);
            QVERIFY(layer.parent == noLayer || merged->layer(layer.parent)->name == layer.name);
        }
        QCOMPARE(merged->subtreeEnd(4), 6);
        QCOMPARE(task.warnings().size(), 2);
    }

    void aLayerAddedToAGroupThatTheOtherBranchDissolvedIsKept() {
        Map base = mapToBranch();
        base.layers[0].parent = LayerId{3};
        base.layers.prepend({.id = LayerId{3}, .content = GroupLayer{}});
        Map theirs = base;
        theirs.layers.insert(2, {.id = LayerId{4}, .parent = LayerId{3}, .name = "New"});
        Task task;
        const auto merged = mergedByGit(base, mapToBranch(), theirs, task);
        TW_VERIFY_OK(merged);
        QCOMPARE(merged->layer(LayerId{4})->parent, noLayer);
        QCOMPARE(task.warnings().filter("“New”").size(), 1);
    }

    void terrainsThatGotOneIdInDifferentPlacesConflict() {
        Map ours = mapToBranch();
        Map theirs = ours;
        ours.tileset.terrains.prepend({.id = TerrainId{2}, .name = "Lava"});
        theirs.tileset.terrains.append({.id = TerrainId{2}, .name = "Snow"});
        Task task;
        const auto merged = mergedByGit(mapToBranch(), ours, theirs, task);
        QVERIFY2(failureText(merged).contains("merge conflict marker"), failureText(merged));

        // As someone may settle it by keeping both lines.
        const ScratchFolder folder;
        ours.tileset.terrains.append({.id = TerrainId{9}, .name = "Snow"});
        TW_VERIFY_OK(folder.save(ours, "a.twmap"));
        folder.put("a.twmap", folder.bytes("a.twmap").replace(R"("id": 9)", R"("id": 2)"));
        const auto settled = readMap(folder.path("a.twmap"), task);
        TW_VERIFY_OK(settled);
        QCOMPARE(settled->tileset.terrain(TerrainId{2})->name, "Lava");
        QCOMPARE(settled->tileset.terrain(TerrainId{3})->name, "Snow");
        QCOMPARE(task.warnings().filter("“Lava” and “Snow”").size(), 1);
    }

    void removingTheNewestLayerStillMergesWithOtherEdits() {
        Map ours = mapToBranch();
        Map theirs = ours;
        removeLayer(ours, LayerId{2});
        theirs.seed = 7;
        theirs.tileset.terrains[1].name = "Sand";
        paintCells(theirs, mergedGround, CellSet(CellPos{0, 0}), Cell::ofTerrain(TerrainId{1}));
        Task task;
        const auto merged = mergedByGit(mapToBranch(), ours, theirs, task);
        removeLayer(theirs, LayerId{2});
        QVERIFY2(merged == theirs, failureText(merged));
    }

    void paintNeverLandsOnAnotherLayer() {
        Map base = mapToBranch();
        *base.editGrid(mergedGround) = {};
        Map ours = base;
        Map theirs = base;
        // The new layer's rows are now those that the old one had.
        paintCells(ours, mergedGround, CellSet(ours.bounds()), Cell::ofTerrain(TerrainId{0}));
        ours.layers.insert(1, {.id = LayerId{3}});
        paintCells(theirs, mergedGround, CellSet(CellPos{4, 4}), Cell::ofTerrain(TerrainId{1}));
        Task task;
        QVERIFY(failureText(mergedByGit(base, ours, theirs, task)).contains("conflict marker"));
    }

    void aRealConflictIsNamed() {
        Map ours = mapToBranch();
        Map theirs = ours;
        paintCells(ours, mergedGround, CellSet(CellPos{0, 0}), Cell::ofTerrain(TerrainId{0}));
        paintCells(theirs, mergedGround, CellSet(CellPos{0, 0}), Cell::ofTerrain(TerrainId{1}));
        Task task;
        const QByteArray error = failureText(mergedByGit(mapToBranch(), ours, theirs, task));
        QVERIFY2(error.contains("line 18: This line is a merge conflict marker"), error);
    }
};

TW_REGISTER_TEST(GitMergeTest)

} // namespace tilewright

#include "git_merge_test.moc"
