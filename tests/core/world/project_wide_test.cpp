#include "core/project/maps/project_problems.h"
#include "core/project/maps/project_wide.h"
#include "core/starter/starter_art.h"
#include "tests/support/set_samples.h"
#include "tests/support/suite.h"
#include "tests/support/world_samples.h"

namespace tilewright {

class ProjectWideTest : public QObject {
    Q_OBJECT

    static constexpr LayerId things{2};

    static Map room(const Properties& doorValues) {
        Map map = starterMap({4, 4});
        paintCells(map, LayerId{1}, CellSet(CellRect{1, 2, 2, 1}), Cell::ofTerrain(starter::water));
        const MapObject door{
            .id = ObjectId{7}, .className = "Door", .position = {70, 40}, .properties = doorValues};
        map.layers.append({.id = things, .content = ObjectLayer{{door}}});
        return map;
    }
    static const MapObject& doorOf(const Map& map) {
        return map.layer(things)->as<ObjectLayer>()->objects[0];
    }
    static QStringList messagesOf(const QList<Problem>& problems) {
        QStringList messages;
        for (const Problem& problem : problems)
            messages.append(problem.error.message);
        return messages;
    }

    Task m_task;

private slots:
    void aLinkIsSavedFoundAndMissed() {
        const ScratchFolder folder;
        ProjectStore store(saveWorld(folder, {{room({}), {}}, {room({}), {4, 0}}}));
        const MapId first = store.project().maps[0].id;
        const MapId second = store.project().maps[1].id;
        const Value link{ObjectRef{ObjectId{7}, second}};
        const Map linked = room({{"to", link}, {"keys", {Properties{{"far", link}}, "Keys"}}});
        TW_VERIFY_OK(folder.save(linked, "0.twmap"));
        QVERIFY(folder.load("0.twmap").value() == linked);
        const Place door{first, things, ObjectId{7}, CellPos{2, 1}};
        const QList<Link> links = linksTo(store, second, ObjectId{7}, m_task).value();
        QVERIFY(links.size() == 2 && links[0] == (Link{door, "to", {ObjectId{7}, second}}));
        QVERIFY(linksTo(store, first, {}, m_task).value().isEmpty());
        QCOMPARE(messagesOf(projectProblems(store, m_task).value()), QStringList());

        store.setOpenMap(second, starterMap({4, 4}));
        QList<Problem> problems = projectProblems(store, m_task).value();
        QCOMPARE(problems.size(), 2);
        QVERIFY(problems[0].place == door && problems[0].error.message.contains("no such object"));
        Project project = store.project();
        project.remove(second);
        store.setProject(project);
        problems = projectProblems(store, m_task).value();
        QVERIFY(problems.value(0).error.message.contains("not in the project"));
    }

    void anExportThatCannotHoldALinkSaysSoAndNamesNoOtherObject() {
        const ScratchFolder folder;
        Task task;
        TW_VERIFY_OK(writeMap(room({{"to", {ObjectRef{ObjectId{7}, MapId{5}}}}}),
                              folder.path("a.json"), task, "phaser"));
        QVERIFY2(task.warnings().join(u' ').contains("other maps"),
                 qPrintable(task.warnings().join(u' ')));
        QVERIFY(doorOf(folder.load("a.json").value()).properties[0].value == Value{ObjectRef()});
    }

    void problemsHaveTheirPlaces() {
        const ScratchFolder folder;
        Map lacking = room({});
        lacking.tileset.classes = {
            {.name = "Door",
             .fields = {{.name = "to", .initial = {ObjectRef()}, .required = true}}}};
        lacking.tileset.editTerrain(starter::water)->art.image.path = folder.path("gone.png");
        Map misfit = mapWithSet({4, 4}, SetKind::Corner, cornerTilesOf({{1, 2}}));
        for (const int label : {1, 2})
            misfit.editGrid(LayerId{1})
                ->set({label, 3}, misfit.tileset.sets[0].pictureOf(Label(label)));
        ProjectStore store(saveWorld(
            folder, {{lacking, {}}, {lacking, {3, 0}}, {misfit, {0, 40}}, {misfit, {0, 90}}}));
        QFile::remove(folder.path("3.twmap"));
        const QList<Problem> problems = projectProblems(store, m_task).value();
        const QList<ProjectMap> maps = store.project().maps;
        QVERIFY2(problems.size() == 6, qPrintable(messagesOf(problems).join(u'\n')));
        QCOMPARE(problems[0].error.file, folder.path("gone.png"));
        QVERIFY(problems[2].place == (Place{maps[1].id, things, ObjectId{7}, CellPos{2, 1}}));
        QVERIFY(problems[3].place == (Place{maps[2].id, LayerId{1}, {}, CellPos{1, 3}}));
        QCOMPARE(problems[4].error.file, folder.path("3.twmap"));
        QCOMPARE(problems[5].error.message, "It overlaps “0”.");
    }

    void tilesThatDisagreeAcrossABorderAreAProblemOfBoth() {
        const ScratchFolder folder;
        QList<std::pair<Map, CellPos>> maps;
        for (const int label : {1, 2}) {
            Map map = mapWithSet({4, 4}, SetKind::Corner, cornerTilesOf({{1, 2}}));
            paintCells(map, LayerId{1}, CellSet(map.bounds()), colorCell(label));
            maps.append({map, {4 * label, 0}});
        }
        ProjectStore store(saveWorld(folder, maps));
        QCOMPARE(messagesOf(projectProblems(store, m_task).value())
                     .join(u' ')
                     .remove(maps[0].first.layers[0].name),
                 "Tiles that do not fit together on “”: 4, such as 3,0. "
                 "Tiles that do not fit together on “”: 4, such as 0,0.");
    }

    void terrainsTilesTypesAndValuesAreReplaced() {
        const ScratchFolder folder;
        const Tileset tileset = starterTileset();
        const auto tile = [&](int column) {
            return Cell::ofTile({tileset.sheets[0].id, {column, 0}});
        };
        Map map = room({{"key", {QString("red")}}, {"count", {qint64{3}}}, {"other", {qint64{3}}}});
        map.editGrid(LayerId{1})->set({}, tile(0).withFlips({.horizontal = true}));
        Map poorer = map;
        poorer.tileset.terrains.removeIf(
            [](const Terrain& terrain) { return terrain.id == starter::sand; });
        ProjectStore store(
            saveWorld(folder, {{map, {}}, {poorer, {4, 0}}, {starterMap({4, 4}), {8, 0}}}));
        const QList<Sought> all{
            SoughtCell{tileset, Cell::ofTerrain(starter::water), Cell::ofTerrain(starter::sand)},
            SoughtCell{tileset, tile(0), tile(1)}, SoughtType{"Door", "Gate"},
            SoughtValue{"red", "blue"}, SoughtValue{"3", "4", "count"}};
        const Occurrence water = findInProject(store, all[0], m_task).value().value(0);
        QVERIFY(water.count == 2 && water.place.cell == (CellPos{1, 2}));
        for (const Sought& sought : all) {
            QCOMPARE(findInProject(store, sought, m_task).value().size(), 2);
            const ProjectChange change = replaceInProject(store, sought, m_task).value();
            QCOMPARE(change.maps.size(), 2);
            TW_VERIFY_OK(saveChange(change, m_task));
            QCOMPARE(findInProject(store, sought, m_task).value().size(), 0);
        }
        map = folder.load("1.twmap").value();
        QCOMPARE(map.tileset.terrain(map.grid(LayerId{1})->at({1, 2}).terrain())->name,
                 tileset.terrain(starter::sand)->name);
        QCOMPARE(map.grid(LayerId{1})->at({}), tile(1).withFlips({.horizontal = true}));
        QCOMPARE(doorOf(map).className, "Gate");
        QVERIFY(doorOf(map).properties == (Properties{{"key", {QString("blue")}},
                                                      {"count", {qint64{4}}},
                                                      {"other", {qint64{3}}}}));
        Task task;
        QVERIFY(replaceInProject(store, SoughtValue{"4", "many"}, task).value().maps.isEmpty());
        QCOMPARE(task.warnings().size(), 1);
    }

    void movingAFileMendsAllThatNamesIt() {
        const ScratchFolder folder;
        Map map = room({{"next", {FileValue{folder.path("1.twmap")}}}});
        const QString water = folder.put(
            "art/water.png", readFile(map.tileset.terrain(starter::water)->art.image.path).value());
        map.tileset.editTerrain(starter::water)->art.image.path = water;
        map.tileset.file = folder.path("game.twtiles");
        saveWorld(folder, {{map, {}}, {map, {4, 0}}});
        const auto move = [&](const QString& from, const QString& to) -> Result<void> {
            ProjectStore store(loadProject(folder.path("game.twproject"), m_task).value());
            TW_ASSIGN(const ProjectChange change,
                      moveProjectFile(store, folder.path(from), folder.path(to), m_task));
            TW_TRY(saveChange(change, m_task));
            return {};
        };
        TW_VERIFY_OK(move("1.twmap", "caves/deep.twmap"));
        TW_VERIFY_OK(move("art/water.png", "art/sea.png"));
        TW_VERIFY_OK(move("art", "pictures"));
        TW_VERIFY_OK(move("game.twtiles", "sets/all.twtiles"));
        QVERIFY(!move("0.twmap", "caves/deep.twmap") && !move("0.twmap", "0.tmx") &&
                !move("no.png", "a.png"));

        ProjectStore store(loadProject(folder.path("game.twproject"), m_task).value());
        QCOMPARE(messagesOf(projectProblems(store, m_task).value()), QStringList());
        QCOMPARE(store.project().maps[1].name, "deep");
        map = folder.load("caves/deep.twmap").value();
        QCOMPARE(map.tileset.terrain(starter::water)->art.image.path,
                 folder.path("pictures/sea.png"));
        QVERIFY(doorOf(folder.load("0.twmap").value()).properties[0].value ==
                Value{FileValue{folder.path("caves/deep.twmap")}});
        QCOMPARE(folder.names(),
                 (QStringList{"0.twmap", "caves", "game.twproject", "pictures", "sets"}));
    }

    void aChangeThatFailsHalfwayIsTakenBack() {
        const ScratchFolder folder;
        ProjectStore store(saveWorld(folder, {{room({}), {}}, {room({}), {4, 0}}}));
        ProjectChange change = replaceInProject(store, SoughtType{"Door", "Gate"}, m_task).value();
        change.moves = {{folder.put("a.png", "picture"), folder.path("b.png")}};
        const QByteArray before = folder.bytes("0.twmap");
        const QString touched = QFileInfo(change.maps.last().file.path).fileName();
        const QStringList names = folder.names();
        folder.put(touched, before + '\n');
        QVERIFY(!saveChange(change, m_task));
        QCOMPARE(folder.names(), names);
        QCOMPARE(folder.bytes(QFileInfo(change.maps.first().file.path).fileName()), before);
        QCOMPARE(folder.bytes(touched), before + '\n');
    }
};

TW_REGISTER_TEST(ProjectWideTest)

} // namespace tilewright

#include "project_wide_test.moc"
