#include "core/art/sheet_image.h"
#include "core/io/files.h"
#include "core/starter/starter_art.h"
#include "tests/gui/import/import_steps.h"
#include "tests/support/aseprite_file.h"
#include "tests/support/image_difference.h"
#include "tests/support/pack_art.h"

namespace tilewright {

class ForeignArtTest : public QObject {
    Q_OBJECT

private slots:
    void anAsepriteFileIsDroppedAnimatedAndFollowedLive() {
        EditorFixture editor(Map::blank({8, 8}));
        const QImage sand = starterSheet(starter::sand, "xp");
        const QImage water = starterSheet(starter::water, "xp");
        const QString file = editor.path("shore.aseprite");
        TW_VERIFY_OK(writeFile(file, AsepriteFile::ofFrames({sand, water}, {200, 200})));
        editor.dropFiles({file});
        pressEnterIn(editor, openImportDialog());
        const auto shown = [&](int frame) {
            return editor.session().atlas()->terrain({})->shapes[0].variants[0].frames.value(frame);
        };
        QCOMPARE(editor.map().tileset.terrains[0].frameMilliseconds, 200);
        QCOMPARE(imageDifference(shown(1), water.copy(32, 64, 32, 32)), "");
        TW_VERIFY_OK(writeFile(file, AsepriteFile::ofFrames({water, sand}, {200, 200})));
        QTRY_COMPARE(imageDifference(shown(1), sand.copy(32, 64, 32, 32)), "");
        TW_VERIFY_OK(writeFile(file, AsepriteFile::ofFrames({water, sand, water}, {50, 50, 100})));
        QTRY_COMPARE(editor.map().tileset.terrains[0].frameOrder, (QList{0, 1, 2, 2}));
        QCOMPARE(imageDifference(shown(2), water.copy(32, 64, 32, 32)), "");

        editor.answerFileChooser(file);
        editor.trigger("layer.addImage");
        QCOMPARE(imageDifference(
                     editor.session().atlas()->layerImage(editor.session().currentLayer()), water),
                 "");
    }

    void aGodotTilesetIsDropped() {
        EditorFixture editor(Map::blank({8, 8}));
        savedSheet(editor, "sheet.png", propPicture({0, 0, 3, 4}));
        QVERIFY(
            QFile::copy(sourcePath("tests/data/samples/world.tres"), editor.path("world.tres")));
        editor.dropFiles({editor.path("world.tres")});
        QCOMPARE(editor.map().tileset.terrains[0].name, "Grass");
        QCOMPARE(editor.map().tileset.stamps.size(), 2);
        QVERIFY(editor.notices().contains("y_sort_origin"));
        editor.clickCell({2, 2});
        QVERIFY(editor.cellAt({2, 2}).isTile());
    }
};

TW_REGISTER_TEST(ForeignArtTest)

} // namespace tilewright

#include "foreign_art_test.moc"
