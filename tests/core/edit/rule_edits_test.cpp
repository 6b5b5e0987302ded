#include "core/edit/layers/layer_batch.h"
#include "core/edit/layers/layer_merge.h"
#include "core/edit/tileset/palette_list.h"
#include "core/edit/tileset/terrain_groups.h"
#include "core/edit/tileset/tileset_adoption.h"
#include "core/project/map_problems.h"
#include "tests/core/look/rule_samples.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"
#include "tests/support/tool_bench.h"

namespace tilewright {

class RuleEditsTest : public QObject {
    Q_OBJECT

    Task m_task;

    static QList<RuleId> idsIn(const Map& map) {
        QList<RuleId> ids;
        forEachRule(map.tileset.ruleSets[0], [&](const Rule& rule) { ids.append(rule.id); });
        return ids;
    }

private slots:
    void rulesAreAddedCopiedMovedAndRemoved() {
        RuleSample sample({4, 4});
        Tileset& tileset = sample.map.tileset;
        const RuleId first = sample.add({.id = RuleId{5}});
        const RuleId last = sample.add({.id = RuleId{5}});
        const RuleId copy = duplicateRule(tileset, first).value();
        QCOMPARE(idsIn(sample.map), (QList{RuleId{5}, copy, last}));
        const RuleGroupId top = addRuleGroup(tileset, RuleSample::set, {}, 0).value();
        moveRule(tileset, last, top, atTheEnd);
        removeRule(tileset, first);
        QCOMPARE(idsIn(sample.map), (QList{last, copy}));
        moveRuleGroup(tileset, top, 1);
        QCOMPARE(idsIn(sample.map), (QList{copy, last}));
        const RuleSet& twin = *tileset.ruleSet(duplicateRuleSet(tileset, RuleSample::set).value());
        QCOMPARE(twin.name, "Decor 2");
        QVERIFY(twin.groups[0].id != RuleSample::group && twin.groups[0].rules[0].id != copy);

        switchRuleGroup(sample.map, sample.ruled, top, false);
        removeRuleGroup(sample.map, top);
        QVERIFY(ruleSourceOf(sample.map.layer(sample.ruled))->switched.isEmpty());
        sample.ruleLayer().cells.set({}, Cell::erased());
        removeRuleSet(sample.map, RuleSample::set);
        QVERIFY(sample.ruleLayer() == GridLayer());
    }

    void tooManyRulesAndCirclesAreRefused() {
        RuleSample sample({4, 4});
        const LayerId second =
            addRuleLayer(sample.map, "More", RuleSample::set, sample.ruled).value();
        const Map before = sample.map;
        QVERIFY(!setRuleSource(sample.map, sample.ruled, {RuleSample::set, second}));
        QVERIFY(!addRuleGroup(sample.map.tileset, RuleSample::set,
                              {.rules = QList<Rule>(limits::rules + 1)}));
        QVERIFY(sample.map == before);

        const ScratchFolder folder;
        const auto refusalOf = [&](const Map& map) {
            return folder.save(map, "bad.twmap") ? failureText(folder.load("bad.twmap")) : "";
        };
        sample.ruleLayer().rules = RuleSource{RuleSample::set, second};
        QVERIFY(refusalOf(sample.map).contains("depend on itself"));
        sample.map = before;
        editRuleGroup(sample.map.tileset, RuleSample::group)->rules.resize(2);
        QVERIFY(refusalOf(sample.map).contains("used twice"));
        editRuleGroup(sample.map.tileset, RuleSample::group)->rules.resize(limits::rules + 1);
        QVERIFY(refusalOf(sample.map).contains("The limit is 20000"));
    }

    void rulesFollowThePalette() {
        RuleSample sample({4, 4});
        Map& map = sample.map;
        const RuleId needing = sample.add(RuleSample::ruleOn(RuleSample::water, 1));
        const RuleId avoiding =
            sample.add({.probes = {{{}, {RuleSample::water}, true}, {{}, {.group = "rock"}}}});
        TW_VERIFY_OK(removeTerrain(map, RuleSample::water, m_task));
        QVERIFY(!findRule(map.tileset, needing)->enabled &&
                findRule(map.tileset, avoiding)->enabled);
        setGroup(map.tileset, {RuleSample::wall, RuleSample::ore}, "stone");
        setGroup(map.tileset, {RuleSample::ore}, "metal");
        QVERIFY(findRule(map.tileset, avoiding)->probes ==
                (QList<Probe>{{{}, {.group = "stone"}}}));
        TW_VERIFY_OK(removeSheet(map, {}, m_task));
        QVERIFY(findRule(map.tileset, needing)->choices.isEmpty());
        QVERIFY(mapProblems(map).isEmpty());
    }

    void anAddedTilesetBringsItsRules() {
        RuleSample sample({4, 4});
        const RuleId rule = sample.add(RuleSample::ruleOn(RuleSample::water, 1));
        Map other = Map::blank({4, 4}, {8, 8});
        other.tileset.addTerrain(newSwatch(other, "lava")).value();
        for (int round = 0; round < 2; ++round)
            TW_VERIFY_OK(addTileset(other, sample.map.tileset));
        QCOMPARE(other.tileset.ruleSets.size(), 1);
        const Wanted wanted = findRule(other.tileset, rule)->probes[0].wanted;
        QCOMPARE(other.tileset.terrain(wanted.terrain.value_or(TerrainId()))->name, "water");
    }

    void ruleLayersFollowWhatTheyWatch() {
        RuleSample sample({4, 4});
        Map& map = sample.map;
        const LayerIds copies = duplicateLayers(map, {sample.painted, sample.ruled}).value();
        QCOMPARE(ruleSourceOf(map.layer(copies[1]))->watched, copies[0]);
        QVERIFY(!mergeDown(map, sample.ruled));
        TW_VERIFY_OK(mergeDown(map, copies[0]));
        QCOMPARE(ruleSourceOf(map.layer(copies[1]))->watched, sample.painted);
        removeLayer(map, sample.painted);
        QCOMPARE(ruleSourceOf(map.layer(sample.ruled))->watched, noLayer);
        QVERIFY(mapProblems(map).first().message.contains("watches no layer"));
    }

    void marksAreSavedAndStayOnRuleLayers() {
        RuleSample sample({4, 4});
        sample.ruleLayer().cells.set({2, 1}, Cell::erased());
        const ScratchFolder folder;
        TW_VERIFY_OK(folder.save(sample.map, "level.twmap"));
        QVERIFY(folder.load("level.twmap").value().layers == sample.map.layers);
        QVERIFY(mapProblems(sample.map).isEmpty());
        placeBlock(sample.map, sample.painted, CellBlock::of(Cell::erased()), {});
        QVERIFY(*sample.map.grid(sample.painted) == CellGrid());
    }

    void toolsPaintWholeBlocksOfACoarseLayer() {
        RuleSample sample({8, 8});
        sample.map.editLayer(sample.painted)->as<GridLayer>()->span = 2;
        ToolBench bench(sample.map);
        bench.click({3, 3});
        QVERIFY(bench.filled() == CellSet(CellRect{2, 2, 2, 2}));
        bench.currentStamp = CellBlock::of(RuleSample::tile(1));
        bench.click({3, 3});
        QVERIFY(bench.filled() == CellSet(CellPos{2, 2}));
        bench.currentStamp =
            CellBlock::from(NamedStamp{{}, {{RuleSample::tile(4), RuleSample::tile(5)}}});
        bench.click({5, 7});
        QCOMPARE(bench.filled().count(), 3);
        QCOMPARE(bench.cellAt({4, 6}), RuleSample::tile(4));
        QCOMPARE(bench.cellAt({6, 6}), RuleSample::tile(5));
    }
};

TW_REGISTER_TEST(RuleEditsTest)

} // namespace tilewright

#include "rule_edits_test.moc"
