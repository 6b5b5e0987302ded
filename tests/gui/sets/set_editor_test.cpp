#include "app/sets/label_marks.h"
#include "app/sets/set_editor.h"
#include "core/edit/cells/painting.h"
#include "tests/gui/support/accessibility.h"
#include "tests/gui/support/editor_fixture.h"
#include "tests/support/set_samples.h"
#include "tests/support/suite.h"

namespace tilewright {

class SetEditorTest : public QObject {
    Q_OBJECT

    static Map groundMap() {
        return mapWithSet({12, 10}, SetKind::Corner, cornerTilesOf({{1, 2}}));
    }
    static SetEditor& opened(EditorFixture& editor) {
        editor.trigger("terrain.sets");
        QCoreApplication::processEvents();
        return *editor.window().findChild<SetEditor*>();
    }
    static const TransitionSet& setOf(EditorFixture& editor) {
        return editor.map().tileset.sets.first();
    }
    static QPoint pointOf(const LabelView& view, TilePos tile, int place = centerPlace) {
        return pointOfPlace(view.areaOf(tile), place).toPoint();
    }

private slots:
    void twoClicksAndADragMakeASet() {
        Map bare = groundMap();
        bare.tileset.sets.clear();
        bare.tileset.terrains.clear();
        EditorFixture editor(bare);
        SetEditor& dialog = opened(editor);
        user::clickButton(dialog, "New Set");
        LabelView& view = *dialog.findChild<LabelView*>();
        QTest::mouseClick(&view, Qt::LeftButton, {}, pointOf(view, {0, 0}));
        user::clickButton(dialog, "Add Terrain");
        QTest::mouseClick(&view, Qt::LeftButton, {}, pointOf(view, {7, 1}));
        user::clickButton(dialog, "Suggest");
        user::drag(view, {pointOf(view, {0, 0}), pointOf(view, {7, 1})});
        QCOMPARE(setOf(editor).tiles, groundMap().tileset.sets.first().tiles);
        QCOMPARE(user::control<QListWidget>(dialog, "missingList").count(), 0);

        editor.trigger("edit.undo");
        QCOMPARE(setOf(editor).tiles.size(), 2);
        editor.trigger("edit.redo");
        dialog.close();
        editor.clickCell({4, 4});
        QCOMPARE(labelsAt(editor.map(), {4, 4}), Labels({0, 2, 0, 2, 0, 2, 0, 2}));
    }

    void labelsArePaintedAndClearedOneStepAGesture() {
        EditorFixture editor(groundMap());
        LabelView& view = *opened(editor).findChild<LabelView*>();
        const int steps = editor.document().history().count();
        user::drag(view, {pointOf(view, {6, 1}, 7), pointOf(view, {7, 1}, 1)});
        QCOMPARE(setOf(editor).tiles[15].labels, Labels({0, 1, 0, 2, 0, 2, 0, 1}));
        QCOMPARE(editor.document().history().count(), steps + 1);
        QTest::mouseClick(&view, Qt::RightButton, {}, pointOf(view, {7, 1}, 3));
        QCOMPARE(setOf(editor).tiles[15].labels[3], 0);
        QTest::keyClick(&view, Qt::Key_Left);
        QTest::keyClick(&view, Qt::Key_Space);
        QCOMPARE(setOf(editor).tiles[15].labels, Labels({0, 1, 0, 0, 0, 1, 0, 1}));
    }

    void aMissingCombinationIsGivenToItsTile() {
        Map map = groundMap();
        map.tileset.sets[0].tiles.removeAt(5);
        EditorFixture editor(map);
        SetEditor& dialog = opened(editor);
        auto& missing = user::control<QListWidget>(dialog, "missingList");
        QCOMPARE(missing.count(), 1);
        QTest::mouseClick(missing.viewport(), Qt::LeftButton, {},
                          missing.visualItemRect(missing.item(0)).center());
        LabelView& view = *dialog.findChild<LabelView*>();
        QTest::mouseClick(&view, Qt::LeftButton, {}, pointOf(view, {5, 0}));
        QCOMPARE(setOf(editor).tiles, groundMap().tileset.sets.first().tiles);
        QCOMPARE(missing.count(), 0);
    }

    void theFormEditsTheSet() {
        EditorFixture editor(groundMap());
        editor.session().setCurrentTerrain({});
        user::clickButton(editor.panel("properties"), "Edit Set…");
        SetEditor& dialog = *editor.window().findChild<SetEditor*>();
        QCOMPARE(accessibilityFaults(dialog), QStringList());
        user::typeInto(user::control<QLineEdit>(dialog, "Name"), "Shore");
        user::choose(user::control<QComboBox>(dialog, "Labels on"), "Corners and edges");
        user::clickButton(dialog, "Rotate tiles");
        QCOMPARE(setOf(editor).name, "Shore");
        QCOMPARE(setOf(editor).kind, SetKind::Mixed);
        QVERIFY(editor.map().tileset.sheets.first().turns.rotate);
        user::clickButton(dialog, "Remove Terrain");
        QCOMPARE(editor.map().tileset.terrains.size(), 1);
        user::clickButton(dialog, "Remove Set");
        QVERIFY(editor.map().tileset.terrains.isEmpty());
        QVERIFY(!dialog.findChild<LabelView*>()->isVisible());
    }

    void misfitsAreOutlinedWithTheirReason() {
        Map map = mapWithSet({12, 10}, SetKind::Corner, cornerTilesOf({{1, 1}, {2, 2}}));
        paintCells(map, map.layers.first().id, CellSet(map.bounds()), colorCell(1));
        paintCells(map, map.layers.first().id, CellSet(CellPos{5, 4}), colorCell(2));
        EditorFixture editor(map);
        const auto countOf = [&](QRgb color) {
            const QImage shot =
                editor.canvas().grab().toImage().convertToFormat(QImage::Format_RGB32);
            return std::count(reinterpret_cast<const QRgb*>(shot.constBits()),
                              reinterpret_cast<const QRgb*>(shot.constBits() + shot.sizeInBytes()),
                              color);
        };
        const QRgb outline = 0xffff6b5e;
        const QRgb note = 0xff101218;
        QVERIFY(countOf(outline) > 100);
        QCOMPARE(countOf(note), 0);
        editor.moveTo({5, 4});
        QVERIFY(countOf(note) > 1000);
        editor.trigger("view.misfits");
        QCOMPARE(countOf(outline), 0);
    }

    void aDroppedTilesetCanBePaintedAtOnce() {
        EditorFixture editor(Map::blank({12, 10}));
        QVERIFY(setSheetImage(cornerTilesOf({{1, 2}})).save(editor.path("t.png")));
        QFile file(editor.path("t.tsx"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(R"(<tileset name="t" tilewidth="16" tileheight="16"><image source="t.png"/>
            <terraintypes><terrain name="Moss"/></terraintypes><tile id="0" terrain="0,0,0,0"/></tileset>)");
        file.close();
        editor.dropFiles({file.fileName()});
        QCOMPARE(editor.map().tileSize, QSize(16, 16));
        QCOMPARE(editor.map().tileset.terrains.first().name, "Moss");
        editor.clickCell({3, 3});
        QCOMPARE(editor.cellAt({3, 3}), Cell::ofTile({}));
        editor.trigger("edit.undo");
        editor.trigger("edit.undo");
        QVERIFY(editor.map().tileset.sheets.isEmpty());
    }
};

TW_REGISTER_TEST(SetEditorTest)

} // namespace tilewright

#include "set_editor_test.moc"
