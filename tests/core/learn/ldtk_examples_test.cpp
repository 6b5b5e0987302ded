#include "core/formats/registry.h"
#include "core/learn/learning.h"
#include "core/look/rules/rule_engine.h"
#include "core/model/rule_layers.h"
#include "tests/support/suite.h"

namespace tilewright {

/// Learns from the left third of what the rules of LDtk's samples draw, and is judged on the rest.
class LdtkExamplesTest : public QObject {
    Q_OBJECT

    static CellGrid topTilesOf(const Map& map, LayerId layer) {
        CellGrid tiles;
        for (const RuleTile& placed : RuleEngine(map, layer).tilesIn(map.bounds()))
            tiles.set(placed.pos, placed.tile);
        return tiles;
    }

    /// What the layer's own rules may draw in each cell, over many seeds.
    static QList<CellGrid> possibleTilesOf(Map map, LayerId layer) {
        QList<CellGrid> outcomes;
        for (int seed = 0; seed < 24; ++seed) {
            outcomes.append(topTilesOf(map, layer));
            map.editLayer(layer)->as<GridLayer>()->rules->seed += 7919;
        }
        return outcomes;
    }

private slots:
    void whatIsLearnedCarriesOver_data() {
        QTest::addColumn<int>("leastPercent");
        QTest::newRow("AutoLayers_1_basic") << 95;
        QTest::newRow("AutoLayers_2_stamps") << 46;
        QTest::newRow("AutoLayers_3_Mosaic") << 12;
        QTest::newRow("AutoLayers_5_Advanced") << 73;
        QTest::newRow("AutoLayers_7_Biomes") << 84;
        QTest::newRow("Entities") << 81;
        QTest::newRow("Typical_2D_platformer_example") << 68;
    }
    void whatIsLearnedCarriesOver() {
        TW_REQUIRE_SHARED();
        QFETCH(const int, leastPercent);
        Task task;
        const Result<Map> map =
            readMap(sharedPath(QString("data/ldtk/%1.ldtk").arg(QTest::currentDataTag())), task);
        TW_VERIFY_OK(map);
        const CellRect patch{0, 0, map->size.width / 3, map->size.height};
        CellSet rest(map->bounds());
        rest.subtract(CellSet(patch));
        int judged = 0;
        int right = 0;
        for (const Layer& layer : map->layers) {
            const RuleSource* source = ruleSourceOf(&layer);
            if (!source || RuleEngine(*map, layer.id).tilesIn(patch).empty())
                continue;
            const Example example{CellSet(patch), layer.id, source->watched};
            const Result<LearnedRules> learned = learnRules(*map, example, task);
            TW_VERIFY_OK(learned);
            Map taught = *map;
            taught.editLayer(layer.id)->visible = true;
            const Result<LayerId> copy = adoptRules(taught, *learned, {});
            TW_VERIFY_OK(copy);
            const CellGrid ours = topTilesOf(taught, *copy);
            const QList<CellGrid> theirs = possibleTilesOf(*map, layer.id);
            int cells = 0;
            int agreeing = 0;
            rest.forEach([&](CellPos pos) {
                if (ours.at(pos).isEmpty() && theirs[0].at(pos).isEmpty())
                    return;
                ++cells;
                agreeing += int{std::ranges::any_of(
                    theirs, [&](const CellGrid& tiles) { return tiles.at(pos) == ours.at(pos); })};
            });
            qInfo("%s: %d rules, %d of %d cells", qPrintable(layer.name),
                  int(learned->rules.size()), agreeing, cells);
            judged += cells;
            right += agreeing;
        }
        qInfo("%d%%", right * 100 / std::max(1, judged));
        QVERIFY(judged > 0 && right * 100 >= leastPercent * judged);
    }
};

TW_REGISTER_TEST(LdtkExamplesTest)

} // namespace tilewright

#include "ldtk_examples_test.moc"
