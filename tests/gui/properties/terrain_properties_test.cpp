#include "core/edit/cells/painting.h"
#include "core/starter/starter_art.h"
#include "tests/gui/properties/panel_steps.h"
#include "tests/support/showcase_map.h"

#include <QLabel>
#include <QListWidget>

namespace tilewright {
namespace {

/// Terrains that stay apart: water at (2, 2), sand east of it, and a lone cell of water at (6, 6).
Map waterBesideSand() {
    Map map = starterMap({10, 10});
    for (Terrain& terrain : map.tileset.terrains)
        terrain.meeting = Meeting::Apart;
    const LayerId layer = map.layers[0].id;
    for (const CellPos pos : {CellPos{2, 2}, CellPos{6, 6}})
        paintCells(map, layer, CellSet(pos), Cell::ofTerrain(starter::water));
    paintCells(map, layer, CellSet(CellPos{3, 2}), Cell::ofTerrain(starter::sand));
    return map;
}

const Terrain& waterIn(EditorFixture& editor) {
    return *editor.map().tileset.terrain(starter::water);
}

QListWidget& openShapeList() {
    return user::control<QListWidget>(*QApplication::activePopupWidget(), "Shapes");
}

constexpr int aloneShape = 46;
constexpr int joinedEastShape = 43;
constexpr int joinedWestShape = 45;

} // namespace

class TerrainPropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void joinsAreOneWayAndReshapeTheMap() {
        EditorFixture editor(waterBesideSand());
        PanelSteps panel(editor);
        editor.session().setCurrentTerrain(starter::water);
        panel.pick("Joins", "Sand");
        QCOMPARE(editor.cellAt({2, 2}).shape(), joinedEastShape);
        QCOMPARE(editor.cellAt({3, 2}).shape(), aloneShape);
        panel.pick("Joined by", "Sand");
        QCOMPARE(editor.cellAt({3, 2}).shape(), joinedWestShape);
        panel.pick("Joins", "Sand");
        QCOMPARE(editor.cellAt({2, 2}).shape(), aloneShape);
        panel.pick("Joins", "Anything");
        QCOMPARE(editor.cellAt({2, 2}).shape(), joinedEastShape);
        panel.click("Lone tile");
        QCOMPARE(editor.cellAt({6, 6}).shape(), autotile::loneTileShape);
        for (int step = 0; step < 5; ++step)
            editor.trigger("edit.undo");
        QVERIFY(editor.map() == waterBesideSand());
    }

    void oneCommandLetsTerrainsMeetAndEachCanStayApart() {
        EditorFixture editor(waterBesideSand());
        editor.trigger("terrain.meet");
        QCOMPARE(editor.cellAt({3, 2}).shape(), joinedWestShape);
        QVERIFY(!editor.isEnabled("terrain.meet"));

        PanelSteps panel(editor);
        editor.session().setCurrentTerrain(starter::water);
        user::choose(panel.control<QComboBox>("Neighbours"), "Stays apart");
        QCOMPARE(editor.cellAt({3, 2}).shape(), aloneShape);
        QVERIFY(!panel.control("Drawn on").isVisible());
        editor.trigger("edit.undo");
        editor.trigger("edit.undo");
        QVERIFY(editor.map() == waterBesideSand());
    }

    void aCornerSetMovesBetweenCornersAndCells() {
        EditorFixture editor(showcaseMap());
        PanelSteps panel(editor);
        editor.session().setCurrentTerrain(showcase::moss);
        user::choose(panel.control<QComboBox>("Drawn on"), "Cells");
        QCOMPARE(editor.map().grid(LayerId{2})->at({7, 14}),
                 Cell::ofTerrain(showcase::moss, aloneShape));
        user::choose(panel.control<QComboBox>("Drawn on"), "Corners");
        QVERIFY(editor.map() == showcaseMap());
    }

    void nameAnimationAndSolidity() {
        EditorFixture editor(waterBesideSand());
        PanelSteps panel(editor);
        editor.session().setCurrentTerrain(starter::water);
        panel.type("Name", "Lava");
        panel.type("Frame time", "120");
        panel.type("Frame order", "1, 2 3 2 9");
        panel.click("Solid");
        QCOMPARE(waterIn(editor).name, "Lava");
        QCOMPARE(waterIn(editor).frameMilliseconds, 120);
        QCOMPARE(waterIn(editor).frameOrder, (QList{0, 1, 2, 1}));
        QVERIFY(!waterIn(editor).solid);
    }

    void variantsAreAddedWeightedAndRemoved() {
        EditorFixture editor(waterBesideSand());
        PanelSteps panel(editor);
        editor.session().setCurrentTerrain(starter::hedge);
        const auto art = [&] { return editor.map().tileset.terrain(starter::hedge)->art; };
        editor.answerDialog([](QDialog& dialog) {
            auto& sheet = user::control<QWidget>(dialog, "Sheet");
            QTest::mouseClick(&sheet, Qt::LeftButton, {}, sheet.rect().center() + QPoint(0, 9));
            user::choose(user::control<QComboBox>(dialog, "Variant of"),
                         "Every shape: a whole block");
            QVERIFY(!user::control<QAbstractButton>(dialog, "Add").isEnabled());
            user::choose(user::control<QComboBox>(dialog, "Variant of"), "Shape 46");
            user::clickButton(dialog, "Add");
        });
        panel.click("Add a variant");
        QVERIFY(art().tiles == (QList<ShapeTile>{{aloneShape, {1, 2}}}));
        QCOMPARE(
            editor.session().atlas()->terrain(starter::hedge)->shapes[aloneShape].variants.size(),
            2);
        panel.type("Weight", "3");
        QCOMPARE(art().weight, 3);
        QTest::mouseClick(user::controlsNamed(editor.panel("properties"), "Remove the variant")[1],
                          Qt::LeftButton);
        QVERIFY(art().tiles.isEmpty());
    }

    void inspectorExplainsTheCellUnderThePointer() {
        Map map = waterBesideSand();
        paintCells(map, map.layers[0].id, CellSet(CellPos{2, 3}), Cell::ofTerrain(starter::water));
        EditorFixture editor(map);
        PanelSteps panel(editor);
        editor.trigger("cell.inspect");
        editor.moveTo({2, 2});
        QCOMPARE(panel.control<QLabel>("cell facts").text(),
                 "Water\nMask 4\nShape 42\nRPG Maker XP ID 234");
        editor.moveTo({8, 1});
        QCOMPARE(panel.control<QLabel>("cell facts").text(), "Empty");
        editor.press("R");
        editor.document().select("Select", CellSet(CellPos{3, 2}));
        editor.moveTo({2, 2});
        QVERIFY(panel.control<QLabel>("cell facts").text().startsWith("Sand"));
        panel.click("Choose Shape…");
        QListWidget& shapes = openShapeList();
        QTest::mouseClick(shapes.viewport(), Qt::LeftButton, {},
                          shapes.visualItemRect(shapes.item(47)).center());
        QCOMPARE(editor.cellAt({3, 2}), Cell::ofTerrain(starter::sand, 47, true));
    }

    void chooserTriesPinsAndUnpins() {
        EditorFixture editor(waterBesideSand());
        const LayerId layer = editor.map().layers[0].id;
        const auto openAndStepLeft = [&] {
            editor.moveTo({6, 6});
            editor.trigger("cell.chooseShape");
            QTest::keyClick(&openShapeList(), Qt::Key_Left);
        };
        openAndStepLeft();
        QCOMPARE(editor.document().shownMap().grid(layer)->at({6, 6}).shape(), aloneShape - 1);
        QTest::keyClick(&openShapeList(), Qt::Key_Escape);
        QTRY_VERIFY(editor.document().shownMap() == waterBesideSand());
        openAndStepLeft();
        QTest::keyClick(&openShapeList(), Qt::Key_Return);
        QCOMPARE(editor.cellAt({6, 6}), Cell::ofTerrain(starter::water, aloneShape - 1, true));
        openAndStepLeft();
        user::clickButton(*QApplication::activePopupWidget(), "Automatic");
        QVERIFY(editor.map() == waterBesideSand());
    }

    void chooserRefusesALockedLayer() {
        Map map = waterBesideSand();
        map.layers[0].locked = true;
        EditorFixture editor(map);
        editor.moveTo({6, 6});
        editor.press("K");
        QVERIFY(!QApplication::activePopupWidget());
        QVERIFY(editor.notices().contains("locked"));
    }
};

TW_REGISTER_TEST(TerrainPropertiesTest)

} // namespace tilewright

#include "terrain_properties_test.moc"
