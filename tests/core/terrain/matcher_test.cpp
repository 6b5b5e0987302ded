#include "core/art/sheet_image.h"
#include "core/edit/cells/area_edits.h"
#include "core/edit/cells/bulk_painting.h"
#include "core/edit/cells/painting.h"
#include "core/edit/cells/selection.h"
#include "core/edit/tileset/palette_list.h"
#include "core/grid/shapes/flood.h"
#include "core/terrain/sets/matcher.h"
#include "core/terrain/sets/misfits.h"
#include "core/terrain/sets/missing_patterns.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/set_samples.h"
#include "tests/support/suite.h"
#include "tests/support/tool_bench.h"

#include <random>
#include <set>

namespace tilewright {

/// Transition sets, painted through the path that all tools share.
class MatcherTest : public QObject {
    Q_OBJECT

    static const CellGrid& gridOf(const Map& map) { return *map.grid(map.layers.first().id); }
    static void paint(Map& map, CellRect cells, int label) {
        paintCells(map, map.layers.first().id, CellSet(cells),
                   label > 0 ? colorCell(label) : Cell());
    }
    static Labels corners(Label label) { return {0, label, 0, label, 0, label, 0, label}; }
    static Map filledMap(CellSize size, const QList<Labels>& tiles) {
        Map map = mapWithSet(size, SetKind::Corner, tiles);
        paint(map, map.bounds(), 1);
        return map;
    }
    static std::set<int> labelsShown(const Map& map) {
        std::set<int> shown;
        CellSet(map.bounds()).forEach([&](CellPos pos) {
            std::ranges::for_each(labelsAt(map, pos), [&](int label) { shown.insert(label); });
        });
        shown.erase(0);
        return shown;
    }
    static QList<Labels> withoutDiagonals(QList<Labels> tiles) {
        tiles.removeIf(
            [](const Labels& at) { return at[1] == at[5] && at[3] == at[7] && at[1] != at[3]; });
        return tiles;
    }

private slots:
    void laysTheColoursBetweenAndNoOthers() {
        // 2 and 4 lie between 1 and 5. 3 borders 2 only.
        Map map = filledMap({15, 15}, cornerTilesOf({{1, 2}, {2, 3}, {2, 4}, {4, 5}}));
        const CellGrid before = gridOf(map);
        paint(map, {7, 7, 1, 1}, 5);
        QCOMPARE(labelsAt(map, {7, 7}), corners(5));
        QCOMPARE(labelsAt(map, {9, 7}), Labels({0, 2, 0, 2, 0, 4, 0, 4}));
        QCOMPARE(labelsShown(map), std::set({1, 2, 4, 5}));
        QCOMPARE(countDisagreements(map), 0);
        QCOMPARE(differingCells(gridOf(map), before), CellSet(CellRect{4, 4, 7, 7}));
    }

    void takes254ColoursAndStopsAtItsReach() {
        QList<std::pair<Label, Label>> chain;
        for (Label label = 1; label < mostSetColors; ++label)
            chain.append({label, label + 1});
        Map map = mapWithSet({41, 41}, SetKind::Corner, cornerTilesOf(chain));
        QVERIFY(!map.tileset.addSetColor(0, {}));
        paint(map, map.bounds(), 254);
        const Map filled = map;
        paint(map, {20, 20, 1, 1}, 253 - matcherReach);
        QCOMPARE(countDisagreements(map), 0);
        QCOMPARE(differingCells(gridOf(map), gridOf(filled)).bounds().width, 2 * matcherReach + 3);
        map = filled;
        paint(map, {20, 20, 1, 1}, 252 - matcherReach);
        QCOMPARE(differingCells(gridOf(map), gridOf(filled)), CellSet(CellPos{20, 20}));
    }

    void seededStrokesAgreeAndKeepWhatFits() {
        QList<Labels> tiles = withoutDiagonals(cornerTilesOf({{1, 2}, {1, 3}, {3, 4}, {0, 1}}));
        tiles += QList(tiles);
        for (const Outside outside : {Outside::Joined, Outside::Wrap}) {
            Map map = mapWithSet({14, 14}, SetKind::Corner, tiles);
            map.outside = outside;
            std::mt19937 random(7);
            const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
            for (int stroke = 0; stroke < 100; ++stroke) {
                const Map before = map;
                const CellRect cells{below(14), below(14), 1 + below(3), 1 + below(3)};
                const int label = below(5);
                ++map.seed;
                paint(map, cells, label);
                QCOMPARE(labelsAt(map, cells.topLeft()), corners(label));
                const int side = outside == Outside::Wrap ? 15 : 14;
                QCOMPARE(countDisagreements(
                             {side, side},
                             [&](CellPos pos) { return labelsAt(map, {pos.x % 14, pos.y % 14}); }),
                         0);
                differingCells(gridOf(map), gridOf(before)).forEach([&](CellPos pos) {
                    QVERIFY(labelsAt(map, pos) != labelsAt(before, pos));
                });
                Map again = before;
                ++again.seed;
                paint(again, cells, label);
                paint(again, cells, label);
                QVERIFY(again == map);
            }
        }
    }

    void longBordersAreMendedPieceByPiece() {
        Map map = filledMap({150, 70}, withoutDiagonals(cornerTilesOf({{1, 2}, {2, 3}})));
        CellSet cells(CellRect{3, 3, 144, 4});
        for (int step = 0; step < 130; ++step)
            cells.add(CellPos{8 + step, 14 + step * 7 % 50});
        paintCells(map, map.layers.first().id, cells, colorCell(3));
        QCOMPARE(countDisagreements(map), 0);
        cells.forEach([&](CellPos pos) { QCOMPARE(labelsAt(map, pos), corners(3)); });
    }

    void anEmptyLayerGetsBordersOnlyWhereTheArtHasThem() {
        Map opaque = mapWithSet({9, 9}, SetKind::Corner, cornerTilesOf({{1, 2}}));
        paint(opaque, {3, 3, 2, 2}, 2);
        QCOMPARE(filledCells(gridOf(opaque), CellSet(opaque.bounds())),
                 CellSet(CellRect{3, 3, 2, 2}));
        Map island = mapWithSet({9, 9}, SetKind::Corner, cornerTilesOf({{0, 1}, {1, 2}}));
        paint(island, {4, 4, 1, 1}, 2);
        QCOMPARE(filledCells(gridOf(island), CellSet(island.bounds())).count(), 25);
        QCOMPARE(countDisagreements(island), 0);
        eraseArea(island, {{island.layers.first().id}, CellSet(CellRect{0, 0, 4, 9})});
        QCOMPARE(countDisagreements(island), 0);
        QVERIFY(gridOf(island).at({3, 4}).isEmpty());
    }

    void unrelatedColoursAreLeftAsMisfits() {
        Map map = filledMap({7, 7}, cornerTilesOf({{1, 2}, {3, 4}}));
        paint(map, {3, 3, 1, 1}, 3);
        QCOMPARE(labelsShown(map), std::set({1, 3}));
        QCOMPARE(misfitCells(map, gridOf(map), map.bounds()), CellSet(CellRect{2, 2, 3, 3}));
        QCOMPARE(misfitReason(map, gridOf(map), {3, 3}),
                 "“Land” has no tiles that lead from C3 to C1.");
        QCOMPARE(misfitReason(map, gridOf(map), {0, 0}), "");
        paint(map, {3, 3, 1, 1}, 1);
        QVERIFY(misfitCells(map, gridOf(map), map.bounds()).isEmpty());
    }

    void variantsComeAsOftenAsTheirWeights() {
        Map map = mapWithSet({100, 100}, SetKind::Corner, {corners(1), corners(1), corners(1)});
        map.tileset.sheets[0].tiles[{0, 0}].weight = 0;
        map.tileset.sheets[0].tiles[{1, 0}].weight = 3;
        paint(map, map.bounds(), 1);
        std::array<int, 3> counts{};
        gridOf(map).forEachFilledCell(
            [&](CellPos, Cell cell) { ++counts[cell.tile().pos.column]; });
        QCOMPARE(counts[0], 0);
        QVERIFY(std::abs(counts[1] - 7500) < 200);
    }

    void theWeightierColourLiesBetween() {
        for (const int weighty : {2, 3}) {
            Map map = filledMap({9, 9}, cornerTilesOf({{1, 2}, {1, 3}, {2, 4}, {3, 4}}));
            map.tileset.sets[0].colors[weighty - 1].weight = 5;
            paint(map, {4, 4, 1, 1}, 4);
            QCOMPARE(labelsShown(map), std::set({1, weighty, 4}));
        }
    }

    void labelsTurnAsThePictureDoes() {
        const Labels labels{0, 1, 0, 2, 0, 3, 0, 4};
        const Labels edges{1, 0, 2, 0, 3, 0, 4, 0};
        for (int bits = 0; bits < 8; ++bits) {
            const Flips flips{(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
            for (const auto& [tile, probe] : {std::pair(labels, QPoint(3, 3)), {edges, {8, 1}}}) {
                const QImage turned = flippedImage(setSheetImage({tile}).copy(0, 0, 16, 16), flips);
                const QImage drawn = setSheetImage({flipped(tile, flips)});
                QVERIFY(std::abs(turned.pixelColor(probe).hue() - drawn.pixelColor(probe).hue()) <
                        5);
            }
        }
    }

    void turnsTilesOnlyWhereAllowed() {
        const QList<Labels> tiles{
            corners(1), corners(2), {0, 2, 0, 1, 0, 1, 0, 1}, {0, 2, 0, 2, 0, 1, 0, 1}};
        const auto flipsUsed = [&](TileTurns turns, int disagreements) {
            Map map = mapWithSet({31, 31}, SetKind::Corner, tiles);
            map.tileset.sheets[0].turns = turns;
            paint(map, map.bounds(), 1);
            paint(map, {15, 15, 1, 1}, 2);
            std::set<std::uint32_t> used;
            gridOf(map).forEachFilledCell(
                [&](CellPos, Cell cell) { used.insert(cell.bits() & 7); });
            return std::min(countDisagreements(map), 1) == disagreements &&
                           gridOf(map).at({}).flips().any() <= !turns.preferUnturned
                       ? used
                       : std::set<std::uint32_t>();
        };
        QCOMPARE(flipsUsed({}, 1), std::set({0U}));
        QCOMPARE(flipsUsed({.flipHorizontally = true}, 1), std::set({0U, 1U}));
        QCOMPARE(flipsUsed({.rotate = true, .preferUnturned = true}, 0),
                 std::set({0U, 3U, 5U, 6U}));
    }

    void theBrushDrawsARoadWithoutSpareArms() {
        ToolBench bench(mapWithSet({9, 9}, SetKind::Edge, edgeTilesOf({{0, 1}})));
        bench.drag({2, 4}, {6, 4});
        QCOMPARE(bench.filled(), CellSet(CellRect{2, 4, 5, 1}));
        QCOMPARE(labelsAt(bench.map(), {4, 4}), Labels({0, 0, 1, 0, 0, 0, 1, 0}));
        bench.drag({4, 5}, {4, 6});
        QCOMPARE(labelsAt(bench.map(), {4, 4}), Labels({0, 0, 1, 0, 1, 0, 1, 0}));
        QCOMPARE(countDisagreements(bench.map()), 0);
    }

    void cellsWithCentresAreExactlyThosePainted() {
        QList<Labels> tiles = edgeTilesOf({{0, 1}, {0, 2}});
        tiles += {Labels{}, Labels{}};
        Map map = mapWithSet({8, 8}, SetKind::Edge, tiles);
        QList<LabelledTile>& labelled = map.tileset.sets[0].tiles;
        for (int index = 0; index < labelled.size(); ++index)
            labelled[index].center = index < 15 || index == 30 ? 1 : 2;
        paint(map, {1, 1, 5, 5}, 1);
        paint(map, {3, 3, 1, 1}, 2);
        QCOMPARE(filledCells(gridOf(map), CellSet(map.bounds())), CellSet(CellRect{1, 1, 5, 5}));
        QCOMPARE(gridOf(map).at({3, 3}), map.tileset.sets[0].tiles.last().tile);
        QCOMPARE(labelsAt(map, {2, 3}), Labels({1, 0, 0, 0, 1, 0, 1, 0}));
    }

    void toolsPickFillSelectAndPinAColour() {
        Map map = filledMap({12, 9}, cornerTilesOf({{1, 2}, {1, 3}, {2, 3}}));
        paint(map, {2, 2, 2, 2}, 2);
        paint(map, {8, 2, 1, 1}, 2);
        const KindSearch same{map.layers.first().id, {2, 2}, Spread::Everywhere};
        QCOMPARE(cellsOfKind(map, same)->count(), 5);
        ToolBench bench(map, ToolKind::Fill);
        bench.currentStamp = CellBlock::of(colorCell(3));
        bench.click({2, 2});
        QCOMPARE(labelsAt(bench.map(), {3, 3}), corners(3));
        QCOMPARE(labelsAt(bench.map(), {8, 2}), corners(2));
        QCOMPARE(countDisagreements(bench.map()), 0);
        // The left half of this cell is colour 2.
        for (const auto& [x, label] : {std::pair(146, 2), {158, 1}}) {
            const Pointer pointer{QPointF(x, 40), {}};
            bench.drag(pointer, pointer, Toolbox::Button::Pick);
            QCOMPARE(bench.currentStamp, CellBlock::of(colorCell(label)));
        }
        ToolBench pinning(map);
        pinning.currentStamp = CellBlock::of(colorCell(3));
        pinning.click({6, 6}, Qt::AltModifier);
        QCOMPARE(differingCells(gridOf(pinning.map()), gridOf(map)), CellSet(CellPos{6, 6}));
        QCOMPARE(labelsAt(pinning.map(), {6, 6}), corners(3));
    }

    void replacingAColourLeavesNoCornerOfIt() {
        Map map = filledMap({12, 12}, cornerTilesOf({{1, 2}, {2, 3}, {1, 4}, {3, 4}}));
        map.tileset.sets[0].colors[1].weight = 2;
        paint(map, {5, 5, 1, 1}, 3);
        QCOMPARE(labelsShown(map), std::set({1, 2, 3}));
        Task task;
        TW_VERIFY_OK(replaceTerrain(map, {map.layers.first().id}, CellSet(map.bounds()),
                                    colorCell(2).terrain(), colorCell(4), task));
        QCOMPARE(labelsShown(map), std::set({1, 3, 4}));
        QCOMPARE(countDisagreements(map), 0);
    }

    void aGeneratedPatternKeepsItsCells() {
        Map map = mapWithSet({12, 12}, SetKind::Corner, cornerTilesOf({{1, 2}, {2, 3}}));
        const GeneratedPattern pattern{CellSet(map.bounds()),
                                       {{CellSet(CellRect{5, 5, 2, 1}), colorCell(3).terrain()}},
                                       colorCell(1)};
        Task task;
        TW_VERIFY_OK(paintPattern(map, map.layers.first().id, pattern, task));
        QCOMPARE(labelsAt(map, {5, 5}), corners(3));
        QCOMPARE(labelsAt(map, {0, 0}), corners(1));
        QCOMPARE(countDisagreements(map), 0);
    }

    void namesTheCombinationsThatAreMissing() {
        QList<Labels> tiles = withoutDiagonals(cornerTilesOf({{1, 2}})) + cornerTilesOf({{2, 3}});
        tiles.removeAll(corners(3));
        const Map map = mapWithSet({1, 1}, SetKind::Corner, tiles);
        std::set<Pattern> missing;
        for (const MissingPattern& one :
             missingPatterns(LabelTable(map.tileset.sets[0], map.tileset)))
            missing.insert(one.pattern);
        QCOMPARE(missing, std::set<Pattern>({{0, 3, 0, 3, 0, 3, 0, 3},
                                             {0, 1, 0, 2, 0, 1, 0, 2},
                                             {0, 2, 0, 1, 0, 2, 0, 1}}));
        const Map blob = mapWithSet({1, 1}, SetKind::Mixed, {{1, 1, 1, 1, 1, 1, 1, 1}, {1}});
        QCOMPARE(missingPatterns(LabelTable(blob.tileset.sets[0], blob.tileset)).size(), 44U);
    }

    void aSetIsSavedAndSurvivesTheLossOfAColour() {
        Map map = filledMap({6, 6}, cornerTilesOf({{1, 2}, {1, 3}}));
        map.tileset.sheets[0].turns.rotate = true;
        const ScratchFolder folder;
        TW_VERIFY_OK(folder.save(map, "a.twmap"));
        QVERIFY(folder.load("a.twmap") == map);
        folder.put("b.twmap", folder.bytes("a.twmap").replace("[0, 3, 0, 3,", "[0, 4, 0, 3,"));
        QVERIFY(failureText(folder.load("b.twmap")).contains("Land"));
        Task task;
        TW_VERIFY_OK(removeTerrain(map, colorCell(2).terrain(), task));
        paint(map, {2, 2, 1, 1}, 3);
        QCOMPARE(labelsAt(map, {2, 2}), corners(2));
        QCOMPARE(countDisagreements(map), 0);
        TW_VERIFY_OK(removeSheet(map, {}, task));
        QVERIFY(map.tileset.sets.isEmpty() && map.tileset.terrains.isEmpty());
    }
};

TW_REGISTER_TEST(MatcherTest)

} // namespace tilewright

#include "matcher_test.moc"
