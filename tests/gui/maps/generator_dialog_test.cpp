#include "core/generate/generator.h"
#include "core/look/layer_usage.h"
#include "core/starter/starter_art.h"
#include "core/terrain/resolver.h"
#include "tests/gui/support/editor_fixture.h"

#include <QSlider>
#include <QSpinBox>

namespace tilewright {
namespace {

CellSet wallCellsOf(const Map& map) {
    CellSet walls;
    map.grid(map.layers[0].id)->forEachFilledCell([&](CellPos pos, Cell cell) {
        if (cell.holds(starter::wall))
            walls.add(pos);
    });
    return walls;
}

void choosePattern(QDialog& dialog, const QString& name) {
    user::choose(user::control<QComboBox>(dialog, "Pattern"), name);
}

} // namespace

class GeneratorDialogTest : public QObject {
    Q_OBJECT

private slots:
    void previewFollowsEachControlAndEscapeLeavesNoTrace() {
        EditorFixture editor(starterMap({40, 30}));
        editor.answerDialog([&](QDialog& dialog) {
            Map before = editor.map();
            const auto previewChanged = [&] {
                editor.waitForJobs();
                return std::exchange(before, editor.document().shownMap()) != before;
            };
            QVERIFY(previewChanged());
            choosePattern(dialog, "Caves");
            QVERIFY(previewChanged());
            QTest::keyClick(&user::control<QSlider>(dialog, "Density"), Qt::Key_PageUp);
            QVERIFY(previewChanged());
            QTest::keyClick(&user::control<QSlider>(dialog, "Size"), Qt::Key_End);
            QVERIFY(previewChanged());
            user::choose(user::control<QComboBox>(dialog, "Floor"), "Sand");
            QVERIFY(previewChanged());
            user::clickButton(dialog, "Another seed");
            QVERIFY(previewChanged());
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        editor.press("Ctrl+Shift+G");
        QVERIFY(editor.document().shownMap() == starterMap({40, 30}));
        QVERIFY(!editor.document().canUndo());
    }

    void aLandscapeTakesOneClickAndOneLayer() {
        EditorFixture editor(starterMap({40, 30}));
        editor.trigger("map.landscape");
        QCOMPARE(editor.map().layers.size(), 1);
        QCOMPARE(countShapes(editor.map()).terrainCells, 40 * 30);
        QCOMPARE(usageOf(editor.map().layers).terrains.count(), 4U);
        editor.press("Ctrl+Z");
        QVERIFY(editor.map() == starterMap({40, 30}));

        editor.document().edit({}, [](Map& map) { map.tileset.terrains.resize(1); });
        editor.trigger("map.landscape");
        QVERIFY(editor.notices().contains("at least two"));
    }

    void aDungeonFillsTheSelectionInOneStep() {
        EditorFixture editor(starterMap({40, 30}));
        editor.press("R");
        editor.dragCells({{3, 2}, {18, 14}});
        editor.answerDialog([&](QDialog& dialog) {
            choosePattern(dialog, "Dungeon");
            user::typeInto(user::control<QSpinBox>(dialog, "Seed"), "77");
            user::clickButton(dialog, "Generate");
            editor.waitForJobs();
        });
        editor.trigger("map.generate");
        const CellSet area(CellRect::spanning({3, 2}, {18, 14}));
        GeneratorSettings settings = infoOf(GeneratorKind::Dungeon).usualSettings();
        settings.seed = 77;
        Task task;
        QCOMPARE(wallCellsOf(editor.map()), generate(area, settings, task).value());
        QCOMPARE(countShapes(editor.map()).terrainCells, area.count());
        editor.press("Ctrl+Z");
        QVERIFY(editor.map() == starterMap({40, 30}));

        editor.answerDialog([](QDialog& dialog) {
            QCOMPARE(user::control<QComboBox>(dialog, "Pattern").currentText(), "Dungeon");
            QCOMPARE(user::control<QSpinBox>(dialog, "Seed").value(), 77);
        });
        editor.trigger("map.generate");
    }

    void islandsCanGetALayerForEachHeight() {
        EditorFixture editor(starterMap({40, 30}));
        editor.answerDialog([&](QDialog& dialog) {
            user::choose(user::control<QComboBox>(dialog, "Peaks"), "None");
            user::clickButton(dialog, "A layer for each height");
            user::clickButton(dialog, "Generate");
            editor.waitForJobs();
        });
        editor.trigger("map.generate");
        QCOMPARE(editor.map().layers.size(), 3);
        QCOMPARE(editor.map().layers[1].name, "Sand");
        QCOMPARE(editor.map().layers[2].name, "Grass");
        QVERIFY(editor.cellAt({0, 0}).holds(starter::water));
    }

    void closingDuringWorkOnALargeMapDropsIt() {
        EditorFixture editor(starterMap({8000, 8000}));
        editor.answerDialog([](QDialog& dialog) {
            choosePattern(dialog, "Maze");
            user::clickButton(dialog, "Generate");
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        editor.trigger("map.generate");
        QVERIFY(!editor.document().hasDraft());
        QVERIFY(!editor.document().canUndo());
        QCOMPARE(editor.notices(), "");
    }

    void aLockedLayerSaysWhyNot() {
        Map map = starterMap({9, 9});
        map.layers[0].locked = true;
        EditorFixture editor(map);
        editor.trigger("map.generate");
        QVERIFY(editor.notices().contains("locked"));
    }
};

TW_REGISTER_TEST(GeneratorDialogTest)

} // namespace tilewright

#include "generator_dialog_test.moc"
