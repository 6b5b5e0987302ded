#include "tests/gui/tools/object_editor.h"

namespace tilewright {

class ObjectsGuiTest : public QObject {
    Q_OBJECT

private slots:
    void eachShapeIsPlacedOnTheGridAndSelected() {
        const QList<std::tuple<QString, ObjectShape, QRectF>> cases{
            {"N", ObjectShape::Point, {176, 144, 0, 0}},
            {"U", ObjectShape::Rectangle, {64, 96, 128, 64}},
            {"C", ObjectShape::Ellipse, {64, 96, 128, 64}},
            {"Shift+C", ObjectShape::Capsule, {64, 96, 128, 64}},
            {"T", ObjectShape::Tile, {160, 128, 32, 32}}};
        ObjectEditor editor;
        for (const auto& [key, shape, bounds] : cases) {
            editor.press(key);
            editor.dragCells({{2, 3}, {5, 4}});
            const MapObject placed = editor.objects().last();
            QCOMPARE(placed.shape, shape);
            QCOMPARE(placed.bounds(), bounds);
            QCOMPARE(editor.session().selectedObjects(), ObjectIds{placed.id});
        }
        QCOMPARE(editor.document().history().count(), 6);
    }

    void escapeAbandonsEveryGesture() {
        ObjectEditor editor;
        for (const char* key : {"N", "U", "C", "T", "G", "Shift+C", "Shift+T", "V"}) {
            editor.press(key);
            editor.pressCell({11, 2});
            editor.moveTo({15, 9});
            editor.press("Esc");
            editor.releaseCell({15, 9});
            editor.clickCell({15, 9}, {}, Qt::MiddleButton);
            editor.press("Return");
            QCOMPARE(editor.map(), mapWithCrate());
        }
    }

    void aLockedLayerSaysSo() {
        Map map = mapWithCrate();
        map.layers[1].locked = true;
        ObjectEditor editor(map);
        for (const char* key : {"N", "U", "C", "T", "G", "Shift+C", "Shift+T", "V"}) {
            editor.shell().withdrawNotice("tool.refusal");
            editor.press(key);
            editor.dragCells({{11, 2}, {15, 9}});
            QVERIFY2(editor.notices().contains("is locked"), key);
        }
        editor.press("Del");
        QCOMPARE(editor.document().shownMap(), map);
    }

    void toolsGoToALayerOfTheirKindOrSayThereIsNone() {
        ObjectEditor editor;
        editor.session().setCurrentLayer(editor.map().layers[0].id);
        editor.press("N");
        QCOMPARE(editor.session().currentLayer(), thingsLayer);
        editor.press("B");
        QCOMPARE(editor.session().currentLayer(), editor.map().layers[0].id);
        editor.open(starterMap({9, 9}));
        editor.press("N");
        editor.clickCell({2, 2});
        QVERIFY(editor.notices().contains("cannot hold objects"));
        editor.clickButton("Add Object Layer");
        editor.clickCell({2, 2});
        QCOMPARE(objectsOn(editor.map(), editor.session().currentLayer()).size(), 1);
        editor.session().setCurrentTerrain(starter::sand);
        editor.clickCell({4, 4});
        QVERIFY(editor.cellAt({4, 4}).holds(starter::sand));
    }

    void movingSnapsUnlessCtrlIsHeld() {
        ObjectEditor editor;
        editor.press("V");
        editor.dragPixels({360, 90}, {290, 130});
        QCOMPARE(editor.objects()[0].position, QPointF(256, 96));
        editor.dragPixels({300, 120}, {310, 120}, Qt::ControlModifier);
        QVERIFY(qAbs(editor.objects()[0].position.x() - 266) <= 1);
        editor.press("Up");
        QCOMPARE(editor.objects()[0].position.y(), 95);
    }

    void handlesResize() {
        ObjectEditor editor;
        editor.press("V");
        editor.clickPixel({360, 90});
        editor.dragPixels({320, 64}, {250, 30});
        QCOMPARE(editor.objects()[0].bounds(), QRectF(256, 32, 160, 96));
        editor.dragPixels({416, 80}, {480, 200});
        QCOMPARE(editor.objects()[0].bounds(), QRectF(256, 32, 224, 96));
    }

    void polygonsAreDrawnAndTheirCornersEdited() {
        ObjectEditor editor;
        editor.press("G");
        for (const QPointF corner :
             {QPointF(64, 64), QPointF(192, 64), QPointF(192, 192), QPointF(64, 64)})
            editor.clickPixel(corner);
        QCOMPARE(editor.objects().last().shape, ObjectShape::Polygon);
        editor.press("V");
        editor.doubleClickPixel({192, 128});
        editor.dragPixels({192, 128}, {256, 128});
        editor.doubleClickPixel({192, 64});
        QCOMPARE(editor.objects().last().points, QPolygonF({{0, 0}, {192, 64}, {128, 128}}));

        editor.press("G");
        editor.clickPixel({64, 320});
        editor.doubleClickPixel({160, 320});
        QCOMPARE(editor.objects().last().shape, ObjectShape::Polyline);
        QCOMPARE(editor.objects().last().points.size(), 2);
    }

    void duplicateBoxSelectCopyAndDelete() {
        ObjectEditor editor;
        editor.press("V");
        editor.clickPixel({360, 90});
        editor.press("Ctrl+D");
        QCOMPARE(editor.objects().last().position, QPointF(352, 96));
        editor.dragCells({{8, 0}, {16, 8}});
        QCOMPARE(editor.session().selectedObjects().size(), 2);
        editor.press("Ctrl+C");
        editor.press("Ctrl+V");
        editor.clickCell({3, 9});
        QCOMPARE(editor.objects().size(), 4);
        QCOMPARE(editor.objects()[2].position, QPointF(64, 256));
        editor.press("Del");
        QCOMPARE(editor.objects().size(), 2);
        QCOMPARE(editor.objects()[0].id, crate);
    }
};

TW_REGISTER_TEST(ObjectsGuiTest)

} // namespace tilewright

#include "objects_gui_test.moc"
