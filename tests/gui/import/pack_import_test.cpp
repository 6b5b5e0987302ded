#include "app/panels/stamp_list.h"
#include "app/panels/tile_picker.h"
#include "core/art/sheet_image.h"
#include "core/starter/starter_art.h"
#include "tests/gui/import/import_steps.h"
#include "tests/support/image_difference.h"
#include "tests/support/map_picture.h"
#include "tests/support/pack_art.h"

#include <QPainter>

namespace tilewright {

class PackImportTest : public QObject {
    Q_OBJECT

    static FindingList& listOf(ImportDialog& dialog) {
        return user::control<FindingList>(dialog, "Found");
    }

    static QTreeWidgetItem* rowOf(ImportDialog& dialog, const QString& heading, int row) {
        QTreeWidgetItem* group = listOf(dialog).findItems(heading, Qt::MatchStartsWith).value(0);
        return group && row >= 0 ? group->child(row) : group;
    }

    static void clickTick(ImportDialog& dialog, QTreeWidgetItem* item) {
        FindingList& list = listOf(dialog);
        list.scrollToItem(item);
        const QRect row = list.visualItemRect(item);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, {row.left() + 12, row.center().y()});
    }

    static void clickRow(QAbstractItemView& view, int row) {
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.visualRect(view.model()->index(row, 0)).center());
    }

    static QList<MapObject> objectsOf(const Map& map) {
        const auto* layer = map.layers.last().as<ObjectLayer>();
        return layer ? layer->objects : QList<MapObject>();
    }

    static void readAsPlainTiles(ImportDialog& dialog) {
        user::choose(user::control<QComboBox>(dialog, "Layout"), "Plain tiles");
        user::typeInto(user::control<QSpinBox>(dialog, "Tile size"), "32");
        QTRY_VERIFY_WITH_TIMEOUT(!dialog.reading().isBusy(), 30'000);
        QCOMPARE(dialog.reading().findings().count(Finding::Kind::Terrain), 0);
    }

private slots:
    void anAtlasBecomesASceneWithTwoTerrainsAndATreeInEightActions() {
        EditorFixture editor(Map::blank({16, 12}));
        const QString atlas = savedSheet(editor, "village.png", mixedAtlas());
        ActionCounter actions;
        editor.dropFiles({atlas});
        QVERIFY(openImportDialog().width() <= 1280 && openImportDialog().height() <= 680);
        pressEnterIn(editor, openImportDialog());
        QCOMPARE(editor.map().tileset.terrains.size(), 2);
        editor.dragCells({{2, 5}, {12, 5}});
        clickRow(editor.control<QListView>("Terrains"), 1);
        editor.dragCells({{2, 9}, {6, 9}});
        for (QTabBar* tabs : editor.window().findChildren<QTabBar*>()) {
            for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
                if (tabs->tabText(tab) == u"Tiles")
                    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
            }
        }
        clickRow(editor.control<StampList>("Stamps"), 0);
        editor.clickCell({8, 3});
        QCOMPARE(actions.count(), 8);

        const Map& map = editor.map();
        QVERIFY(map.grid(map.layers[0].id)->at({4, 5}).holds(map.tileset.terrains[0].id));
        QVERIFY(map.grid(map.layers[0].id)->at({4, 9}).holds(map.tileset.terrains[1].id));
        QCOMPARE(objectsOf(map).size(), 1);
        QCOMPARE(imageDifference(renderMap(map).copy(8 * 32, 2 * 32, 64, 64),
                                 propPicture(oakInProps), QImage::Format_ARGB32_Premultiplied),
                 "");
        editor.trigger("edit.undo");
        QCOMPARE(editor.map().layers.size(), 1);
        QCOMPARE(editor.map().tileset.sheets.size(), 1);
    }

    void aFolderAndFilesMakeOneDialogWhoseNamesAndTicksCount() {
        EditorFixture editor(Map::blank({8, 8}));
        savedSheet(editor, "pack/sand.png", starterSheet(starter::sand, "xp"));
        savedSheet(editor, "pack/more/water.png", starterSheet(starter::water, "xp"));
        savedSheet(editor, "pack/preview.png", starterSheet(starter::dirt, "nine_3x3"));
        editor.dropFiles(
            {editor.path("pack"),
             savedSheet(editor, "oak.png", propPicture(oakInProps).copy(1, 0, 61, 63))});
        ImportDialog& dialog = openImportDialog();
        clickTick(dialog, rowOf(dialog, "Terrains", 0));
        QTest::keyClick(&listOf(dialog), Qt::Key_Down);
        QCOMPARE(dialog.reading().sheet().name, "water");
        QTest::keyClick(&listOf(dialog), Qt::Key_F2);
        QTest::keyClicks(dialog.focusWidget(), "Lake & co");
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
        QTRY_COMPARE(rowOf(dialog, "Terrains", 1)->text(0), "Lake & co");
        QVERIFY(dialog.isVisible());
        pressEnterIn(editor, dialog);
        QVERIFY(!QApplication::activeModalWidget());

        const Tileset& tileset = editor.map().tileset;
        QCOMPARE(tileset.terrains.size(), 1);
        QCOMPARE(tileset.terrains[0].name, "Lake & co");
        QCOMPARE(tileset.stamps.size(), 1);
        QCOMPARE(tileset.stamps[0].name, "oak");
        editor.trigger("edit.undo");
        QVERIFY(editor.map().tileset.terrains.isEmpty() && editor.map().tileset.stamps.isEmpty());
    }

    void aFoldersTilesetsComeWithItInOneStep() {
        EditorFixture editor(Map::blank({8, 8}));
        savedSheet(editor, "pack/village.png", mixedAtlas());
        QFile file(editor.path("pack/village.tsx"));
        QVERIFY(file.open(QIODevice::WriteOnly) &&
                file.write(mixedAtlasTileset("village.png")) > 0);
        file.close();
        for (const bool isWanted : {true, false}) {
            editor.dropFiles({editor.path("pack")});
            ImportDialog& dialog = openImportDialog();
            QCOMPARE(dialog.reading().findings().count(Finding::Kind::Terrain), 1);
            if (!isWanted)
                QTest::keyClick(&user::control<QCheckBox>(dialog, "Add the folder's tilesets"),
                                Qt::Key_Space);
            pressEnterIn(editor, dialog);
            QCOMPARE(editor.map().tileset.terrains.size(), isWanted ? 2 : 1);
            QCOMPARE(editor.map().tileset.terrains[0].name == u"Dune", isWanted);
            editor.trigger("edit.undo");
            QVERIFY(editor.map().tileset.terrains.isEmpty() &&
                    editor.map().tileset.sheets.isEmpty());
        }
    }

    void aHeadingTicksAllBeneathItAndStampsNeedTheirTiles() {
        EditorFixture editor(Map::blank({8, 8}));
        ImportDialog& dialog = dropSheet(editor, "props.png", propPicture({0, 4, 8, 2}));
        readAsPlainTiles(dialog);
        clickTick(dialog, rowOf(dialog, "Plain tiles", 0));
        QCOMPARE(rowOf(dialog, "Stamps", -1)->checkState(0), Qt::Unchecked);
        QVERIFY(!user::control<QPushButton>(dialog, "Import").isEnabled());
        clickTick(dialog, rowOf(dialog, "Stamps", -1));
        QCOMPARE(rowOf(dialog, "Plain tiles", 0)->checkState(0), Qt::Checked);
        const int found = rowOf(dialog, "Stamps", -1)->childCount();
        clickTick(dialog, rowOf(dialog, "Stamps", 1));
        pressEnterIn(editor, dialog);
        QCOMPARE(editor.map().tileset.stamps.size(), found - 1);

        // The brush paints the first, an oak, as tiles.
        editor.clickCell({4, 4});
        QCOMPARE(filledCells(*editor.map().grid(editor.map().layers[0].id),
                             CellSet(editor.map().bounds()))
                     .bounds()
                     .size(),
                 (CellSize{2, 2}));
        editor.trigger("tiles.removeStamp");
        QCOMPARE(editor.map().tileset.stamps.size(), found - 2);
        editor.trigger("edit.undo");
        QCOMPARE(editor.map().tileset.stamps.size(), found - 1);
    }

    void aDoubtfulTerrainSaysSoAndWaitsForItsTick() {
        EditorFixture editor(Map::blank({8, 8}));
        const QImage atlas = mixedAtlas();
        Survey survey;
        survey.layout = customLayoutKey;
        survey.terrains = {{{*findLayout("nine_inner_5x3"), {0, 0}, 1}, 0.9, false},
                           {{*findLayout("nine_inner_5x3"), {1, 5}, 1}, 0.4, true}};
        const PackSheet sheet{embeddedImage(atlas), "village", atlas,
                              SheetContents::of(survey, atlas)};
        ImportDialog dialog(&editor.window(), {"village", {sheet}, {}},
                            ImportDialog::Purpose::AddToMap, {32, 32});
        dialog.show();
        QVERIFY(rowOf(dialog, "Terrains", 1)
                    ->data(0, Qt::AccessibleDescriptionRole)
                    .toString()
                    .startsWith("Doubtful"));
        QCOMPARE(dialog.parts()[0].request.plan.blocks.size(), 1);
        clickTick(dialog, rowOf(dialog, "Terrains", 1));
        QCOMPARE(dialog.parts()[0].request.choices.value(1).name, "village 2");
    }

    void aClickOrARoughDragAssemblesWhatWasMissed() {
        EditorFixture editor(Map::blank({8, 8}));
        ImportDialog& dialog = dropSheet(editor, "village.png", mixedAtlas());
        readAsPlainTiles(dialog);
        auto& view = user::control<SheetView>(dialog, "Sheet");
        QTest::mouseClick(&view, Qt::LeftButton, {}, middleOfTile(view, 0, 1));
        QTRY_COMPARE(dialog.reading().findings().count(Finding::Kind::Terrain), 1);
        QTest::mouseClick(&view, Qt::LeftButton, {},
                          middleOfTile(view, oakInAtlas.x(), oakInAtlas.y()));
        QTRY_VERIFY(!dialog.reading().isBusy());
        QCOMPARE(listOf(dialog).currentItem(), rowOf(dialog, "Stamps", 0));
        user::drag(view, {middleOfTile(view, 0, 4), middleOfTile(view, 6, 8)});
        pressEnterIn(editor, dialog);

        QCOMPARE(editor.map().tileset.terrains.size(), 2);
        for (const Terrain& terrain : editor.map().tileset.terrains)
            QCOMPARE(terrain.family, Family::Corner);
        QCOMPARE(editor.map().tileset.sheets.size(), 1);
        QCOMPARE(editor.map().tileset.stamps.size(), 3);
    }

    void theSheetZoomsAboutThePointerAndPans() {
        EditorFixture editor(Map::blank({8, 8}));
        ImportDialog& dialog = dropSheet(editor, "village.png", mixedAtlas());
        auto& view = user::control<SheetView>(dialog, "Sheet");
        const QRect tile(5, 4, 1, 1);
        const QRectF fitted = view.areaOf(tile);
        QWheelEvent wheel(fitted.center(), {}, {}, {0, 720}, {}, Qt::ControlModifier,
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(&view, &wheel);
        const QRectF zoomed = view.areaOf(tile);
        QVERIFY(zoomed.width() > 3 * fitted.width());
        QVERIFY((zoomed.center() - fitted.center()).manhattanLength() <= 2);
        user::drag(view, {{100, 100}, {140, 70}}, {}, Qt::MiddleButton);
        QCOMPARE(view.areaOf(tile).topLeft(), zoomed.topLeft() + QPointF(40, -30));
        QTest::keyClick(&view, Qt::Key_Minus);
        QVERIFY(view.areaOf(tile).width() < zoomed.width());
        user::clickButton(dialog, "Show the whole sheet");
        QCOMPARE(view.areaOf(tile), fitted);
        dialog.reject();
    }

    void aSlimeComesInWholeAndIsPlacedAsOneObject() {
        EditorFixture editor(Map::blank({8, 8}));
        QImage slime = blankImage({48, 36});
        QPainter painter(&slime);
        painter.setPen(QPen(Qt::darkGreen, 2));
        painter.setBrush(Qt::green);
        painter.drawEllipse(1, 1, 46, 34);
        painter.fillRect(14, 12, 4, 6, Qt::black);
        painter.fillRect(30, 12, 4, 6, Qt::black);
        painter.end();
        ImportDialog& dialog = dropSheet(editor, "slime.png", slime);
        QCOMPARE(dialog.findChildren<GuessCard*>()[0]->accessibleName(), "One sprite");
        pressEnterIn(editor, dialog);
        editor.clickCell({2, 3});
        QVERIFY(editor.map().tileset.terrains.isEmpty());
        QCOMPARE(objectsOf(editor.map()).size(), 1);
        QCOMPARE(imageDifference(renderMap(editor.map()).copy(64, 128 - 36, 48, 36), slime), "");
    }

    void blankAndRepeatedTilesAreLeftOutOfThePalette() {
        EditorFixture editor(Map::blank({8, 8}));
        QImage sheet = blankImage({5 * 32, 3 * 32});
        for (const auto& [prop, place] :
             {std::pair{4, QPoint(0, 0)}, {4, {2, 0}}, {5, {4, 0}}, {6, {0, 2}}, {4, {4, 2}}})
            copyPixels(propPicture({prop, 3, 1, 1}), {0, 0, 32, 32}, sheet, place * 32);
        ImportDialog& dialog = dropSheet(editor, "things.png", sheet);
        readAsPlainTiles(dialog);
        pressEnterIn(editor, dialog);
        auto& picker = user::control<TilePicker>(editor.panel("tiles"), "Tiles");
        const auto picks = [&](CellPos place, TilePos tile) {
            QTest::mouseClick(picker.viewport(), Qt::LeftButton, {}, picker.rectOf(place).center());
            return editor.session().stamp() == Stamp::of(Cell::ofTile({{}, tile}));
        };
        QVERIFY(picks({1, 0}, {4, 0}));
        QVERIFY(picks({0, 1}, {0, 2}));
        QVERIFY(picks({1, 1}, {0, 2}));
        editor.clickButton("Show blank and repeated tiles");
        QVERIFY(picks({2, 0}, {2, 0}));
    }

    void readingCanBeCancelled() {
        EditorFixture editor(Map::blank({8, 8}));
        Task task;
        task.cancel();
        const auto pack =
            examineFiles({savedSheet(editor, "village.png", mixedAtlas())}, {32, 32}, task);
        QVERIFY(!pack && pack.error().code == ErrorCode::Cancelled);
    }
};

TW_REGISTER_TEST(PackImportTest)

} // namespace tilewright

#include "pack_import_test.moc"
