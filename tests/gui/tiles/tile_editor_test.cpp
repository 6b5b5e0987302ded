#include "app/play/play_mode.h"
#include "app/tiles/tile_editor.h"
#include "core/collision/collision_edits.h"
#include "core/collision/polygons.h"
#include "core/formats/registry.h"
#include "core/starter/starter_art.h"
#include "tests/gui/support/editor_fixture.h"
#include "tests/support/side_on_samples.h"

namespace tilewright {

class TileEditorTest : public QObject {
    Q_OBJECT

    static constexpr Cell crate = Cell::ofTile({{}, {7, 0}});

    static Map level() {
        return sideOnMap({"........", "........", "..==....", "...../##", "########"});
    }
    static TileEditor& opened(EditorFixture& editor, Cell tile,
                              const QString& action = "tile.edit") {
        editor.session().setStamp(Stamp::of(tile));
        editor.trigger(action);
        QCoreApplication::processEvents();
        return *editor.window().findChild<TileEditor*>();
    }
    static Collision shapesOf(EditorFixture& editor, Cell tile) {
        return editableCollisionOf(tile, editor.map().tileset, *editor.session().atlas());
    }
    static QPoint pointOf(const ShapeCanvas& canvas, QPointF pixel) {
        return canvas.artToWidget().map(pixel).toPoint();
    }
    static void clickPlace(PictureTable& table, QPoint place,
                           Qt::KeyboardModifiers modifiers = {}) {
        QTest::mouseClick(table.viewport(), Qt::LeftButton, modifiers,
                          table.visualRect(table.model()->index(place.y(), place.x())).center());
    }
    static void chooseFromMenu(TileEditor& dialog, int entry) {
        user::clickButton(dialog, "Physics Layers");
        auto* menu = user::control<QToolButton>(dialog, "Physics Layers").findChild<QMenu*>();
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(menu->actions().at(entry)).center());
    }

private slots:
    void boxesAreDrawnMovedResizedAndRemoved() {
        EditorFixture editor(level());
        TileEditor& dialog = opened(editor, crate);
        ShapeCanvas& canvas = *dialog.findChild<ShapeCanvas*>();
        const auto box = [&] { return shapesOf(editor, crate).value(0).outline.bounds(); };
        user::drag(canvas, {pointOf(canvas, {4.2, 8}), pointOf(canvas, {20, 23.8})});
        QCOMPARE(box(), QRectF(4, 8, 16, 16));
        user::drag(canvas, {pointOf(canvas, {10, 14}), pointOf(canvas, {12, 17})});
        QCOMPARE(box(), QRectF(6, 11, 16, 16));
        user::choose(user::control<QComboBox>(dialog, "Snap"), "Snap to 8 px");
        user::drag(canvas, {pointOf(canvas, {22, 27}), pointOf(canvas, {30, 30})});
        QCOMPARE(box(), QRectF(6, 11, 26, 21));
        QCOMPARE(editor.document().history().count(), 4);
        user::drag(canvas, {pointOf(canvas, {6, 11}), pointOf(canvas, {1, 1})});
        QVERIFY(editor.map().tileset.sheets[0].tiles[crate.tile().pos] == TileData{.solid = true});
        QTest::keyClick(&canvas, Qt::Key_Delete);
        QCOMPARE(editor.map().tileset, level().tileset);
        editor.trigger("edit.undo");
        QCOMPARE(box(), QRectF(0, 0, 32, 32));
    }

    void polygonsGainAndLosePoints() {
        EditorFixture editor(level());
        TileEditor& dialog = opened(editor, crate);
        ShapeCanvas& canvas = *dialog.findChild<ShapeCanvas*>();
        const auto corners = [&] { return shapesOf(editor, crate).value(0).outline.points; };
        user::clickButton(dialog, "Polygon");
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, pointOf(canvas, {9, 9}));
        QTest::keyClick(&canvas, Qt::Key_Escape);
        QVERIFY(dialog.isVisible());
        for (const QPointF corner : QPolygonF({{0, 32}, {32, 0}, {32, 32}, {0, 32}}))
            QTest::mouseClick(&canvas, Qt::LeftButton, {}, pointOf(canvas, corner));
        QCOMPARE(corners(), QPolygonF({{0, 32}, {32, 0}, {32, 32}}));
        QTest::mouseDClick(&canvas, Qt::LeftButton, {}, pointOf(canvas, {16, 16}));
        user::drag(canvas, {pointOf(canvas, {16, 16}), pointOf(canvas, {10, 10})});
        QTest::keyClick(&canvas, Qt::Key_Left);
        QTest::mouseClick(&canvas, Qt::RightButton, {}, pointOf(canvas, {32, 0}));
        QCOMPARE(corners(), QPolygonF({{0, 32}, {9, 10}, {32, 32}}));
    }

    void shapesHaveFieldsAndPhysicsLayersAndAreSaved() {
        EditorFixture editor(level());
        const Cell slope = sideOnTile('/');
        TileEditor& dialog = opened(editor, slope);
        user::control<QCheckBox>(dialog, "One-way").setFocus();
        QTest::keyClick(&user::control<QCheckBox>(dialog, "One-way"), Qt::Key_Space);
        user::typeInto(user::control<QLineEdit>(dialog, "Name"), "ramp");
        for (const char* name : {"ice", "glass"}) {
            editor.answerDialog([name](QDialog& asking) {
                user::typeInto(user::control<QLineEdit>(asking, "Name"), name);
                user::clickButton(asking, "OK");
            });
            chooseFromMenu(dialog, editor.map().tileset.physicsLayers.isEmpty() ? 0 : 1);
            QCOMPARE(editor.map().tileset.physicsLayers, QStringList{name});
            QCOMPARE(shapesOf(editor, slope)[0].physicsLayer, name);
        }
        QVERIFY(shapesOf(editor, slope)[0].oneWay);
        QCOMPARE(shapesOf(editor, slope)[0].outline.name, "ramp");
        Task task;
        TW_VERIFY_OK(writeMap(editor.map(), editor.path("a.twmap"), task));
        QCOMPARE(readMap(editor.path("a.twmap"), task).value().tileset, editor.map().tileset);
        chooseFromMenu(dialog, 2);
        QCOMPARE(shapesOf(editor, slope)[0].physicsLayer, QString());
    }

    void tilesAreTracedAndPastedSeveralAtOnce() {
        EditorFixture editor(level());
        TileEditor& dialog = opened(editor, sideOnTile('='));
        auto& table = user::control<PictureTable>(dialog, "Tiles");
        user::clickButton(dialog, "Copy this tile's shapes");
        clickPlace(table, {2, 0});
        clickPlace(table, {3, 0}, Qt::ShiftModifier);
        user::clickButton(dialog, "Trace");
        editor.waitForJobs();
        const Cell upper = Cell::ofTile({{}, {3, 0}});
        QCOMPARE(signedArea(polygonOf(shapesOf(editor, upper).value(0).outline)), 768.0);
        user::clickButton(dialog, "Paste onto the selected tiles");
        QCOMPARE(shapesOf(editor, upper), shapesOf(editor, sideOnTile('=')));
        user::clickButton(dialog, "Clear the selected tiles");
        QCOMPARE(editor.map().tileset, level().tileset);
    }

    void oneClickTracesATerrain() {
        EditorFixture editor(starterMap({8, 8}));
        TileEditor& dialog = opened(editor, Cell::ofTerrain(starter::water));
        user::choose(user::control<QComboBox>(dialog, "How to trace"), "By an inset");
        user::typeInto(user::control<QSpinBox>(dialog, "Inset"), "6");
        user::clickButton(dialog, "Trace All Shapes");
        editor.waitForJobs();
        QCOMPARE(editor.map().tileset.terrain(starter::water)->collision.size(), 48);
        QCOMPARE(shapesOf(editor, Cell::ofTerrain(starter::water, 46))[0].outline.bounds(),
                 QRectF(6, 6, 20, 20));
        QCOMPARE(editor.document().history().count(), 2);
        editor.open(Map::blank({4, 4}));
        QVERIFY(!dialog.isVisible());
    }

    void framesAreAddedTimedAndReordered() {
        EditorFixture editor(level());
        TileEditor& dialog = opened(editor, Cell::ofTile({{}, {4, 1}}), "tile.animate");
        const auto frames = [&] {
            return editor.map().tileset.sheets[0].tiles.value({4, 1}).animation;
        };
        clickPlace(user::control<PictureTable>(dialog, "Pictures to add"), {6, 1},
                   Qt::ShiftModifier);
        user::clickButton(dialog, "Add as Frames");
        auto& list = user::control<QListWidget>(dialog, "Frames");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualItemRect(list.item(2)).center());
        user::typeInto(user::control<QSpinBox>(dialog, "Duration"), "250");
        user::clickButton(dialog, "Play Earlier");
        QCOMPARE(frames(), QList<TileFrame>({{{4, 1}, 100}, {{6, 1}, 250}, {{5, 1}, 100}}));
        user::clickButton(dialog, "Remove Frames");
        QCOMPARE(frames(), QList<TileFrame>({{{4, 1}, 100}, {{5, 1}, 100}}));

        editor.open(starterMap({4, 4}));
        opened(editor, Cell::ofTerrain(starter::water), "tile.animate");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualItemRect(list.item(0)).center());
        user::clickButton(dialog, "Play Later");
        QCOMPARE(editor.map().tileset.terrain(starter::water)->frameOrder, QList({1, 0, 2, 3}));
    }

    void theOverlayFollowsPainting() {
        EditorFixture editor(level());
        const auto colorAt = [&](CellPos cell) {
            return editor.canvas().grab().toImage().pixelColor(editor.pointOf(cell));
        };
        const QColor empty = colorAt({1, 1});
        const QColor bare = colorAt({1, 4});
        editor.press("Shift+F5");
        QVERIFY(colorAt({1, 4}).red() > bare.red() + 15);
        QCOMPARE(colorAt({1, 1}), empty);
        editor.clickCell({1, 1});
        editor.moveTo({6, 0});
        const QColor marked = colorAt({1, 1});
        editor.press("Shift+F5");
        QVERIFY(marked.red() > colorAt({1, 1}).red() + 15);
    }

    void tryItWalksUpTheSlopeAndLeavesNoTrace() {
        EditorFixture editor(level());
        const double zoom = editor.session().viewport().zoom();
        editor.moveTo({3, 3});
        editor.press("F5");
        const Walker& walker = qobject_cast<PlayMode*>(editor.session().mode())->walker();
        QTest::keyPress(&editor.canvas(), Qt::Key_D);
        QTRY_COMPARE(walker.feet(), QPointF(248, 96));
        QTest::keyRelease(&editor.canvas(), Qt::Key_D);
        editor.press("V");
        QCOMPARE(walker.perspective(), Perspective::TopDown);
        editor.clickCell({1, 1});
        QCOMPARE(editor.map().cellAt(walker.feet()), (CellPos{1, 1}));
        editor.press("Esc");
        QVERIFY(!editor.session().mode());
        QCOMPARE(editor.session().viewport().zoom(), zoom);
        QVERIFY(!editor.document().canUndo());
    }

    void theExportDialogKeepsTheChoiceToMerge() {
        EditorFixture editor(level());
        editor.answerDialog([&](QDialog& dialog) {
            user::typeInto(user::control<QLineEdit>(dialog, "File"), editor.path("level.tmx"));
            QTest::keyClick(&user::control<QCheckBox>(dialog, "Merge collision into outlines"),
                            Qt::Key_Space);
            user::clickButton(dialog, "Export");
        });
        editor.press("Ctrl+Shift+E");
        QVERIFY(editor.map().exports.value(0).options.mergedCollision);
    }
};

TW_REGISTER_TEST(TileEditorTest)

} // namespace tilewright

#include "tile_editor_test.moc"
