#include "app/files/recovery.h"
#include "core/edit/tileset/palette_list.h"
#include "core/formats/native/tileset_file.h"
#include "core/terrain/resolver.h"
#include "tests/gui/files/file_steps.h"

namespace tilewright {
namespace {

/// Two maps that share world.twtiles, open in the window. The second is the current one.
struct TwoLinkedMaps {
    TwoLinkedMaps() {
        Map map = starterMap({8, 6});
        map.tileset.file = file;
        for (const char* name : {"a.twmap", "b.twmap"}) {
            TW_VERIFY_OK(putOnDisk(map, editor.path(name)));
            editor.dropFiles({editor.path(name)});
        }
        first = editor.workspace().sessionAt(editor.path("a.twmap"));
        second = &editor.session();
    }

    Tileset onDisk() const {
        Task task;
        return readTilesetFile(file, task).value_or(Tileset());
    }
    void changeOnDisk(const std::function<void(Tileset&)>& change) const {
        Tileset tileset = onDisk();
        change(tileset);
        FileBatch batch;
        TW_VERIFY_OK(addTilesetFile(batch, tileset));
        TW_VERIFY_OK(batch.commit());
    }
    void rename(MapSession* session, int index, const QString& name) {
        editor.workspace().setCurrent(session);
        session->document().edit("Rename",
                                 [&](Map& map) { map.tileset.terrains[index].name = name; });
    }
    static QString nameIn(const MapSession* session, int index) {
        return session->map().tileset.terrains[index].name;
    }

    EditorFixture editor;
    QString file = editor.path("world.twtiles");
    MapSession* first = nullptr;
    MapSession* second = nullptr;
};

} // namespace

class SharedTilesetTest : public QObject {
    Q_OBJECT

private slots:
    void anEditShowsInEveryMapAtOnceAndEitherSavesIt() {
        TwoLinkedMaps maps;
        maps.rename(maps.first, 0, "Beach");
        QCOMPARE(maps.nameIn(maps.second, 0), "Beach");
        QVERIFY(!maps.second->document().isModified() && !maps.second->document().canUndo());
        maps.editor.workspace().setCurrent(maps.second);
        maps.editor.press("Ctrl+S");
        QCOMPARE(maps.onDisk().terrains[0].name, "Beach");

        maps.editor.workspace().setCurrent(maps.first);
        maps.editor.press("Ctrl+Z");
        QCOMPARE(maps.nameIn(maps.second, 0), "Sand");
        QVERIFY(maps.first->document().isModified());
        maps.editor.press("Ctrl+S");
        QCOMPARE(maps.onDisk().terrains[0].name, "Sand");
    }

    void undoTakesBackOnlyTheMapsOwnEdits() {
        TwoLinkedMaps maps;
        maps.rename(maps.first, 0, "Beach");
        maps.rename(maps.second, 1, "Dust");
        maps.editor.workspace().setCurrent(maps.first);
        maps.editor.press("Ctrl+Z");
        for (const MapSession* session : {maps.first, maps.second})
            QCOMPARE(maps.nameIn(session, 0) + maps.nameIn(session, 1), "SandDust");
    }

    void undoAfterTheFileChangedBringsBackNoStaleShapes() {
        TwoLinkedMaps maps;
        EditorFixture& editor = maps.editor;
        editor.document().edit("Paint", [](Map& map) {
            paintCells(map, map.layers[0].id, CellSet(CellPos{2, 1}),
                       Cell::ofTerrain(starter::sand));
        });
        editor.clickCell({1, 1});
        editor.clickCell({5, 4});
        const Cell before = editor.cellAt({1, 1});
        maps.changeOnDisk(
            [](Tileset& tileset) { tileset.editTerrain(starter::grass)->joins.anything = true; });
        QTRY_VERIFY(editor.cellAt({1, 1}) != before);
        while (editor.document().canUndo()) {
            editor.press("Ctrl+Z");
            QVERIFY(editor.map().tileset == maps.onDisk());
            QCOMPARE(countShapes(editor.map()).differing, 0);
        }
    }

    void discardingAMapDiscardsItsTilesetEdits() {
        TwoLinkedMaps maps;
        maps.rename(maps.first, 0, "Beach");
        maps.editor.answerWith("Discard");
        maps.editor.press("Ctrl+W");
        QTRY_COMPARE(maps.nameIn(maps.second, 0), "Sand");
    }

    void aMapOpenedLaterGetsTheUnsavedTileset() {
        TwoLinkedMaps maps;
        maps.editor.press("Ctrl+W");
        maps.rename(maps.first, 0, "Beach");
        maps.editor.dropFiles({maps.editor.path("b.twmap")});
        QCOMPARE(maps.nameIn(&maps.editor.session(), 0), "Beach");
        QCOMPARE(maps.nameIn(maps.first, 0), "Beach");
    }

    void reloadingAChangedFileKeepsEditsToOtherTerrains() {
        TwoLinkedMaps maps;
        maps.rename(maps.first, 0, "Beach");
        maps.changeOnDisk([](Tileset& tileset) { tileset.terrains[1].name = "Dust"; });
        QTRY_VERIFY(maps.editor.notices().contains("changed world.twtiles"));
        maps.editor.clickButton("Reload");
        maps.editor.press("Ctrl+S");
        QCOMPARE(maps.onDisk().terrains[0].name + maps.onDisk().terrains[1].name, "BeachDust");
    }

    void anUndoneTerrainThatAnotherMapUsedKeepsItsId() {
        TwoLinkedMaps maps;
        TerrainId added{};
        const auto add = [&](Map& map) { added = map.tileset.addTerrain({}).value(); };
        maps.first->document().edit("Add", add);
        maps.editor.session().setCurrentTerrain(added);
        maps.editor.clickCell({1, 1});
        QVERIFY(maps.editor.cellAt({1, 1}).holds(added));
        maps.first->document().undo();
        maps.first->document().edit("Add", add);
        QVERIFY(!maps.editor.cellAt({1, 1}).holds(added));
    }

    void aRemovedTerrainsCellsDoNotBecomeTheNextOnes() {
        TwoLinkedMaps maps;
        const TerrainId last = std::ranges::max(maps.onDisk().terrains, {}, &Terrain::id).id;
        Task task;
        maps.editor.document().edit(
            "Remove", [&](Map& map) { TW_VERIFY_OK(removeTerrain(map, last, TaskPart(task))); });
        maps.editor.press("Ctrl+S");
        QVERIFY(maps.onDisk().addTerrain({}) != last);
    }

    void recoveredTilesetEditsReachTheOtherMaps() {
        TwoLinkedMaps maps;
        maps.rename(maps.first, 0, "Beach");
        const QDir recovery(Recovery::folder());
        QTRY_COMPARE(recovery.entryList({"*.recovery"}).size(), 1);
        maps.editor.answerWith("Recover");
        maps.editor.crashAndRestart({maps.editor.path("b.twmap")});
        QCOMPARE(maps.editor.workspace().sessions().size(), 2);
        for (const MapSession* session : maps.editor.workspace().sessions())
            QCOMPARE(maps.nameIn(session, 0), "Beach");
        QCOMPARE(maps.onDisk().terrains[0].name, "Sand");
    }

    void aReloadDoesNotReplaceWhatIsPaintedWhileItLoads() {
        EditorFixture editor;
        openFreshMap(editor, "a.twmap");
        editor.shell().action("file.reload")->trigger();
        const Map painted = withGrassAt(editor.map(), {4, 4});
        editor.document().commit("Paint", painted);
        editor.waitForJobs();
        QVERIFY(editor.map() == painted && editor.document().isModified());
    }

    void aChangeOnDiskDoesNotEndAStroke() {
        EditorFixture editor;
        openFreshMap(editor, "a.twmap");
        editor.pressCell({1, 1});
        TW_VERIFY_OK(putOnDisk(withGrassAt(editor.map(), {5, 5}), editor.path("a.twmap")));
        QTRY_VERIFY(editor.notices().contains("a.twmap"));
        editor.releaseCell({1, 1});
        QVERIFY(editor.cellAt({1, 1}).isTerrain() && editor.document().isModified());
    }

    void aMissingTilesetIsLocated() {
        EditorFixture editor;
        Map map = withGrassAt(starterMap({8, 6}), {1, 1});
        map.tileset.file = editor.path("world.twtiles");
        TW_VERIFY_OK(putOnDisk(map, editor.path("a.twmap")));
        QVERIFY(QFile::rename(map.tileset.file, editor.path("moved.twtiles")));
        editor.dropFiles({editor.path("a.twmap")});
        QCOMPARE(editor.session().title(), "a.twmap");
        editor.clickCell({2, 1});

        editor.answerFileChooser(editor.path("moved.twtiles"));
        editor.answerWith("Save");
        editor.clickButton("Locate…");
        map = withGrassAt(map, {2, 1});
        map.tileset.file = editor.path("moved.twtiles");
        QVERIFY(editor.map() == map);
        QVERIFY(!editor.isEnabled("file.locate") && !editor.notices().contains("world.twtiles"));
        editor.press("Ctrl+S");
        QVERIFY(mapOnDisk(editor.path("a.twmap")) == map);
        QVERIFY(!QFileInfo::exists(editor.path("world.twtiles")));
    }

    void aMissingTilesetThatReturnsIsUsed() {
        TwoLinkedMaps maps;
        const Tileset tileset = maps.onDisk();
        maps.editor.press("Ctrl+W");
        QVERIFY(QFile::rename(maps.file, maps.editor.path("away")));
        maps.editor.dropFiles({maps.editor.path("b.twmap")});
        QVERIFY(maps.editor.isEnabled("file.locate"));
        QVERIFY(maps.first->map().tileset == tileset);
        QVERIFY(QFile::rename(maps.editor.path("away"), maps.file));
        QTRY_VERIFY(maps.editor.map().tileset == tileset);
    }
};

TW_REGISTER_TEST(SharedTilesetTest)

} // namespace tilewright

#include "shared_tileset_test.moc"
