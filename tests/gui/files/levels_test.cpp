#include "tests/gui/support/editor_fixture.h"
#include "tests/support/ldtk_samples.h"

#include <QListWidget>

namespace tilewright {

class LevelsTest : public QObject {
    Q_OBJECT

    static void chooseLevel(EditorFixture& editor, int row) {
        editor.answerDialog([row](QDialog& dialog) {
            auto& list = user::control<QListWidget>(dialog, "levels");
            QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                              list.visualItemRect(list.item(row)).center());
            QTest::keyClick(&list, Qt::Key_Return);
        });
    }

private slots:
    void levelsOpenInTabsAndAreSavedWithoutDisturbingEachOther() {
        const ScratchFolder folder;
        TW_VERIFY_OK(writeLdtkProject(folder, "a.ldtk"));
        EditorFixture editor;
        chooseLevel(editor, 1);
        editor.dropFiles({folder.path("a.ldtk")});
        editor.waitForJobs();
        QCOMPARE(editor.session().title(), "Second (a.ldtk)");
        MapSession* second = &editor.session();
        editor.session().setCurrentTerrain(TerrainId{1});
        editor.clickCell({1, 1});

        chooseLevel(editor, 0);
        editor.trigger("file.openLevel");
        editor.waitForJobs();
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
