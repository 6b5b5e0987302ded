#include "app/panels/sheet_strip.h"
#include "core/art/sheet_image.h"
#include "core/edit/cells/painting.h"
#include "core/starter/starter_art.h"
#include "tests/gui/panels/palette_steps.h"

#include <QListWidget>
#include <QScrollBar>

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

    void severalTerrainsArePaintedMovedAndRemovedTogether() {
        EditorFixture editor(starterMap({20, 15}));
        clickTerrain(editor, 0);
        clickTerrain(editor, 2, Qt::ControlModifier);
        editor.press("P");
        editor.dragCells({{0, 0}, {9, 9}});
        QMap<TerrainId, int> counts;
        editor.map().grid(LayerId{1})->forEachFilledCell([&](CellPos, Cell cell) {
            ++counts[cell.terrain()];
        });
        QCOMPARE(counts.keys(), (QList{starter::dirt, starter::sand}));
        QVERIFY(counts.first() > 25 && counts.last() > 25);

        user::drag(
            *terrainList(editor).viewport(),
            {terrainItem(editor, 0).center(), terrainItem(editor, 4).center() + QPoint(12, 0)});
        QCOMPARE(editor.map().tileset.terrains[3].id, starter::sand);
        QCOMPARE(editor.map().tileset.terrains[4].id, starter::dirt);
        clickTerrain(editor, 1);
        clickTerrain(editor, 4, Qt::ShiftModifier);
        editor.trigger("terrain.remove");
        QCOMPARE(editor.map().tileset.terrains.size(), starterTileset().terrains.size() - 4);
    }

    void aGroupNarrowsThePaletteAndKeepsItsOrder() {
        EditorFixture editor(starterMap({20, 15}));
        auto& groups = user::control<QComboBox>(editor.panel("terrains"), "Group");
        QVERIFY(!groups.isVisible());
        const Tileset before = editor.map().tileset;
        clickTerrain(editor, 4);
        clickTerrain(editor, 0, Qt::ControlModifier);
        editor.answerDialog([](QDialog& dialog) {
            user::typeInto(user::control<QComboBox>(dialog, "Group"), "Coast");
            user::clickButton(dialog, "Apply");
        });
        editor.trigger("terrain.group");
        QVERIFY(std::ranges::equal(editor.map().tileset.terrains, before.terrains, {}, &Terrain::id,
                                   &Terrain::id));
        const auto shown = [&] {
            QList<int> rows;
            for (int row = 0; row < terrainList(editor).count(); ++row) {
                if (!terrainList(editor).isRowHidden(row))
                    rows.append(row);
            }
            return rows;
        };
        user::choose(groups, "Coast");
        QCOMPARE(shown(), (QList{0, 4}));
        QVERIFY(terrainList(editor).item(4)->toolTip().contains("5 of 11"));
        QVERIFY(std::ranges::any_of(
            editor.panel("terrains").findChildren<QLabel*>(), [](const QLabel* label) {
                return label->isVisible() && label->text().contains("lies on top");
            }));

        editor.answerFileChooser(editor.path("level.twmap"));
        editor.press("Ctrl+S");
        editor.restart();
        clickTerrain(editor, 1);
        user::typeInto(user::control<QLineEdit>(editor.panel("terrains"), "Filter"), "coast san");
        QCOMPARE(shown(), QList{0});
        editor.press("Return");
        QCOMPARE(editor.session().currentTerrain(), starter::sand);
    }

    void ctrlAndShiftChooseSeveralTiles() {
        EditorFixture editor(starterMap({20, 15}));
        takeTiles(editor, {1, 0, 1, 1});
        takeTiles(editor, {2, 1, 1, 1}, Qt::ShiftModifier);
        QCOMPARE(editor.session().stamp().filled(), CellSet(CellRect{0, 0, 2, 2}));
        takeTiles(editor, {4, 1, 1, 1}, Qt::ControlModifier);
        takeTiles(editor, {2, 0, 1, 1}, Qt::ControlModifier);
        CellSet expected(CellRect{0, 1, 2, 1});
        expected.add(CellPos{0, 0});
        expected.add(CellPos{3, 1});
        QCOMPARE(editor.session().stamp().filled(), expected);
        QCOMPARE(editor.session().stamp().cells.at({3, 1}), Cell::ofTile({{}, {4, 1}}));
    }

    void aLineRunsBetweenTiles() {
        Map map = starterMap({20, 15});
        QImage white = blankImage({128, 128});
        white.fill(Qt::white);
        map.tileset.sheets = {{.image = embeddedImage(white), .tileCount = {4, 4}}};
        EditorFixture editor(map);
        TilePicker& picker = pickerOf(editor);
        const QImage shown = picker.viewport()->grab().toImage();
        const QRect tile = picker.rectOf({0, 0});
        QCOMPARE(shown.pixelColor(tile.center()), QColor(Qt::white));
        QVERIFY(shown.pixelColor(tile.right(), tile.center().y()).lightness() < 220);
        QVERIFY(shown.pixelColor(tile.center().x(), tile.bottom()).lightness() < 220);
    }

    void eachSheetHasAThumbnailAndAZoomOfItsOwn() {
        Map map = starterMap({20, 15});
        QVERIFY(map.tileset.addSheet(map.tileset.sheets[0]));
        EditorFixture editor(map);
        TilePicker& picker = pickerOf(editor);
        const auto side = [&] { return picker.rectOf({}).width(); };
        const int fitted = side();
        editor.clickButton("Larger tiles");
        editor.clickButton("Larger tiles");
        const int zoomed = side();
        QVERIFY(zoomed > fitted && picker.horizontalScrollBar()->maximum() > 0);
        QCOMPARE(editor.control<QLabel>("tileZoom").text(), QString("%1%").arg(zoomed * 100 / 32));

        clickEntry(editor.control<SheetStrip>("Sheets"), 1);
        QCOMPARE(side(), fitted);
        takeTiles(editor, {1, 0, 1, 1});
        QCOMPARE(editor.session().stamp().cells.at({}).tile().sheet, SheetId{1});
        clickEntry(editor.control<SheetStrip>("Sheets"), 0);
        QCOMPARE(side(), zoomed);
        editor.clickButton("Fit to width");
        QCOMPARE(picker.horizontalScrollBar()->maximum(), 0);
    }
};

TW_REGISTER_TEST(PaletteTest)

} // namespace tilewright

#include "palette_test.moc"
