#include "core/edit/cells/painting.h"
#include "core/starter/starter_art.h"
#include "core/terrain/resolver.h"
#include "tests/gui/support/editor_fixture.h"

#include <QLabel>
#include <QSpinBox>

namespace tilewright {
namespace {

/// A pond at (2, 2) to (4, 3), and a chest on the cell (8, 1).
Map pondAndChest(CellSize size = {10, 8}) {
    Map map = starterMap(size);
    paintCells(map, map.layers[0].id, CellSet(CellRect{2, 2, 3, 2}),
               Cell::ofTerrain(starter::water));
    const MapObject chest{.id = ObjectId{1},
                          .shape = ObjectShape::Rectangle,
                          .name = "Chest",
                          .position = {256, 32},
                          .size = {32, 32}};
    map.layers.append({.id = LayerId{50}, .name = "Things", .content = ObjectLayer{{chest}}});
    return map;
}

CellSet cellsHolding(const Map& map, TerrainId terrain) {
    CellSet cells;
    map.grid(map.layers[0].id)->forEachFilledCell([&](CellPos pos, Cell cell) {
        if (cell.holds(terrain))
            cells.add(pos);
    });
    return cells;
}

QList<MapObject> thingsOn(const Map& map) {
    return map.layers[1].as<ObjectLayer>()->objects;
}

void typeNumber(QDialog& dialog, const QString& name, int value) {
    user::typeInto(user::control<QSpinBox>(dialog, name), QString::number(value));
}

/// The dialog stays open until its work is done.
void acceptAndWait(EditorFixture& editor, QDialog& dialog) {
    QTest::keyClick(&dialog, Qt::Key_Return);
    editor.waitForJobs();
}

} // namespace

class MapMenuTest : public QObject {
    Q_OBJECT

private slots:
    void resizingPreviewsAndKeepsTheAnchor() {
        EditorFixture editor(pondAndChest());
        editor.answerDialog([&](QDialog& dialog) {
            typeNumber(dialog, "Width", 14);
            typeNumber(dialog, "Height", 9);
            user::clickButton(dialog, "Bottom right");
            editor.waitForJobs();
            QCOMPARE(editor.document().shownMap().size, (CellSize{14, 9}));
            QCOMPARE(editor.map().size, (CellSize{10, 8}));
            acceptAndWait(editor, dialog);
        });
        editor.trigger("map.resize");
        QCOMPARE(cellsHolding(editor.map(), starter::water), CellSet(CellRect{6, 3, 3, 2}));
        QCOMPARE(thingsOn(editor.map()).first().position, QPointF(384, 64));
        editor.press("Ctrl+Z");
        QVERIFY(editor.map() == pondAndChest());
    }

    void shrinkingAsksBeforeAnObjectIsLost() {
        EditorFixture editor(pondAndChest());
        editor.answerDialog([&](QDialog& dialog) {
            typeNumber(dialog, "Width", 5);
            acceptAndWait(editor, dialog);
            QVERIFY(dialog.isVisible());
        });
        editor.answerDialog([](QDialog& question) {
            QVERIFY(
                question.findChild<QLabel*>("qt_msgbox_label")->text().contains("Chest (8, 1)"));
            user::clickButton(question, "Cancel");
        });
        editor.trigger("map.resize");
        QVERIFY(editor.document().shownMap() == pondAndChest());
    }

    void croppingTakesTheSelection() {
        EditorFixture editor(pondAndChest());
        QVERIFY(!editor.isEnabled("map.crop"));
        editor.session().setCurrentLayer(editor.map().layers[0].id);
        editor.press("R");
        editor.dragCells({{1, 1}, {5, 4}});
        editor.answerWith("Remove");
        editor.trigger("map.crop");
        QCOMPARE(editor.map().size, (CellSize{5, 4}));
        QCOMPARE(cellsHolding(editor.map(), starter::water), CellSet(CellRect{1, 1, 3, 2}));
        QVERIFY(thingsOn(editor.map()).isEmpty());
        editor.press("Ctrl+Z");
        QVERIFY(editor.map() == pondAndChest());
        QVERIFY(editor.document().selection());
    }

    void croppingALargeMapRunsAsAJob() {
        EditorFixture editor(pondAndChest({4000, 4000}));
        editor.document().select("Select", CellSet(CellRect{1, 0, 3000, 20}));
        editor.trigger("map.crop");
        QCOMPARE(editor.map().size, (CellSize{3000, 20}));
        QCOMPARE(cellsHolding(editor.map(), starter::water), CellSet(CellRect{1, 2, 3, 2}));
    }

    void shiftingWraps() {
        EditorFixture editor(pondAndChest());
        editor.answerDialog([&](QDialog& dialog) {
            typeNumber(dialog, "Right", 6);
            typeNumber(dialog, "Down", -1);
            user::clickButton(dialog, "Wrap horizontally");
            acceptAndWait(editor, dialog);
        });
        editor.trigger("map.shift");
        CellSet expected(CellRect{8, 1, 2, 2});
        expected.add(CellRect{0, 1, 1, 2});
        QCOMPARE(cellsHolding(editor.map(), starter::water), expected);
        QCOMPARE(thingsOn(editor.map()).first().position, QPointF(128, 0));
        QCOMPARE(countShapes(editor.map()).differing, 0);
    }

    void replacingKeepsToTheSelection() {
        EditorFixture editor(pondAndChest());
        editor.document().select("Select", CellSet(CellRect{0, 0, 3, 8}));
        editor.answerDialog([&](QDialog& dialog) {
            user::choose(user::control<QComboBox>(dialog, "Terrain"), "Water");
            user::choose(user::control<QComboBox>(dialog, "Becomes"), "Sand");
            acceptAndWait(editor, dialog);
        });
        editor.trigger("map.replaceTerrain");
        QCOMPARE(cellsHolding(editor.map(), starter::sand), CellSet(CellRect{2, 2, 1, 2}));
        QCOMPARE(cellsHolding(editor.map(), starter::water), CellSet(CellRect{3, 2, 2, 2}));
        QCOMPARE(countShapes(editor.map()).differing, 0);
    }

    void replacingSparesALockedLayer() {
        Map map = pondAndChest();
        map.layers[0].locked = true;
        EditorFixture editor(map);
        editor.answerDialog([&](QDialog& dialog) {
            user::choose(user::control<QComboBox>(dialog, "Terrain"), "Water");
            acceptAndWait(editor, dialog);
        });
        editor.trigger("map.replaceTerrain");
        QVERIFY(editor.map() == map);
    }
};

TW_REGISTER_TEST(MapMenuTest)

} // namespace tilewright

#include "map_menu_test.moc"
