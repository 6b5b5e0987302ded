#include "core/edit/cells/painting.h"
#include "core/starter/starter_art.h"
#include "core/terrain/resolver.h"
#include "tests/gui/support/editor_fixture.h"

#include <QListView>
#include <QSpinBox>

namespace tilewright {
namespace {

/// Dirt everywhere, with grass as the terrain to paint.
Map dirtField() {
    Map map = starterMap({20, 14});
    paintCells(map, map.layers[0].id, CellSet(map.bounds()), Cell::ofTerrain(starter::dirt));
    return map;
}

CellSet repainted(EditorFixture& editor) {
    CellSet cells;
    CellSet(editor.map().bounds()).forEach([&](CellPos pos) {
        if (!editor.cellAt(pos).holds(starter::dirt))
            cells.add(pos);
    });
    return cells;
}

void addPaintingToolRows() {
    QTest::addColumn<QString>("key");
    QTest::addColumn<int>("fewest");
    QTest::addColumn<int>("most");
    // The cells changed by a drag from (3, 3) to (9, 7).
    QTest::newRow("brush") << "B" << 11 << 11;
    QTest::newRow("eraser") << "E" << 11 << 11;
    QTest::newRow("fill") << "F" << 280 << 280;
    QTest::newRow("line") << "L" << 11 << 11;
    QTest::newRow("rectangle") << "P" << 35 << 35;
    QTest::newRow("ellipse") << "O" << 25 << 31;
    QTest::newRow("scatter") << "A" << 4 << 30;
}

} // namespace

class PaintingGuiTest : public QObject {
    Q_OBJECT

private slots:
    void aDragIsOneUndoStep_data() { addPaintingToolRows(); }
    void aDragIsOneUndoStep() {
        QFETCH(const QString, key);
        QFETCH(const int, fewest);
        QFETCH(const int, most);
        EditorFixture editor(dirtField());
        editor.press(key);
        editor.dragCells({{3, 3}, {9, 7}});
        const long long count = repainted(editor).count();
        QVERIFY2(count >= fewest && count <= most, qPrintable(QString::number(count)));
        QCOMPARE(countShapes(editor.map()).differing, 0);
        editor.press("Ctrl+Z");
        QCOMPARE(editor.document().shownMap(), dirtField());
    }

    void escapeAbandonsTheGesture_data() { addPaintingToolRows(); }
    void escapeAbandonsTheGesture() {
        QFETCH(const QString, key);
        EditorFixture editor(dirtField());
        editor.press(key);
        editor.pressCell({3, 3});
        editor.moveTo({9, 7});
        QVERIFY(editor.document().shownMap() != dirtField());
        editor.press("Esc");
        QCOMPARE(editor.document().shownMap(), dirtField());
        editor.moveTo({10, 8});
        editor.releaseCell({10, 8});
        QVERIFY(!editor.document().canUndo());
    }

    void aLockedLayerSaysSo_data() { addPaintingToolRows(); }
    void aLockedLayerSaysSo() {
        QFETCH(const QString, key);
        Map map = dirtField();
        map.layers[0].locked = true;
        EditorFixture editor(map);
        editor.press(key);
        editor.dragCells({{3, 3}, {9, 7}});
        QCOMPARE(editor.document().shownMap(), map);
        QVERIFY(editor.notices().contains("is locked"));
        QCOMPARE(editor.canvas().cursor().shape(), Qt::ForbiddenCursor);
    }

    void aLayerHiddenBySoloSaysSo() {
        Map map = dirtField();
        map.layers.append({.id = LayerId{5}});
        EditorFixture editor(map);
        editor.session().setCurrentLayer(map.layers[0].id);
        editor.session().setSoloLayer(LayerId{5});
        editor.clickCell({3, 3});
        QCOMPARE(editor.map(), map);
        QVERIFY(editor.notices().contains("shown alone"));
    }

    void thePreviewFollowsThePointerAndGoesWithIt() {
        EditorFixture editor(dirtField());
        editor.moveTo({4, 4});
        editor.moveTo({5, 4});
        const CellGrid shown = *editor.document().shownMap().grid(editor.session().currentLayer());
        QVERIFY(shown.at({4, 4}).holds(starter::dirt));
        QVERIFY(shown.at({5, 4}).holds(starter::grass));
        QEvent leave(QEvent::Leave);
        QCoreApplication::sendEvent(&editor.canvas(), &leave);
        QVERIFY(!editor.document().hasDraft());
        QVERIFY(!editor.document().isModified());
    }

    void sizeAndShapeComeFromKeysAndTheOptionsRow() {
        EditorFixture editor(dirtField());
        for (const char* key : {"]", "]", "]", "["})
            editor.press(key);
        QCOMPARE(editor.control<QSpinBox>("Size").value(), 3);
        editor.clickCell({2, 2});
        QCOMPARE(repainted(editor).count(), 5);
        user::typeInto(editor.control<QSpinBox>("Size"), "5");
        editor.clickButton("Square Brush");
        editor.clickCell({10, 7});
        QCOMPARE(repainted(editor).count(), 5 + 25);
    }

    void shiftClickDrawsALineAndAltPins() {
        // Grass that ran on beneath the dirt would have no border to pin.
        Map map = dirtField();
        map.tileset.editTerrain(starter::dirt)->meeting = Meeting::Apart;
        EditorFixture editor(map);
        editor.clickCell({2, 2});
        editor.clickCell({12, 2}, Qt::ShiftModifier);
        QCOMPARE(repainted(editor), CellSet(CellRect{2, 2, 11, 1}));
        editor.clickCell({5, 3}, Qt::AltModifier);
        QVERIFY(editor.cellAt({5, 3}).isPinned());
        QCOMPARE(editor.cellAt({5, 2}), editor.cellAt({9, 2}).withPin(true));
        editor.clickButton("Paint without Reshaping");
        editor.clickCell({5, 9});
        QVERIFY(editor.cellAt({5, 9}).isPinned());
    }

    void anOutlineKeepsAFillInUnlessItGoesEverywhere() {
        EditorFixture editor(dirtField());
        editor.press("P");
        editor.clickButton("Filled");
        editor.dragCells({{2, 2}, {7, 4}}, Qt::ShiftModifier);
        QCOMPARE(repainted(editor).count(), 20);
        editor.press("F");
        editor.clickCell({4, 4});
        QCOMPARE(repainted(editor), CellSet(CellRect{2, 2, 6, 6}));
        editor.press("Ctrl+Z");
        editor.clickButton("Fill Everywhere");
        editor.press("Shift+E");
        editor.clickCell({4, 4});
        QVERIFY(editor.cellAt({4, 4}).isEmpty() && editor.cellAt({15, 10}).isEmpty());
        QVERIFY(editor.cellAt({2, 2}).holds(starter::grass));
    }

    void mirroringPaintsFourTimes() {
        EditorFixture editor(dirtField());
        editor.clickButton("Mirror Left and Right");
        editor.clickButton("Mirror Top and Bottom");
        editor.clickCell({2, 3});
        QCOMPARE(repainted(editor).count(), 4);
        QVERIFY(editor.cellAt({17, 10}).holds(starter::grass));
    }

    void thePickerTakesATerrainAndHandsBackTheTool() {
        EditorFixture editor(dirtField());
        editor.press("L");
        editor.press("I");
        editor.pressCell({3, 3});
        editor.press("Esc");
        editor.releaseCell({3, 3});
        QCOMPARE(editor.session().currentTerrain(), starter::grass);
        editor.clickCell({3, 3});
        QCOMPARE(editor.session().currentTerrain(), starter::dirt);
        QVERIFY(editor.shell().action("tool.line")->isChecked());
    }

    void clickingTheChosenTerrainAgainPutsTheEraserAway() {
        EditorFixture editor(dirtField());
        editor.press("E");
        auto* list = editor.panel("terrains").findChild<QListView*>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->currentIndex()).center());
        editor.clickCell({3, 3});
        QVERIFY(editor.cellAt({3, 3}).holds(starter::grass));
    }

    void aRightDragCapturesAStampThatKeysTurn() {
        EditorFixture editor(dirtField());
        editor.clickCell({2, 2});
        editor.press("E");
        editor.dragCells({{2, 2}, {4, 2}}, {}, Qt::RightButton);
        QCOMPARE(editor.session().stamp().size, (CellSize{3, 1}));
        editor.press("X");
        editor.clickCell({10, 2});
        QVERIFY(editor.cellAt({11, 2}).holds(starter::grass));
        editor.press("Z");
        editor.clickCell({10, 8});
        QVERIFY(editor.cellAt({10, 9}).holds(starter::grass));
        QCOMPARE(repainted(editor).count(), 3);
        QCOMPARE(countShapes(editor.map()).differing, 0);
    }

    void aHugeFillArrivesAsOneStep() {
        EditorFixture editor(starterMap({2048, 2048}));
        editor.press("F");
        editor.clickCell({1000, 1000});
        QVERIFY(editor.cellAt({0, 0}).holds(starter::grass) &&
                editor.cellAt({2047, 2047}).holds(starter::grass));
        QCOMPARE(editor.document().history().count(), 2);
    }

    void aSaveThatEndsInMidStrokeLeavesTheStrokeAlone() {
        EditorFixture editor(dirtField());
        editor.pressCell({2, 2});
        editor.document().markSaved(editor.document().revision());
        editor.releaseCell({6, 2});
        QCOMPARE(repainted(editor).count(), 5);
    }

    void aGridFileIsPaintedFromTheSelectionsCorner() {
        EditorFixture editor(dirtField());
        QFile grid(editor.path("plan.txt"));
        QVERIFY(grid.open(QIODevice::WriteOnly) && grid.write("#.#\r\n###\r\n") > 0 &&
                grid.flush());
        editor.press("R");
        editor.dragCells({{5, 5}, {6, 9}});
        editor.answerFileChooser(grid.fileName());
        editor.trigger("edit.paintFromFile");
        CellSet expected(CellRect{5, 5, 2, 2});
        expected.remove({6, 5});
        QCOMPARE(repainted(editor), expected);
        QVERIFY(editor.notices().contains("does not fit"));
    }

    void aBlackAndWhiteImageIsPainted() {
        EditorFixture editor(dirtField());
        QImage image(4, 4, QImage::Format_RGB32);
        image.fill(Qt::white);
        image.setPixelColor(2, 1, Qt::black);
        QVERIFY(image.save(editor.path("plan.png")));
        editor.answerFileChooser(editor.path("plan.png"));
        editor.trigger("edit.paintFromFile");
        QCOMPARE(repainted(editor), CellSet(CellPos{2, 1}));
    }
};

TW_REGISTER_TEST(PaintingGuiTest)

} // namespace tilewright

#include "painting_gui_test.moc"
