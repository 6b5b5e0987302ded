#include "core/edit/cells/painting.h"
#include "core/terrain/resolver.h"
#include "tests/support/programs.h"
#include "tests/support/scratch_folder.h"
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
    const ScratchFolder folder;
    const auto git = [&](const QString& command) {
        const QStringList settings{"-c", "user.name=Test",
                                   "-c", "user.email=test@example.invalid",
                                   "-c", "commit.gpgsign=false"};
        runProgram("git", settings + command.split(u' '), folder.path());
    };
    TW_TRY(folder.save(base, "a.twmap"));
    for (const char* command : {"init -b ours", "add .", "commit -m base", "checkout -b theirs"})
        git(command);
    TW_TRY(folder.save(theirs, "a.twmap"));
    git("commit -am theirs");
    git("checkout ours");
    TW_TRY(folder.save(ours, "a.twmap"));
    git("commit -am ours");
    git("merge theirs -m merged");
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
