#include "tests/gui/project/world_editor.h"
#include "tests/support/ldtk_samples.h"

namespace tilewright {

class LevelsTest : public QObject {
    Q_OBJECT

private slots:
    void levelsOpenInTabsAndAreSavedWithoutDisturbingEachOther() {
        const ScratchFolder folder;
        TW_VERIFY_OK(writeLdtkProject(folder, "a.ldtk"));
        EditorFixture editor;
        editor.dropFiles({folder.path("a.ldtk")});
        editor.workspace().setCurrent(&editor.session());
        clickMapRow(editor, 1);
        QCOMPARE(editor.session().title(), "Second (a.ldtk)");
        MapSession* second = &editor.session();
        editor.session().setCurrentTerrain(TerrainId{1});
        editor.clickCell({1, 1});

        clickMapRow(editor, 0);
        QCOMPARE(editor.session().title(), "First (a.ldtk)");
        editor.session().setCurrentTerrain(TerrainId{2});
        editor.clickCell({1, 1});
        editor.press("Ctrl+S");
        editor.waitForJobs();
        editor.workspace().setCurrent(second);
        editor.press("Ctrl+S");
        editor.waitForJobs();
        QCOMPARE(editor.notices(), "");

        editor.restart();
        editor.waitForJobs();
        QCOMPARE(editor.session().title(), "Second (a.ldtk)");
        QCOMPARE(editor.workspace().sessions().size(), 2);
        for (const MapSession* session : editor.workspace().sessions()) {
            const Cell painted = session->map().layers.first().as<GridLayer>()->cells.at({1, 1});
            QVERIFY(painted.holds(session == &editor.session() ? TerrainId{1} : TerrainId{2}));
        }
    }
};

TW_REGISTER_TEST(LevelsTest)

} // namespace tilewright

#include "levels_test.moc"
