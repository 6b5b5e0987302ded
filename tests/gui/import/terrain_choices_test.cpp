#include "core/art/sheet_image.h"
#include "core/starter/starter_art.h"
#include "tests/gui/import/import_steps.h"
#include "tests/support/pack_art.h"

namespace tilewright {

class TerrainChoicesTest : public QObject {
    Q_OBJECT

private slots:
    void aCornerSetBringsItsGroundOrGoesOnCellsAndApart() {
        EditorFixture editor(Map::blank({8, 8}));
        QImage sheet = blankImage({160, 96});
        sheet.fill(0xff2050c0);
        QPainter(&sheet).drawImage(0, 0, starterSheet(starter::sand, "nine_inner_5x3"));
        ImportDialog& first = dropSheet(editor, "isle.png", sheet);
        QVERIFY(user::control<QCheckBox>(first, "Add its ground").isVisible());
        QTest::keyClick(&user::control<QCheckBox>(first, "Add its ground"), Qt::Key_Space);
        pressEnterIn(editor, first);
        QCOMPARE(editor.map().tileset.terrains.size(), 2);
        QCOMPARE(editor.map().tileset.terrains[0].name, "isle ground");
        QVERIFY(placeOf(editor.map().tileset.terrains[1]) == ArtPlace::Corners);
        QVERIFY(editor.map().tileset.terrains[1].meeting == Meeting::Ground);
        editor.trigger("edit.undo");

        ImportDialog& dialog = dropSheet(editor, "isle.png", sheet);
        const auto& pad = user::control<ScratchPad>(dialog, "Scratch pad");
        const QImage onCorners = pad.sample()->render();
        user::choose(user::control<QComboBox>(dialog, "Drawn on"), "On cells");
        QVERIFY(pad.sample()->render() != onCorners);
        QTest::keyClick(&user::control<QCheckBox>(dialog, "Meet other terrains"), Qt::Key_Space);
        pressEnterIn(editor, dialog);
        const QList<Terrain>& terrains = editor.map().tileset.terrains;
        QCOMPARE(terrains.size(), 1);
        QVERIFY(placeOf(terrains[0]) == ArtPlace::Cells && terrains[0].meeting == Meeting::Apart);
    }

    void choicesShowOnlyWhereTheyApply() {
        EditorFixture editor(Map::blank({8, 8}));
        const auto shown = [&](const QImage& sheet) {
            ImportDialog& dialog = dropSheet(editor, "a.png", sheet);
            QStringList names{"Drawn on", "Add its ground", "Meet other terrains"};
            names.removeIf([&](const QString& name) {
                return !user::control<QWidget>(dialog, name).isVisible();
            });
            dialog.reject();
            return names;
        };
        QCOMPARE(shown(starterSheet(starter::sand, "xp")), {"Meet other terrains"});
        QCOMPARE(shown(starterSheet(starter::sand, "nine_inner_5x3")),
                 (QStringList{"Drawn on", "Meet other terrains"}));
        QCOMPARE(shown(propPicture({0, 4, 4, 2})), {});
    }
};

TW_REGISTER_TEST(TerrainChoicesTest)

} // namespace tilewright

#include "terrain_choices_test.moc"
