#include "app/panels/tile_picker.h"
#include "core/edit/cells/painting.h"
#include "core/starter/starter_art.h"
#include "tests/gui/support/editor_fixture.h"

#include <QListWidget>

namespace tilewright {
namespace {

QListWidget& terrainList(EditorFixture& editor) {
    return editor.control<QListWidget>("Terrains");
}

QRect terrainItem(EditorFixture& editor, int row) {
    return terrainList(editor).visualItemRect(terrainList(editor).item(row));
}

} // namespace

class PaletteTest : public QObject {
    Q_OBJECT

private slots:
    void mouseAndKeysChooseATerrainForEachMap() {
        EditorFixture editor(starterMap({20, 15}));
        QCOMPARE(editor.session().currentTerrain(), starter::grass);
        QTest::mouseClick(terrainList(editor).viewport(), Qt::LeftButton, {},
                          terrainItem(editor, 2).center());
        QCOMPARE(editor.session().currentTerrain(), starter::dirt);
        editor.press("Left");
        editor.press("Left");
        QCOMPARE(editor.session().currentTerrain(), starter::sand);
        editor.open(starterMap({5, 5}));
        QCOMPARE(terrainList(editor).currentRow(), 1);
        editor.press("Ctrl+W");
        QCOMPARE(terrainList(editor).currentRow(), 0);
    }

    void theFilterNarrowsTheList() {
        EditorFixture editor(starterMap({20, 15}));
        auto& filter = user::control<QLineEdit>(editor.panel("terrains"), "Filter");
        user::typeInto(filter, "WATER");
        QTest::mouseClick(terrainList(editor).viewport(), Qt::LeftButton, {}, {20, 20});
        QCOMPARE(editor.session().currentTerrain(), starter::water);
        user::typeInto(filter, "lava");
        QVERIFY(!terrainList(editor).isVisible());
        QVERIFY(user::control<QToolButton>(editor.panel("terrains"), "Import").isVisible());
    }

    void theImportButtonAsksForASheet() {
        EditorFixture editor(starterMap({20, 15}));
        QString asked;
        editor.answerDialog([&](QDialog& dialog) { asked = dialog.metaObject()->className(); });
        user::clickButton(editor.panel("terrains"), "Import");
        QCOMPARE(asked, "QFileDialog");
    }

    void draggingReordersAndSaysWhichIsOnTop() {
        EditorFixture editor(starterMap({20, 15}));
        editor.clickCell({4, 4});
        QTest::mouseClick(terrainList(editor).viewport(), Qt::LeftButton, {},
                          terrainItem(editor, 0).center());
        editor.clickCell({5, 4});
        const auto isSandOnTop = [&] {
            return editor.cellAt({5, 4}).shape() == autotile::shapeOf(Family::Blob, 0);
        };
        QVERIFY(!isSandOnTop());
        user::drag(
            *terrainList(editor).viewport(),
            {terrainItem(editor, 0).center(), terrainItem(editor, 2).center() + QPoint(12, 0)});
        QCOMPARE(editor.map().tileset.terrains[2].id, starter::sand);
        QCOMPARE(terrainList(editor).currentRow(), 2);
        QVERIFY(isSandOnTop());
        editor.trigger("terrain.earlier");
        QCOMPARE(editor.map().tileset.terrains[1].id, starter::sand);
    }

    void aTerrainIsRenamedAndRemovedWithItsCells() {
        Map map = starterMap({20, 15});
        paintCells(map, map.layers[0].id, CellSet(CellPos{1, 1}), Cell::ofTerrain(starter::grass));
        EditorFixture editor(map);
        editor.trigger("terrain.rename");
        editor.type("Lawn");
        editor.press("Return");
        QCOMPARE(terrainList(editor).item(1)->text(), "Lawn");
        editor.trigger("terrain.remove");
        QVERIFY(editor.cellAt({1, 1}).isEmpty());
        QCOMPARE(editor.session().currentTerrain(), starter::dirt);
        QCOMPARE(terrainList(editor).currentRow(), 1);
        editor.press("Ctrl+Z");
        editor.press("Ctrl+Z");
        QVERIFY(editor.map() == map);
    }

    void aDragOverTheSheetTakesAStamp() {
        EditorFixture editor(starterMap({20, 15}));
        auto& picker = user::control<TilePicker>(editor.panel("tiles"), "Tiles");
        user::drag(*picker.viewport(),
                   {picker.rectOf({3, 2}).center(), picker.rectOf({1, 1}).center()});
        QCOMPARE(editor.session().stamp().size, (CellSize{3, 2}));
        QCOMPARE(editor.session().stamp().cells.at({2, 1}), Cell::ofTile({{}, {3, 2}}));
        editor.press("Up");
        editor.press("Shift+Right");
        QCOMPARE(editor.session().stamp().size, (CellSize{2, 1}));
        QCOMPARE(editor.session().stamp().cells.at({}), Cell::ofTile({{}, {1, 0}}));
        QVERIFY(terrainList(editor).selectedItems().isEmpty());

        editor.clickButton("Remove Tile Sheet");
        QVERIFY(!picker.isVisible());
        QCOMPARE(editor.session().currentTerrain(), starter::grass);
    }
};

TW_REGISTER_TEST(PaletteTest)

} // namespace tilewright

#include "palette_test.moc"
