#include "core/starter/starter_art.h"
#include "core/terrain/resolver.h"
#include "tests/support/suite.h"
#include "tests/support/tool_bench.h"

namespace tilewright {
namespace {

Cell propTile(int column, int row = 0) {
    return Cell::ofTile({SheetId{0}, {column, row}});
}

/// Two by two tiles, without the one at the top right.
CellBlock notchedStamp() {
    CellBlock stamp{{2, 2}, {}};
    for (const CellPos pos : {CellPos{0, 0}, CellPos{0, 1}, CellPos{1, 1}})
        stamp.cells.set(pos, propTile(pos.x, pos.y));
    return stamp;
}

} // namespace

class PaintToolsTest : public QObject {
    Q_OBJECT

private slots:
    void aClickGivesWhatThePreviewShowed() {
        for (int tool = 0; usesInk(static_cast<ToolKind>(tool)); ++tool) {
            for (const bool random : {false, true}) {
                ToolBench bench(starterMap({20, 20}), ToolKind::Rectangle);
                bench.drag({2, 2}, {12, 12});
                bench.currentStamp = notchedStamp();
                bench.options = {.density = 80, .random = random};
                bench.toolbox().choose(static_cast<ToolKind>(tool));
                bench.toolbox().move(bench.at({6, 6}));
                const Map previewed = bench.document().shownMap();
                QVERIFY(previewed != bench.map());
                bench.click({6, 6});
                QCOMPARE(bench.map(), previewed);
                QCOMPARE(bench.document().history().count(), 3);
            }
        }
    }

    void everyToolStaysInsideTheSelection() {
        for (int tool = 0; usesInk(static_cast<ToolKind>(tool)); ++tool) {
            ToolBench bench(starterMap({20, 20}), ToolKind::Fill);
            bench.click({0, 0});
            bench.document().select({}, CellSet(CellRect{4, 4, 5, 5}));
            bench.options = {.brush = {BrushShape::Square, 9}, .density = 100, .erase = true};
            bench.toolbox().choose(static_cast<ToolKind>(tool));
            bench.drag({5, 5}, {15, 12});
            CellSet erased(bench.map().bounds());
            erased.subtract(bench.filled());
            QVERIFY(!erased.isEmpty());
            erased.subtract(*bench.document().selection());
            QVERIFY(erased.isEmpty());
        }
    }

    void aDraggedStampIsLaidSideBySideAndItsHolesShowThrough() {
        ToolBench bench(starterMap({10, 4}), ToolKind::Fill);
        bench.click({0, 0});
        bench.currentStamp = notchedStamp();
        bench.toolbox().choose(ToolKind::Brush);
        bench.drag({1, 1}, {5, 1});
        for (const int x : {1, 3, 5}) {
            QCOMPARE(bench.cellAt({x, 1}), propTile(0));
            QVERIFY(bench.cellAt({x + 1, 1}).holds(starter::grass));
            QCOMPARE(bench.cellAt({x + 1, 2}), propTile(1, 1));
        }
        QCOMPARE(countShapes(bench.map()).differing, 0);
    }

    void randomModeFollowsTheTilesWeights() {
        Map map = starterMap({100, 100});
        map.tileset.sheets[0].tiles[{0, 0}].weight = 3;
        map.tileset.sheets[0].tiles[{0, 1}].weight = 1;
        map.tileset.sheets[0].tiles[{1, 1}].weight = 0;
        ToolBench bench(map, ToolKind::Fill);
        bench.currentStamp = notchedStamp();
        bench.options.random = true;
        bench.click({0, 0});
        std::map<std::uint32_t, int> counts;
        bench.filled().forEach([&](CellPos pos) { ++counts[bench.cellAt(pos).bits()]; });
        QCOMPARE(counts.size(), 2U);
        QVERIFY(qAbs(counts[propTile(0).bits()] - 7500) < 200);
    }

    void scatteredStampsStayWhole() {
        ToolBench bench(starterMap({60, 60}), ToolKind::Scatter);
        bench.currentStamp = notchedStamp();
        bench.options = {.scatterBrush = {BrushShape::Square, 30}, .density = 60};
        bench.drag({20, 20}, {35, 35});
        bench.document().select({}, CellSet(CellRect{10, 10, 25, 45}));
        bench.drag({20, 35}, {35, 20});
        int whole = 0;
        bench.filled().forEach([&](CellPos pos) {
            if (bench.cellAt(pos) == propTile(0) &&
                bench.cellAt(pos + CellPos{0, 1}) == propTile(0, 1) &&
                bench.cellAt(pos + CellPos{1, 1}) == propTile(1, 1))
                ++whole;
        });
        QVERIFY(whole > 50);
        QCOMPARE(bench.filled().count(), 3 * whole);
    }

    void mirroringFlipsTilesAboutTheSelectionsMiddle() {
        ToolBench bench(starterMap({30, 30}));
        bench.document().select({}, CellSet(CellRect{10, 10, 6, 5}));
        bench.options = {.mirrorHorizontally = true, .mirrorVertically = true};
        bench.currentStamp = CellBlock::of(propTile(2));
        bench.click({11, 10});
        QCOMPARE(bench.filled().count(), 4);
        QCOMPARE(bench.cellAt({11, 10}), propTile(2));
        QCOMPARE(bench.cellAt({14, 10}), propTile(2).withFlips({.horizontal = true}));
        QCOMPARE(bench.cellAt({14, 14}), propTile(2).withFlips({true, true, false}));
    }

    void altReshapesNothing() {
        ToolBench bench(starterMap({9, 9}), ToolKind::Rectangle);
        bench.drag({1, 1}, {7, 7});
        const CellGrid before = *bench.map().grid(bench.layer());
        bench.toolbox().choose(ToolKind::Eraser);
        bench.click({4, 4}, Qt::AltModifier);
        QCOMPARE(bench.filled().count(), 48);
        bench.filled().forEach([&](CellPos pos) {
            QCOMPARE(bench.cellAt(pos), before.at(pos).withPin(CellRect{3, 3, 3, 3}.contains(pos)));
        });
    }

    void aLayersOffsetShiftsTheCellUnderThePointer() {
        Map map = starterMap({9, 9});
        map.layers[0].offset = {64, -32};
        ToolBench bench(map);
        bench.click({4, 4});
        QCOMPARE(bench.filled(), CellSet(CellPos{2, 5}));
    }

    void aDabOnTheLargestMapKeepsNoMoreThanOnASmallOne() {
        const auto bytesOfDab = [](int side) {
            ToolBench bench(starterMap({side, side}));
            bench.click({30, 30});
            return bench.document().history().bytes();
        };
        QCOMPARE(bytesOfDab(limits::mapSide), bytesOfDab(64));
    }

    void aHugeFillPreviewsOnlyTheViewAndGoesToAWorker() {
        ToolBench bench(starterMap({1500, 1500}), ToolKind::Fill);
        bench.toolbox().move(bench.at({5, 5}));
        const CellGrid shown = *bench.document().shownMap().grid(bench.layer());
        QVERIFY(shown.at({39, 22}).isTerrain());
        QVERIFY(shown.at({100, 100}).isEmpty());
        bench.click({5, 5});
        QCOMPARE(bench.backgroundEdits, 1);
        QCOMPARE(bench.filled().count(), 1500 * 1500);

        bench.toolbox().choose(ToolKind::Eraser);
        bench.click({700, 700});
        bench.toolbox().choose(ToolKind::Fill);
        bench.click({700, 700});
        QCOMPARE(bench.backgroundEdits, 1);
        QVERIFY(bench.cellAt({700, 700}).isTerrain());
    }

    void undoInMidStrokeEndsTheStroke() {
        ToolBench bench(starterMap({9, 9}));
        bench.click({1, 1});
        bench.toolbox().press(bench.at({3, 3}), Toolbox::Button::Use);
        bench.document().undo();
        bench.toolbox().release(bench.at({6, 3}), Toolbox::Button::Use);
        QVERIFY(bench.filled().isEmpty());
        QVERIFY(!bench.document().hasDraft());
    }

    void aLockedGroupAHiddenLayerAndNoInkEachGiveTheirReason() {
        Map map = starterMap({9, 9});
        map.layers.prepend(
            {.id = LayerId{9}, .name = "Group", .locked = true, .content = GroupLayer{}});
        map.layers[1].parent = LayerId{9};
        map.layers.append({.id = LayerId{10}, .visible = false});
        map.layers.append({.id = LayerId{11}});
        ToolBench bench(map);
        bench.currentStamp = {};
        const QStringList reasons{"cannot hold tiles", "locked", "hidden", "Choose a terrain"};
        for (int index = 0; index < 4; ++index) {
            bench.currentLayer = map.layers[index].id;
            bench.click({1, 1});
            QVERIFY(bench.refusals.value(index).contains(reasons[index]));
        }
        QCOMPARE(bench.map(), map);
    }
};

TW_REGISTER_TEST(PaintToolsTest)

} // namespace tilewright

#include "paint_tools_test.moc"
