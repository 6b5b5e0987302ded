#include "core/formats/native/project/project_file.h"
#include "core/project/maps/project_store.h"
#include "core/starter/starter_art.h"
#include "tests/support/json_schema.h"
#include "tests/support/suite.h"
#include "tests/support/world_samples.h"

namespace tilewright {

class ProjectFileTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;
    Task m_task;

    Result<Project> withMaps(const QByteArray& maps, int version = 1) {
        return native::readProjectText(R"({"format": "tilewright-project", "version": )" +
                                           QByteArray::number(version) + R"(, "maps": [)" + maps +
                                           "]}",
                                       m_folder.path("a.twproject"), m_task);
    }
    static QString namesIn(const Project& project) {
        QString names;
        for (const ProjectMap& entry : project.maps)
            names += entry.name;
        return names;
    }

private slots:
    void versionOneIsReadAndWritten() {
        const QString path = m_folder.put(
            "game.twproject", readFile(sourcePath("tests/data/samples/game.twproject")).value());
        const Project project = loadProject(path, m_task).value();
        QCOMPARE(m_task.warnings(), QStringList());
        QCOMPARE(namesIn(project), "村Cave");
        QVERIFY(project.layout == WorldLayout::Grid && !project.joinsMaps &&
                !project.maps[0].position);
        QCOMPARE(project.maps[1].rect(), QRect(-144, 64, 64, 48));
        QCOMPARE(project.tilesets, QStringList{m_folder.path("linked.twtiles")});
        const QByteArrayList lines = m_folder.bytes("game.twproject").split('\n');
        TW_VERIFY_OK(saveProject(project, m_task));
        QVERIFY(loadProject(path, m_task).value() == project);
        for (const QByteArray& line : lines)
            QVERIFY2(m_folder.bytes("game.twproject").contains(line), line);
        TW_REQUIRE_JSON_SCHEMA();
        QCOMPARE(schemaViolations(sourcePath("resources/schemas/twproject.schema.json"), path),
                 QString());
    }

    void whatAMergeLeavesIsMended() {
        const Project project = withMaps(R"({"id": 5, "path": "e.twmap", "after": 77, "parent": 77},
            {"id": 3, "path": "c.twmap", "after": 2, "parent": 4}, {"id": 2, "path": "b.twmap", "after": 1},
            {"id": 4, "path": "d.twmap", "after": 1, "parent": 3}, {"id": 1, "path": "a.twmap"},
            {"id": 6, "path": "f.twmap", "after": 6}, {"id": 9, "path": "a.twmap"})")
                                    .value();
        QCOMPARE(namesIn(project), "abcdef");
        QVERIFY(project.maps[2].parent == noMap && project.maps[3].parent == MapId{3} &&
                project.maps[4].parent == noMap);
        QVERIFY(m_task.warnings().join(u' ').contains("listed twice"));
    }

    void badFilesAreRefusedWithTheirPlace() {
        QVERIFY(failureText(withMaps("", 2)).contains("newer Tilewright"));
        QVERIFY(failureText(withMaps(R"(0, {"id": 1})")).contains("maps.1.path"));
        QVERIFY(failureText(withMaps(R"({"id": 1, "path": "a", "position": [1e12, 0]})"))
                    .contains("position"));
        QVERIFY(failureText(withMaps(R"({"id": 1, "path": "a"}, {"id": 1, "path": "b"})"))
                    .contains("the id 1"));
    }

    void layoutsPlaceTheMaps() {
        Project project{.layout = WorldLayout::Grid, .gridSize = {100, 100}};
        for (const int x : {-60, 149})
            project.add({.path = "a", .position = QPoint(x, 10), .extent = {-8, 0, 40, 30}});
        project.arrange();
        QCOMPARE(project.bounds(), QRect(-100, 0, 240, 30));
        QVERIFY(project.mapsNear(project.maps[0].id).isEmpty());
        project.layout = WorldLayout::Column;
        project.arrange();
        QCOMPARE(project.bounds(), QRect(0, 0, 40, 60));
        QCOMPARE(project.mapsNear(project.maps[0].id), QList{project.maps[1].id});
    }

    void theStoreReadsLazilyWithinItsBudget() {
        Map map = starterMap({4, 4});
        map.tileset.file = m_folder.path("all.twtiles");
        paintCells(map, LayerId{1}, CellSet(CellPos{1, 1}), Cell::ofTerrain(starter::grass));
        const QString path = saveWorld(m_folder, {{map, {}}, {map, {10, 0}}, {map, {20, 0}}}).path;
        const OpenedFiles opened;
        const Project project = loadProject(path, m_task).value();
        QCOMPARE(opened.paths(), QStringList{path});

        ProjectStore store(project, 70 << 10);
        const auto readsAfter = [&](const QList<int>& indices) {
            for (const int index : indices)
                store.mapInWorld(project.maps[index].id, m_task).value();
            return store.readCount();
        };
        QCOMPARE(readsAfter({0, 1, 0, 1}), 2);
        QCOMPARE(readsAfter({2, 0}), 4);
        map.size = {5, 10};
        TW_VERIFY_OK(m_folder.save(map, "0.twmap"));
        QCOMPARE(readsAfter({0}), 5);
        QCOMPARE(store.project().maps[0].rect(), QRect(0, 0, 160, 320));

        map.tileset.editTerrain(starter::grass)->name = "Unsaved";
        store.setOpenMap(project.maps[0].id, map);
        QVERIFY(store.mapAlone(project.maps[1].id, m_task).value().tileset == map.tileset);
    }
};

TW_REGISTER_TEST(ProjectFileTest)

} // namespace tilewright

#include "project_file_test.moc"
