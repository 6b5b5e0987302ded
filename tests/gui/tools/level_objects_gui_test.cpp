#include "app/state/canvas_questions.h"
#include "core/edit/objects/point_values.h"
#include "tests/gui/tools/object_editor.h"

#include <QLineEdit>
#include <QTreeView>

namespace tilewright {

class LevelObjectsGuiTest : public QObject {
    Q_OBJECT

    static Map mapWith(const QList<MapObject>& others) {
        Map map = mapWithCrate();
        map.layers[1].as<ObjectLayer>()->objects += others;
        return map;
    }
    static bool showsColour(ObjectEditor& editor, QPointF point, QRgb colour) {
        const QImage seen =
            editor.canvas().grab(QRect(editor.pixel(point) - QPoint(2, 2), QSize(5, 5))).toImage();
        const auto* pixels = reinterpret_cast<const QRgb*>(seen.constBits());
        return std::any_of(pixels, pixels + 25, [&](QRgb pixel) {
            return qAbs(qRed(pixel) - qRed(colour)) + qAbs(qGreen(pixel) - qGreen(colour)) +
                       qAbs(qBlue(pixel) - qBlue(colour)) <
                   220;
        });
    }

private slots:
    void theHandleRotatesAboutTheMiddleAndShiftSnaps() {
        ObjectEditor editor;
        editor.press("V");
        editor.clickPixel({360, 90});
        const QPointF handle(368, 64 - 36 / editor.session().viewport().zoom());
        editor.dragPixels(handle, {568, 110}, Qt::ShiftModifier);
        QCOMPARE(editor.objects()[0].rotation, 90);
        QCOMPARE(editor.objects()[0].bounds(), QRectF(336, 48, 64, 96));
        editor.press("Ctrl+Z");
        editor.dragPixels(handle, {168, 82});
        QCOMPARE(editor.objects()[0].rotation, -86);
    }

    void textIsTypedInPlaceAsOneStep() {
        ObjectEditor editor;
        editor.press("Shift+T");
        editor.clickCell({2, 8});
        editor.type("Beware of the dog");
        editor.press("Shift+Return");
        editor.type("Inn");
        editor.press("Return");
        const MapObject sign = editor.objects().last();
        QCOMPARE(sign.text, "Beware of the dog\nInn");
        QVERIFY(sign.size.width() > 96 && sign.size.height() > 32);
        QCOMPARE(editor.document().history().count(), 3);

        editor.press("V");
        editor.doubleClickPixel(sign.bounds().center());
        editor.type("Shop");
        editor.clickCell({15, 12});
        QCOMPARE(editor.objects().last().text, "Shop");
        editor.press("Return");
        editor.press("Del");
        editor.press("Esc");
        QCOMPARE(editor.objects().size(), 1);
        editor.press("Ctrl+Z");
        QCOMPARE(editor.objects().last().text, "Shop");
    }

    void objectsAreAlignedAndSpreadEvenly() {
        ObjectEditor editor(mapWith({{.id = ObjectId{8}, .position = {20, 300}},
                                     {.id = ObjectId{9},
                                      .shape = ObjectShape::Ellipse,
                                      .position = {40, 200},
                                      .size = {100, 50}}}));
        QVERIFY(!editor.isEnabled("object.alignLeft"));
        editor.press("Ctrl+A");
        editor.trigger("object.distributeHorizontally");
        QCOMPARE(editor.objects()[2].position, QPointF(120, 200));
        const Map spread = editor.map();
        for (const auto& [side, position] :
             QList<std::pair<QString, QPointF>>{{"Left", {20, 200}},
                                                {"Center", {168, 200}},
                                                {"Right", {316, 200}},
                                                {"Top", {120, 64}},
                                                {"Middle", {120, 157}},
                                                {"Bottom", {120, 250}}}) {
            editor.trigger("object.align" + side);
            QCOMPARE(editor.objects()[2].position, position);
            editor.press("Ctrl+Z");
            QCOMPARE(editor.map(), spread);
        }
    }

    void theListFindsAnObjectAndGoesToIt() {
        Map map = mapWith(
            {{.id = ObjectId{8}, .name = "Cellar", .className = "Door", .position = {5000, 4000}},
             {.id = ObjectId{9}, .name = "Attic", .className = "Door"}});
        map.size = {200, 200};
        ObjectEditor editor(map);
        editor.session().setCurrentLayer(map.layers[0].id);
        editor.press("Ctrl+0");
        editor.press("Ctrl+F");
        auto& list = user::control<QTreeView>(editor.panel("objectList"), "Objects");
        QCOMPARE(list.model()->rowCount(), 3);
        editor.type("door cell");
        QCOMPARE(list.model()->rowCount(), 1);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualRect(list.model()->index(0, 0)).center());
        QCOMPARE(editor.session().currentLayer(), thingsLayer);
        QCOMPARE(editor.session().selectedObjects(), ObjectIds{ObjectId{8}});
        QCOMPARE(editor.session().viewport().centre(), QPointF(5000, 4000));
        editor.press("Del");
        QCOMPARE(list.model()->rowCount(), 0);
        editor.control<QLineEdit>("Search objects").clear();
        editor.session().setSelectedObjects({ObjectId{9}});
        QCOMPARE(list.selectionModel()->selectedRows().value(0).data(), "Attic");
    }

    void aTypeIsPlacedByItsPivotWithinItsLimit() {
        Map map = starterMap({20, 14});
        const MapObject model{.shape = ObjectShape::Capsule, .size = {20, 40}, .anchor = {0.5, 1}};
        map.tileset.classes = {{.name = "Player", .object = ObjectType{model, 1}}};
        EditorFixture editor(map);
        editor.session().setObjectType("Player");
        editor.clickCell({2, 3});
        editor.clickCell({5, 6});
        const QList<MapObject> placed = objectsOn(editor.map(), editor.session().currentLayer());
        QCOMPARE(placed.size(), 1);
        QCOMPARE(placed[0].className, "Player");
        QCOMPARE(placed[0].bounds(), QRectF(166, 184, 20, 40));
    }

    void aPickedReferenceIsAnArrowInItsTypesColour() {
        constexpr QRgb magenta = 0xffff00ff;
        Map map = mapWith({{.id = ObjectId{8}, .className = "Door", .position = {80, 300}},
                           {.id = ObjectId{9}, .className = "Key", .position = {400, 300}}});
        map.tileset.classes = {{.name = "Door", .color = magenta}};
        ObjectEditor editor(map);
        pickReference(editor.session(), editor.shell().project(), {"Key"}, [&](ObjectRef key) {
            map.layers[1].as<ObjectLayer>()->objects[1].properties = {{"key", {key}}};
            editor.document().commit("Pick", map);
        });
        editor.clickPixel({360, 90});
        QVERIFY(editor.session().mode() && !showsColour(editor, {240, 300}, magenta));
        editor.clickPixel({400, 300});
        QVERIFY(!editor.session().mode() && showsColour(editor, {240, 300}, magenta));
        editor.trigger("view.references");
        QVERIFY(!showsColour(editor, {240, 300}, magenta));

        pickPoint(editor.session(), [](QPointF) { QFAIL("It was cancelled"); });
        editor.press("Esc");
        QVERIFY(!editor.session().mode());
    }

    void aPathIsDrawnAndThenEditedByItsPoints() {
        ObjectEditor editor;
        editor.press("V");
        editor.clickPixel({360, 90});
        drawPath(editor.session(), {}, [&](const QList<QPointF>& points) {
            ValueList items;
            for (const QPointF point : points)
                items.append({point});
            editor.document().edit("Draw", [&](Map& map) {
                map.layers[1].as<ObjectLayer>()->objects[0].properties = {{"path", {items}}};
            });
        });
        for (const CellPos cell : {CellPos{11, 8}, CellPos{1, 1}})
            editor.clickCell(cell);
        editor.press("Backspace");
        editor.doubleClickPixel({80, 270});
        const auto path = [&] { return pointRunsOf({}, editor.objects()[0]).value(0).points; };
        QCOMPARE(path(), QPolygonF(QList<QPointF>{{368, 272}, {80, 272}}));

        editor.dragPixels({80, 272}, {80, 336});
        editor.doubleClickPixel({224, 304});
        QCOMPARE(path().size(), 3);
        editor.doubleClickPixel({368, 272});
        editor.dragPixels({360, 90}, {392, 90});
        QCOMPARE(path().last(), QPointF(112, 336));
        const QPolygonF moved = path();
        editor.dragPixels({352, 64}, {290, 30});
        editor.dragPixels({392, 90}, {392, 122}, Qt::AltModifier);
        QCOMPARE(editor.objects()[0].position, QPointF(288, 64));
        QCOMPARE(path(), moved);
        QCOMPARE(moved.size(), 2);
    }
};

TW_REGISTER_TEST(LevelObjectsGuiTest)

} // namespace tilewright

#include "level_objects_gui_test.moc"
