#include "core/terrain/resolver.h"
#include "tests/gui/files/file_steps.h"
#include "tests/support/image_difference.h"
#include "tests/support/map_picture.h"

#include <QPushButton>

namespace tilewright {

class WholePathTest : public QObject {
    Q_OBJECT

private slots:
    void importPaintUndoAddALayerSaveReopenAndExport() {
        const auto accept = [](QDialog& dialog) {
            QTRY_VERIFY(std::ranges::any_of(dialog.findChildren<QPushButton*>(), [](auto* button) {
                return button->isDefault() && button->isEnabled();
            }));
            QTest::keyClick(&dialog, Qt::Key_Return);
        };
        EditorFixture editor;
        editor.answerDialog(accept);
        editor.press("Ctrl+N");

        TW_VERIFY_OK(writeFile(editor.path("moat.png"), *readFile(":/art/water.png")));
        const qsizetype builtIn = editor.map().tileset.terrains.size();
        editor.answerDialog(accept);
        editor.dropFiles({editor.path("moat.png")});
        QTRY_VERIFY(editor.map().tileset.terrains.size() > builtIn);
        editor.waitForJobs();
        const TerrainId moat = editor.map().tileset.terrains[builtIn].id;

        editor.dragCells({{2, 2}, {8, 2}});
        editor.dragCells({{5, 3}, {5, 7}});
        QVERIFY(editor.cellAt({5, 5}).holds(moat));
        editor.press("Ctrl+Z");
        QVERIFY(editor.cellAt({5, 5}).isEmpty());
        QCOMPARE(editor.cellAt({5, 2}).shape(),
                 autotile::shapeOf(Family::Blob, autotile::east | autotile::west));

        editor.trigger("layer.addGrid");
        editor.dragCells({{4, 1}, {4, 4}});
        QCOMPARE(editor.map().layers.size(), 2);
        QCOMPARE(countShapes(editor.map()).terrainCells, 11);

        const Map painted = editor.map();
        editor.answerFileChooser(editor.path("level.twmap"));
        editor.press("Ctrl+S");
        editor.restart();
        QVERIFY(editor.map() == painted);

        editor.answerDialog(accept);
        editor.press("Ctrl+Shift+E");
        const auto exported = mapOnDisk(editor.path("level.tmx"));
        TW_VERIFY_OK(exported);
        QCOMPARE(imageDifference(renderMap(*exported), renderMap(painted)), QString());
    }
};

TW_REGISTER_TEST(WholePathTest)

} // namespace tilewright

#include "whole_path_test.moc"
