#include "core/look/rules/rule_engine.h"
#include "tests/core/look/rule_samples.h"
#include "tests/gui/support/editor_fixture.h"

namespace tilewright {

class RuleResultsTest : public QObject {
    Q_OBJECT

    static QRgb colourAt(EditorFixture& editor, CellPos cell) {
        editor.moveTo({19, 14});
        editor.waitForJobs();
        return editor.canvas().grab().toImage().pixel(editor.pointOf(cell));
    }

private slots:
    void resultsAreErasedOverriddenAndRestored() {
        RuleSample sample({20, 15});
        sample.add(RuleSample::ruleOn(RuleSample::wall, 5));
        EditorFixture editor(sample.map);
        const auto results = [&] {
            return RuleEngine(editor.map(), sample.ruled).tilesIn(editor.map().bounds()).size();
        };
        const auto paintWalls = [&](TerrainId terrain) {
            editor.session().setCurrentLayer(sample.painted);
            editor.session().setCurrentTerrain(terrain);
            editor.press("B");
            editor.dragCells({{2, 2}, {6, 2}});
        };
        const QRgb swatch = sample.map.tileset.terrains[0].swatch.value_or(0);
        paintWalls(RuleSample::wall);
        QCOMPARE(results(), 5U);
        QTRY_VERIFY(colourAt(editor, {3, 2}) != swatch);

        editor.session().setCurrentLayer(sample.ruled);
        QVERIFY(!editor.isEnabled("edit.restoreResults"));
        editor.clickCell({4, 2}, {}, Qt::RightButton);
        QCOMPARE(editor.session().stamp().cells.at({}), RuleSample::tile(5));
        editor.clickCell({6, 2});
        editor.press("E");
        editor.dragCells({{3, 1}, {3, 2}});
        QVERIFY(editor.cellAt({3, 1}).isEmpty());
        QTRY_COMPARE(colourAt(editor, {3, 2}), swatch);

        paintWalls(RuleSample::ore);
        paintWalls(RuleSample::wall);
        QCOMPARE(results(), 3U);
        editor.session().setCurrentLayer(sample.ruled);
        editor.trigger("edit.restoreResults");
        QCOMPARE(results(), 5U);
        editor.press("Ctrl+Z");
        QCOMPARE(results(), 3U);
        editor.press("Ctrl+A");
        editor.press("Del");
        QCOMPARE(results(), 0U);
    }

    void aTerrainWithoutArtIsPaintedAndGivenASheet() {
        EditorFixture editor(Map::blank({20, 15}));
        editor.trigger("terrain.addSwatch");
        editor.press("B");
        editor.clickCell({2, 2});
        QTRY_COMPARE(colourAt(editor, {2, 2}), editor.map().tileset.terrains[0].swatch.value_or(0));
        editor.trigger("terrain.properties");
        editor.answerFileChooser(sourcePath("resources/art/grass.png"));
        editor.answerWith("Replace");
        editor.clickButton("Give It a Sheet…");
        QTRY_VERIFY(!isSwatch(editor.map().tileset.terrains[0]));
        QVERIFY(editor.cellAt({2, 2}).holds({}));
    }
};

TW_REGISTER_TEST(RuleResultsTest)

} // namespace tilewright

#include "rule_results_test.moc"
