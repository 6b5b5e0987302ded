#include "core/base/position_hash.h"
#include "core/edit/layers/layer_list.h"
#include "core/edit/rules/rule_edits.h"
#include "core/edit/rules/rule_layer_edits.h"
#include "core/learn/learning.h"
#include "core/learn/rule_words.h"
#include "core/learn/starts.h"
#include "core/starter/starter_art.h"
#include "tests/support/suite.h"

namespace tilewright {

class LearningTest : public QObject {
    Q_OBJECT

    static constexpr LayerId ground{1};
    static constexpr LayerId decor{2};
    static constexpr CellRect patch{2, 2, 20, 16};

    Task m_task;
    Map m_map;

    using Decorator = std::function<Cell(CellPos)>;

    static Cell tile(int column, int row = 0, Flips flips = {}) {
        return Cell::ofTile({{}, {column, row}}, flips);
    }
    bool is(TerrainId terrain, CellPos pos) const {
        return m_map.grid(ground)->at(pos).holds(terrain);
    }
    bool isWall(CellPos pos, int x = 0, int y = 0) const {
        return is(starter::wall, pos + CellPos{x, y});
    }
    LearnedRules learned(const Decorator& decorate) {
        CellSet(patch).forEach(
            [&](CellPos pos) { m_map.editGrid(decor)->set(pos, decorate(pos)); });
        return learnRules(m_map, Example::guess(m_map, CellSet(patch), ground), m_task).value();
    }
    CellGrid shownBy(const LearnedRules& found, bool keepsPatch = false) {
        Map map = m_map;
        const LayerId layer = adoptRules(map, found, {.keepsPatch = keepsPatch}).value();
        CellGrid shown = *map.grid(layer);
        for (const RuleTile& placed : RuleEngine(map, layer).tilesIn(map.bounds()))
            shown.set(placed.pos, placed.tile);
        return shown;
    }
    /// Over the whole map, of which the patch is a fourteenth.
    int mistakesOf(const LearnedRules& found, const Decorator& decorate) {
        const CellGrid shown = shownBy(found);
        int mistakes = 0;
        CellSet(m_map.bounds().grown(-2)).forEach([&](CellPos pos) {
            mistakes += shown.at(pos) != decorate(pos) ? 1 : 0;
        });
        return mistakes;
    }

private slots:
    /// Walls and ponds in blocks of 3x3 or more, on grass.
    void init() {
        m_map = starterMap({72, 63});
        CellSet(m_map.bounds()).forEach([&](CellPos pos) {
            const std::uint32_t roll = positionHash(5, {pos.x / 3, pos.y / 3}) % 10;
            const TerrainId other = roll < 5 ? starter::water : starter::grass;
            m_map.editGrid(ground)->set(pos, Cell::ofTerrain(roll < 4 ? starter::wall : other));
        });
        TW_VERIFY_OK(addLayer(m_map, {.name = "Decor"}, {}));
    }

    void aShadowIsOneSmallRule() {
        const Decorator shadow = [&](CellPos pos) {
            return !isWall(pos) && isWall(pos, 0, -1) ? tile(0) : Cell();
        };
        const LearnedRules found = learned(shadow);
        QCOMPARE(found.rules.size(), 1);
        QCOMPARE(ruleTitle(m_map.tileset, found.rules[0]), "On not Wall, Wall above");
        QCOMPARE(found.exactCount, found.thingCount);
        QCOMPARE(mistakesOf(found, shadow), 0);
    }

    void bordersCarryOverAndMirrorsShareARule() {
        const Decorator border = [&](CellPos pos) {
            const int row = !isWall(pos, 0, -1) ? 0 : (isWall(pos, 0, 1) ? 2 : 4);
            const bool isSide = !isWall(pos, -1) || !isWall(pos, 1);
            return isWall(pos) ? tile(isSide ? 0 : 2, row, {!isWall(pos, 1)}) : Cell();
        };
        const LearnedRules found = learned(border);
        QCOMPARE(mistakesOf(found, border), 0);
        QCOMPARE(found.rules.size(), 6);
    }

    void looksFurtherOnlyWhereItMust() {
        const Decorator vine = [&](CellPos pos) {
            return !isWall(pos) && !isWall(pos, 0, -1) && isWall(pos, 0, -2) ? tile(1) : Cell();
        };
        QCOMPARE(mistakesOf(learned(vine), vine), 0);
    }

    void findsARhythm() {
        const Decorator torch = [&](CellPos pos) {
            return isWall(pos) && !isWall(pos, 0, 1) && pos.x % 4 == 1 ? tile(1) : Cell();
        };
        const LearnedRules found = learned(torch);
        QCOMPARE(mistakesOf(found, torch), 0);
        QCOMPARE(found.rules.size(), 1);
    }

    void scatterIsOneRuleOfChanceAndThePatchStaysAsItIs() {
        int simple = 0;
        for (std::uint32_t seed = 0; seed < 10; ++seed) {
            const Decorator flowers = [&](CellPos pos) {
                const int roll = static_cast<int>(positionHash(seed, pos) % 20);
                return is(starter::grass, pos) && roll < 3 ? tile(roll * 2) : Cell();
            };
            const LearnedRules found = learned(flowers);
            simple += found.rules.size() == 1 && found.rules[0].probes.size() == 1 ? 1 : 0;
            const CellGrid shown = shownBy(found, true);
            int count = 0;
            CellSet(m_map.bounds()).forEach([&](CellPos pos) {
                count += shown.at(pos).isTile() ? 1 : 0;
                QVERIFY(shown.at(pos).isEmpty() || is(starter::grass, pos));
                if (patch.contains(pos))
                    QVERIFY((shown.at(pos) == Cell::erased() ? Cell() : shown.at(pos)) ==
                            flowers(pos));
            });
            QVERIFY2(count > 170 && count < 560, QByteArray::number(count));
        }
        QVERIFY2(simple >= 9, QByteArray::number(simple));
    }

    void reedsKeepToTheWater() {
        const auto isBank = [&](CellPos pos) {
            return is(starter::grass, pos) &&
                   std::ranges::any_of(QList<CellPos>{{0, 1}, {1, 0}, {0, -1}, {-1, 0}},
                                       [&](CellPos way) { return is(starter::water, pos + way); });
        };
        const LearnedRules found = learned([&](CellPos pos) {
            return isBank(pos) && positionChance(1, pos) < 0.6 ? tile(1) : Cell();
        });
        QCOMPARE(found.rules.size(), 4);
        shownBy(found).forEachFilledCell([&](CellPos pos, Cell) { QVERIFY(isBank(pos)); });
    }

    void aTreeStaysWhole() {
        CellGrid trees;
        int planted = 0;
        CellSet(patch.grown(-2)).forEach([&](CellPos pos) {
            if (pos.x % 3 != pos.x / 3 % 2 || pos.y % 3 != 1 + pos.x / 6 % 2 ||
                positionChance(3, pos) < 0.4 || !is(starter::grass, pos) || planted > 3)
                return;
            ++planted;
            CellSet(CellRect{0, 0, 2, 2}).forEach([&](CellPos part) {
                trees.set(pos + part - CellPos{0, 1}, tile(part.x, 4 + part.y));
            });
        });
        const LearnedRules found = learned([&](CellPos pos) { return trees.at(pos); });
        QCOMPARE(found.thingCount, 4);
        QCOMPARE(found.rules.size(), 1);
        QVERIFY((found.rules[0].choices[0].rows ==
                 QList<QList<Cell>>{{tile(0, 4), tile(1, 4)}, {tile(0, 5), tile(1, 5)}}));
        shownBy(found).forEachFilledCell([&](CellPos pos, Cell cell) {
            QVERIFY(cell.tile().pos.row == 4 || is(starter::grass, pos) || pos.x == 0);
        });
    }

    void aFloorWithLargeSlabsGetsNoHoles() {
        const LearnedRules found = learned([&](CellPos pos) {
            const CellPos block{pos.x / 3, pos.y / 3};
            const int shift = int(positionHash(2, block) % 2);
            const CellPos part{pos.x % 3 - shift, pos.y % 3 - shift};
            const bool isSlab =
                positionChance(4, block) < 0.4 && CellRect{0, 0, 2, 2}.contains(part);
            return !isWall(pos) ? Cell() : (isSlab ? tile(part.x, 4 + part.y) : tile(6));
        });
        QVERIFY(std::ranges::any_of(found.rules,
                                    [](const Rule& rule) { return isStamp(rule.choices[0]); }));
        const CellGrid shown = shownBy(found);
        CellSet(m_map.bounds().grown(-2)).forEach([&](CellPos pos) {
            QCOMPARE(shown.at(pos).isTile(), isWall(pos));
        });
    }

    void treesOnTwoLayersAreOneThingAndHalfOnesAreLeftAlone() {
        const LayerId tops = addLayer(m_map, {.name = "Tops"}, {}).value();
        const CellPos halfInside{patch.right() - 1, 9};
        for (const CellPos foot : {CellPos{5, 5}, {12, 10}, halfInside}) {
            for (const int x : {0, 1}) {
                m_map.editGrid(decor)->set(foot + CellPos{x, 0}, tile(x, 5));
                m_map.editGrid(tops)->set(foot + CellPos{x, -1}, tile(x, 4));
            }
        }
        const auto found = learnRules(m_map, Example::guess(m_map, CellSet(patch), decor), m_task);
        TW_VERIFY_OK(found);
        QCOMPARE(found->thingCount, 2);
        QCOMPARE(found->rules[0].choices[0].rows.size(), 2);
        TW_VERIFY_OK(adoptRules(m_map, *found, {}));
        QVERIFY(m_map.grid(tops)->at({5, 4}).isEmpty() &&
                m_map.grid(decor)->at(halfInside).isTile());
    }

    void refusesWhatIsNoExample() {
        QVERIFY(failureText(learnRules(m_map, {CellSet(patch), decor, ground}, m_task))
                    .contains("no tiles"));
        QVERIFY(failureText(learnRules(m_map, {CellSet(patch), ground, ground}, m_task))
                    .contains("layer of its own"));
        QVERIFY(failureText(learnRules(m_map, {CellSet(CellRect{0, 0, 200, 200})}, m_task))
                    .contains("at most"));
    }

    void eachStartKeepsToItsPlace() {
        using enum RuleStart;
        const QList<std::pair<RuleStart, std::function<bool(CellPos)>>> starts{
            {Scatter, [&](CellPos pos) { return isWall(pos); }},
            {AlongEdge,
             [&](CellPos pos) {
                 return isWall(pos) && !(isWall(pos, 1) && isWall(pos, -1) && isWall(pos, 0, 1) &&
                                         isWall(pos, 0, -1));
             }},
            {Shadow,
             [&](CellPos pos) {
                 return !isWall(pos) &&
                        (isWall(pos, -1) || isWall(pos, 0, -1) || isWall(pos, -1, -1));
             }},
            {Depth, [&](CellPos pos) {
                 bool isInside = true;
                 CellSet(CellRect::at(pos).grown(1)).forEach([&](CellPos at) {
                     isInside &= isWall(at);
                 });
                 return isInside;
             }}};
        for (const auto& entry : starts) {
            Map map = m_map;
            const RuleSetId set = addRuleSet(map.tileset, {}).value();
            const LayerId layer = addRuleLayer(map, "Rules", set, ground).value();
            TW_VERIFY_OK(addStart(
                map, set, {entry.first, {{}, {starter::wall, {}, {}}}, {}, {{{{tile(0)}}}}, 1}));
            CellSet shown;
            for (const RuleTile& placed : RuleEngine(map, layer).tilesIn(patch))
                shown.add(placed.pos);
            QVERIFY(!shown.isEmpty());
            CellSet(patch).forEach(
                [&](CellPos pos) { QCOMPARE(shown.contains(pos), entry.second(pos)); });
        }
    }
};

TW_REGISTER_TEST(LearningTest)

} // namespace tilewright

#include "learning_test.moc"
