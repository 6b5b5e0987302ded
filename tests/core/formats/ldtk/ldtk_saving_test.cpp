#include "core/edit/cells/painting.h"
#include "core/edit/tileset/swatches.h"
#include "core/formats/ldtk/project_file.h"
#include "core/model/typed_values.h"
#include "core/project/map_problems.h"
#include "core/project/map_storage.h"
#include "tests/support/ldtk_samples.h"
#include "tests/support/suite.h"
#include "tests/support/tile_canvas.h"

#include <QDirIterator>
#include <QJsonDocument>

namespace tilewright {

class LdtkSavingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<ScratchFolder> m_folder;
    StoredMap m_first;
    QString m_warnings;

    Map& map() { return m_first.map; }
    Layer& layer(const QString& name) {
        return *std::ranges::find(map().layers, name, &Layer::name);
    }
    QList<MapObject>& things() { return layer("Things").as<ObjectLayer>()->objects; }
    QJsonValue json() const { return QJsonDocument::fromJson(m_folder->bytes("a.ldtk")).object(); }
    QJsonValue instance(int level, const char* name) const {
        return ldtk::itemWith(json()["levels"][level]["layerInstances"], "__identifier", name);
    }
    Map reread(const QString& level) const {
        Task task;
        return readMap(m_folder->path("a.ldtk"), task, level).value();
    }

    Result<void> save() {
        Task task;
        TW_ASSIGN(m_first.file, saveMap(map(), m_first.file, task));
        m_warnings = task.warnings().join(u'\n');
        return {};
    }

private slots:
    void init() {
        m_folder = std::make_unique<ScratchFolder>();
        TW_VERIFY_OK(writeLdtkProject(*m_folder, "a.ldtk"));
        Task task;
        m_first = loadMap(m_folder->path("a.ldtk"), task).value();
    }

    void anEditAndItsReversalLeaveLdtksOwnBytes() {
        TW_REQUIRE_SHARED();
        const QDir shared(sharedPath("data/ldtk"));
        for (QDirIterator files(shared.path(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            m_folder->put(shared.relativeFilePath(path), readFile(path).value());
        }
        for (const QString name :
             {"AutoLayers_1_basic.ldtk", "Entities.ldtk", "SeparateLevelFiles.ldtk"}) {
            Task task;
            m_first = loadMap(m_folder->path(name), task).value();
            const auto bytes = [&] {
                return m_folder->bytes(name) +
                       m_folder->bytes("SeparateLevelFiles/World_Level_0.ldtkl");
            };
            const QByteArray original = bytes();
            const Map before = map();
            paintCells(map(), map().layers.first().id, CellSet(CellRect{2, 2, 9, 5}),
                       Cell::ofTerrain(TerrainId{0}));
            TW_VERIFY_OK(save());
            QCOMPARE(m_warnings, "");
            QVERIFY(bytes() != original);
            QVERIFY(m_folder->load(name) == map());
            map() = before;
            TW_VERIFY_OK(save());
            QVERIFY2(bytes() == original, qPrintable(name));
        }
    }

    void paintingUpdatesTheAutoTilesAndLeavesTheRest() {
        const QJsonValue before = json();
        const qsizetype tiles = instance(0, "Decor")["autoLayerTiles"].toArray().size();
        paintCells(map(), layer("Ground").id, CellSet(CellRect{0, 0, 12, 8}), {});
        TW_VERIFY_OK(save());
        QCOMPARE(m_warnings, "");
        QVERIFY(instance(0, "Decor")["autoLayerTiles"].toArray().size() < tiles);
        QCOMPARE(json()["levels"][0]["unknown"], "kept");
        QCOMPARE(json()["levels"][1], before["levels"][1]);
        QCOMPARE(json()["defs"], before["defs"]);
        QCOMPARE(instance(0, "Things"), before["levels"][0]["layerInstances"][0]);
    }

    void additionsArriveAndASecondSaveAddsNothing() {
        const TerrainId lava = map().tileset.addTerrain(newSwatch(map(), "lava")).value();
        paintCells(map(), layer("Ground").id, CellSet(CellPos{1, 1}), Cell::ofTerrain(lava));
        QVERIFY(map().tileset.addTerrain(newSwatch(map(), "unpainted")));
        CellGrid signs;
        signs.set({2, 2}, Cell::ofTile({SheetId{1}, {1, 1}}, {true}));
        map().layers.append(
            {.id = map().unusedLayerId(), .name = "Signs", .content = GridLayer{signs}});
        MapObject copy = things().last();
        copy.id = map().unusedObjectId();
        copy.name = "Back door";
        copy.position = {8, 8};
        copy.properties.append(Property{"note", {"two\nlines"}});
        things().append(copy);
        TW_VERIFY_OK(save());
        QCOMPARE(m_warnings, "");

        const Map again = reread("First");
        QCOMPARE(imageDifference(renderMap(again), renderMap(map())), "");
        QCOMPARE(again.tileset.terrains.last().name, "unpainted");
        const MapObject& door = again.layers[2].as<ObjectLayer>()->objects.at(2);
        QCOMPARE(door.name, copy.name);
        QVERIFY(door.properties == copy.properties);
        const QJsonValue entities = instance(0, "Things")["entityInstances"];
        QVERIFY(entities[1]["iid"] != entities[2]["iid"]);
        QVERIFY(instance(1, "Signs").isObject());
        const QByteArray once = m_folder->bytes("a.ldtk");
        TW_VERIFY_OK(save());
        QCOMPARE(m_folder->bytes("a.ldtk"), once);
    }

    void changedDefinitionsReachTheOtherLevel() {
        map().tileset.ruleSets[0].groups[0].rules[0].chance = 1;
        map().tileset.enums[1].choices[1] = {.name = "Silver", .formerNames = {"Gold"}};
        things()[0].properties = {{"metal", {"Silver", "Metal"}}};
        FieldType& strength = map().tileset.classes[1].fields[0];
        strength.name = "power";
        strength.initial = {7};
        const QJsonValue tiles = instance(1, "Decor")["autoLayerTiles"];
        TW_VERIFY_OK(save());
        QVERIFY(instance(1, "Decor")["autoLayerTiles"] != tiles);
        QCOMPARE(instance(1, "Decor")["autoLayerTiles"], instance(0, "Decor")["autoLayerTiles"]);
        const QJsonValue entities = instance(1, "Things")["entityInstances"];
        QCOMPARE(entities[0]["fieldInstances"][0]["__value"], "Silver");
        QCOMPARE(entities[0]["fieldInstances"][0]["realEditorValues"][0]["params"][0], "Silver");
        QCOMPARE(entities[1]["fieldInstances"][0]["__identifier"], "power");
        QCOMPARE(entities[1]["fieldInstances"][0]["__value"], 7);
    }

    void whatOtherLevelsUseIsNotRemoved() {
        const QJsonValue second = json()["levels"][1];
        map().layers.removeLast();
        map().tileset.classes.clear();
        TW_VERIFY_OK(save());
        QVERIFY2(m_warnings.contains("“Door” stays"), qPrintable(m_warnings));
        QCOMPARE(json()["levels"][1], second);
        QCOMPARE(instance(0, "Things")["entityInstances"], QJsonArray());
    }

    void whatLdtkCannotHoldIsRefused() {
        const QByteArray bytes = m_folder->bytes("a.ldtk");
        const Map original = map();
        const auto isRefused = [&](const char* reason) {
            const QByteArray told = failureText(save());
            map() = original;
            return told.contains(reason) && m_folder->bytes("a.ldtk") == bytes;
        };
        layer("Ground").as<GridLayer>()->cells.set({}, Cell::ofTile({}));
        QVERIFY(isRefused("both terrains and plain tiles"));
        layer("Decor").as<GridLayer>()->cells.set({}, Cell::erased());
        QVERIFY(isRefused("erased or replaced"));
        map().tileset.terrains[0].art.image = {":/art/grass.png"};
        QVERIFY(isRefused("art of its own"));
        map().layers.removeAt(1);
        QVERIFY(isRefused("belongs to all levels"));
        map().tileset.classes[0].fields[0].initial = {1};
        QVERIFY(isRefused("its type cannot change"));
    }

    void aReferenceToAnotherLevelIsNoProblemAndSurvives() {
        const QJsonValue key = instance(0, "Things")["entityInstances"][0]["iid"];
        const QByteArray field = "\"entityIid\": \"" + key.toString().toUtf8();
        const QString otherKey = instance(1, "Things")["entityInstances"][0]["iid"].toString();
        m_folder->put("a.ldtk", m_folder->bytes("a.ldtk").replace(field, "\"entityIid\": \"" +
                                                                             otherKey.toUtf8()));
        Task task;
        m_first = loadMap(m_folder->path("a.ldtk"), task).value();
        QCOMPARE(mapProblems(map()).size(), 0);
        things().append(things().last());
        things().last().id = map().unusedObjectId();
        TW_VERIFY_OK(save());
        QCOMPARE(m_warnings, "");
        QCOMPARE(
            instance(0,
                     "Things")["entityInstances"][2]["fieldInstances"][1]["__value"]["entityIid"],
            otherKey);
    }

    void aCopyElsewhereHasEveryLevelAndFindsItsImages() {
        QDir().mkpath(m_folder->path("deep"));
        Task task;
        TW_VERIFY_OK(exportMap(m_first, {m_folder->path("deep/b.ldtk")}, task));
        QVERIFY(readMap(m_folder->path("deep/b.ldtk"), task, "Second") == reread("Second"));
    }

    void anotherMapOverAProjectLeavesABackup() {
        const QByteArray bytes = m_folder->bytes("a.ldtk");
        TW_VERIFY_OK(m_folder->save(Map::blank({2, 2}), "a.ldtk"));
        QVERIFY(std::ranges::any_of(m_folder->names(), [&](const QString& name) {
            return m_folder->bytes(name) == bytes;
        }));
    }
};

TW_REGISTER_TEST(LdtkSavingTest)

} // namespace tilewright

#include "ldtk_saving_test.moc"
