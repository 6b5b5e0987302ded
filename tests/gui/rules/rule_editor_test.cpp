#include "app/rules/pattern_view.h"
#include "app/rules/rule_list.h"
#include "app/widgets/sheet_view.h"
#include "core/edit/cells/painting.h"
#include "core/edit/layers/layer_list.h"
#include "core/edit/rules/rule_edits.h"
#include "core/edit/rules/rule_layer_edits.h"
#include "core/formats/registry.h"
#include "core/io/files.h"
#include "core/starter/starter_art.h"
#include "tests/gui/support/accessibility.h"
#include "tests/gui/support/editor_fixture.h"

#include <QDockWidget>
#include <QListWidget>

namespace tilewright {

class RuleEditorTest : public QObject {
    Q_OBJECT

    static constexpr LayerId ground{1};
    static constexpr Cell reeds = Cell::ofTile({{}, {7, 7}});
    static constexpr Cell stones = Cell::ofTile({{}, {4, 7}});

    /// Grass with two ponds.
    static Map meadow() {
        Map map = starterMap({20, 14});
        paintCells(map, ground, CellSet(map.bounds()), Cell::ofTerrain(starter::grass));
        for (const CellRect pond : {CellRect{2, 3, 4, 2}, {12, 8, 3, 3}})
            paintCells(map, ground, CellSet(pond), Cell::ofTerrain(starter::water));
        return map;
    }
    /// With a group of reeds above water, and one of stones on all grass.
    static Map ruledMeadow(int stoneRules = 1) {
        Map map = meadow();
        const Probe onGrass{{}, {starter::grass, {}, {}}};
        const Rule bank{.name = "Reeds",
                        .probes = {onGrass, {{0, 1}, {starter::water, {}, {}}}},
                        .choices = {{{{reeds}}}}};
        RuleSet set{.groups = {{.name = "Banks", .rules = {bank}}, {.name = "Rest"}}};
        for (int number = 1; number <= stoneRules; ++number)
            set.groups[1].rules.append({.name = QString("Stones %1").arg(number),
                                        .probes = {onGrass},
                                        .choices = {{{{stones}}}}});
        addRuleLayer(map, "Plants", addRuleSet(map.tileset, set).value(), ground).value();
        return map;
    }
    static CellSet cellsWith(const Map& map, Cell tile) {
        CellSet cells;
        for (const Layer& layer : map.layers) {
            for (const RuleTile& placed : RuleEngine(map, layer.id).tilesIn(map.bounds()))
                cells.add(placed.tile == tile ? CellRect::at(placed.pos) : CellRect());
        }
        return cells;
    }
    static CellSet banks() {
        CellSet cells(CellRect{2, 2, 4, 1});
        cells.add(CellRect{12, 7, 3, 1});
        return cells;
    }
    static const QList<RuleGroup>& groupsOf(EditorFixture& editor) {
        return editor.map().tileset.ruleSets.first().groups;
    }
    static void clickTile(QDialog& dialog, Cell tile) {
        auto& view = user::control<SheetView>(dialog, "Tiles");
        const TilePos pos = tile.tile().pos;
        QTest::mouseClick(&view, Qt::LeftButton, {},
                          view.areaOf({pos.column, pos.row, 1, 1}).center().toPoint());
    }
    static QRect rowIn(RuleList& list, int row) {
        return list.visualRect(list.model()->index(row, 0));
    }
    static void clickRow(RuleList& list, int row) {
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, rowIn(list, row).center());
    }
    static bool isPanelShown(EditorFixture& editor) {
        return editor.window().findChild<QDockWidget*>("rules")->isVisible();
    }

private slots:
    void learnsFromAPatchDecoratedByHand() {
        EditorFixture editor(meadow());
        QVERIFY(!isPanelShown(editor));
        editor.trigger("rules.learn");
        QVERIFY(editor.notices().contains("decorate a patch"));
        editor.trigger("layer.addGrid");
        editor.session().setStamp(Stamp::of(reeds));
        editor.press("B");
        editor.dragCells({{2, 2}, {5, 2}});
        editor.press("R");
        editor.dragCells({{0, 0}, {8, 6}});
        const Map before = editor.map();
        editor.answerDialog([&](QDialog& dialog) {
            auto& rules = user::control<QListWidget>(dialog, "Rules");
            QTRY_COMPARE(rules.count(), 1);
            QVERIFY(rules.item(0)->text().startsWith("On Grass, Water below"));
            QVERIFY(cellsWith(editor.document().shownMap(), reeds) == banks());
            QVERIFY(editor.map() == before);
            QCOMPARE(accessibilityFaults(dialog), QStringList());
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.trigger("rules.learn");
        QVERIFY(cellsWith(editor.map(), reeds) == banks());
        QVERIFY(isPanelShown(editor));

        editor.session().setCurrentTerrain(starter::water);
        editor.press("B");
        editor.clickCell({17, 3});
        QVERIFY(cellsWith(editor.map(), reeds).contains({17, 2}));
        editor.press("Ctrl+Z");
        editor.press("Ctrl+Z");
        QVERIFY(editor.map() == before);
    }

    void aBeginnerClicksARuleTogether() {
        EditorFixture editor(meadow());
        editor.trigger("layer.addRules");
        editor.clickButton("New Rule");
        auto& pattern = editor.control<PatternView>("Pattern");
        const auto click = [&](CellPos place, Qt::MouseButton button = Qt::LeftButton) {
            QTest::mouseClick(&pattern, button, {}, pattern.boxOf(place).center());
        };
        editor.answerDialog([&](QDialog& dialog) {
            clickTile(dialog, reeds);
            user::clickButton(dialog, "Add");
        });
        editor.clickButton("Add tiles to place");
        QCOMPARE(cellsWith(editor.map(), reeds).count(), 20 * 14 - 17);
        user::choose(editor.control<QComboBox>("What a click in the pattern asks for"), "Water");
        click({0, 1});
        QVERIFY(cellsWith(editor.map(), reeds) == banks());
        click({0, 1});
        QCOMPARE(cellsWith(editor.map(), reeds).count(), 20 * 14 - 17 - 7);
        click({0, 1}, Qt::RightButton);
        user::choose(editor.control<QComboBox>("Pattern size"), "9×9");
        click({0, 4});
        QVERIFY(cellsWith(editor.map(), reeds).contains({3, 0}));

        editor.clickButton("More options");
        editor.clickButton("Only in patches");
        editor.clickButton("Sideways");
        for (const char* name : {"Every, across", "Offset, down", "Chance"}) {
            user::typeInto(editor.control<QSpinBox>(name), "3");
            QTest::keyClick(&editor.control<QSpinBox>(name), Qt::Key_Return);
        }
        const Rule rule = groupsOf(editor)[0].rules[0];
        QVERIFY(rule.noise && rule.mirrorX && rule.every.width == 3 && rule.offset.y() == 3);
        QCOMPARE(rule.chance, 0.03);
        QCOMPARE(accessibilityFaults(editor.window()), QStringList());
        editor.trigger("edit.undo");
        QCOMPARE(editor.control<QSpinBox>("Chance").value(), 100);
    }

    void aStartIsShownBeforeItIsAdded() {
        EditorFixture editor(meadow());
        editor.answerDialog([&](QDialog& dialog) {
            user::choose(user::control<QComboBox>(dialog, "On"), "Water");
            user::typeInto(user::control<QSpinBox>(dialog, "Chance"), "100");
            QTest::keyClick(&user::control<QSpinBox>(dialog, "Chance"), Qt::Key_Tab);
            clickTile(dialog, stones);
            QTRY_COMPARE(cellsWith(editor.document().shownMap(), stones).count(), 17);
            user::clickButton(dialog, "Add Rules");
        });
        editor.trigger("rules.scatter");
        QCOMPARE(cellsWith(editor.map(), stones).count(), 17);
    }

    void reordersSwitchesAndExplains() {
        EditorFixture editor(ruledMeadow());
        editor.trigger("rules.why");
        editor.clickCell({3, 2});
        auto& list = editor.control<RuleList>("Rules");
        const QLabel& answer = editor.control<QLabel>("answer");
        QVERIFY2(answer.text().contains("3, 2 has its tile from “Reeds”"),
                 qPrintable(answer.text()));
        clickRow(list, 3);
        QVERIFY(answer.text().contains("but “Reeds” comes first"));
        editor.trigger("rules.why");
        editor.clickCell({9, 2});
        clickRow(list, 1);
        QVERIFY(answer.text().contains("Wants Water below, but finds Grass"));

        user::drag(*list.viewport(), {rowIn(list, 3).center(), rowIn(list, 2).center(),
                                      rowIn(list, 1).center() - QPoint(0, 12)});
        QCOMPARE(groupsOf(editor)[0].rules[0].name, "Stones 1");
        QVERIFY(cellsWith(editor.map(), reeds).isEmpty());
        editor.clickButton("Try Later");
        QVERIFY(cellsWith(editor.map(), reeds) == banks());
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          RuleList::switchIn(rowIn(list, 0)).center());
        QVERIFY(cellsWith(editor.map(), reeds).isEmpty() && groupsOf(editor)[0].enabled);
        clickRow(list, 1);
        QTest::keyClick(&list, Qt::Key_Delete);
        QCOMPARE(groupsOf(editor)[0].rules.size(), 1);
    }

    void lightsTheMatchesOfOneRuleAmongThousands() {
        EditorFixture editor(ruledMeadow(2350));
        editor.trigger("rules.edit");
        auto& list = editor.control<RuleList>("Rules");
        const auto colorAt = [&](CellPos cell) {
            return editor.canvas().grab().toImage().pixel(editor.pointOf(cell) *
                                                          editor.canvas().devicePixelRatio());
        };
        QTRY_VERIFY(colorAt({3, 2}) != colorAt({3, 4}));
        const std::pair unlit(colorAt({3, 2}), colorAt({9, 2}));
        clickRow(list, 1);
        QVERIFY(colorAt({3, 2}) != unlit.first && colorAt({9, 2}) == unlit.second);
        user::typeInto(editor.control<QLineEdit>("Filter rules"), "2350");
        QCOMPARE(list.model()->rowCount(), 2);
        clickRow(list, 1);
        QCOMPARE(editor.control<QLineEdit>("Rule name").text(), "Stones 2350");
    }

    void theSettingsChooseWhatIsWatched() {
        Map map = ruledMeadow();
        TW_VERIFY_OK(addLayer(map, {.name = "Bare"}, {}));
        EditorFixture editor(map);
        editor.answerDialog([&](QDialog& dialog) {
            user::choose(user::control<QComboBox>(dialog, "Watches"), "Bare");
            user::choose(user::control<QComboBox>(dialog, "Rule set"), "A new, empty one");
            user::clickButton(dialog, "Apply");
            QTRY_VERIFY(!dialog.isVisible());
        });
        editor.trigger("rules.settings");
        const RuleSource* source = ruleSourceOf(&editor.map().layers[1]);
        QCOMPARE(source->watched, editor.map().layers[2].id);
        QVERIFY(editor.map().tileset.ruleSet(source->set)->groups.isEmpty());
    }

    void automappingJoinsTheStrokesUndoStep() {
        Map map = starterMap({8, 8});
        map.editGrid(ground)->set({1, 1}, reeds);
        Map rules = map;
        rules.layers[0].name = "input_" + map.layers[0].name;
        rules.editGrid(addLayer(rules, {.name = "output_Stones"}, {}).value())->set({1, 2}, stones);
        EditorFixture editor(map);
        Task task;
        TW_VERIFY_OK(writeMap(rules, editor.path("below.twmap"), task));
        TW_VERIFY_OK(writeFile(editor.path("rules.txt"), "below.twmap"));
        editor.answerFileChooser(editor.path("rules.txt"));
        editor.press("Ctrl+M");
        const auto stoneAt = [&](CellPos pos) { return editor.map().grid(LayerId{2})->at(pos); };
        QVERIFY(editor.map().layers.size() == 2 && stoneAt({1, 2}) == stones);

        const Map automapped = editor.map();
        editor.trigger("map.automapWhileDrawing");
        editor.session().setStamp(Stamp::of(reeds));
        editor.dragCells({{3, 4}, {5, 4}});
        QVERIFY(stoneAt({4, 5}) == stones);
        editor.press("Ctrl+Z");
        QVERIFY(editor.map() == automapped);

        TW_VERIFY_OK(writeFile(editor.path("rules.txt"), "./rules.txt\n"));
        editor.clickCell({6, 6});
        QVERIFY(editor.notices().contains("includes itself"));
        QVERIFY(editor.cellAt({6, 6}) == reeds);
    }
};

TW_REGISTER_TEST(RuleEditorTest)

} // namespace tilewright

#include "rule_editor_test.moc"
