#include "core/project/open/world_stroke.h"
#include "core/starter/starter_art.h"
#include "tests/support/set_samples.h"
#include "tests/support/suite.h"
#include "tests/support/tool_bench.h"
#include "tests/support/world_samples.h"

namespace tilewright {

class WorldEditingTest : public QObject {
    Q_OBJECT

    /// Two maps side by side. The left is open, and the right opens when an edit reaches it.
    struct Pair {
        Pair(const Map& left, const Map& right)
            : store(std::make_shared<ProjectStore>(
                  saveWorld(folder, {{left, {}}, {right, {left.size.width, 0}}}))),
              leftId(store->project().maps[0].id),
              bench(left),
              documents(store, [this, right](MapId id) {
                  documents.add(id, other.emplace(right));
                  return &*other;
              }) {
            documents.add(leftId, bench.document());
        }

        void stroke(CellPos from, CellPos to, ToolKind kind = ToolKind::Brush) {
            WorldStroke gesture(documents, leftId, bench, kind);
            gesture.press(bench.at(from));
            gesture.move(bench.at(to));
            gesture.release(bench.at(to));
        }
        Document& left() { return bench.document(); }
        Document& right() { return *documents.open(store->project().maps[1].id); }
        /// Whether the first layers hold what `whole` does, shapes and all.
        bool equals(const Map& whole) {
            bool same = true;
            const int width = left().map().size.width;
            CellSet(whole.bounds()).forEach([&](CellPos pos) {
                const Map& map = (pos.x < width ? left() : right()).shownMap();
                same = same && map.grid(LayerId{1})->at({pos.x % width, pos.y}) ==
                                   whole.grid(LayerId{1})->at(pos);
            });
            return same;
        }

        ScratchFolder folder;
        std::shared_ptr<ProjectStore> store;
        MapId leftId;
        ToolBench bench;
        std::optional<Document> other;
        WorldDocuments documents;
    };

private slots:
    void aStrokeAcrossABorderIsOneUndoStep() {
        for (const ToolKind kind : {ToolKind::Brush, ToolKind::Ellipse}) {
            Pair pair(starterMap({6, 6}), starterMap({6, 6}));
            ToolBench whole(starterMap({12, 6}), kind);
            QVERIFY(WorldStroke::isPossible(pair.bench, kind));
            pair.stroke({2, 1}, {9, 4}, kind);
            whole.drag(CellPos{2, 1}, CellPos{9, 4});
            QVERIFY(pair.equals(whole.map()));
            QCOMPARE(pair.left().history().count(), 2);

            pair.right().undo();
            QVERIFY(pair.equals(starterMap({12, 6})));
            QVERIFY(!pair.left().isModified());
            pair.left().redo();
            QVERIFY(pair.equals(whole.map()));
        }
    }

    void aMapThatWasEditedSinceIsNotUndoneAlong() {
        Pair pair(starterMap({6, 6}), starterMap({6, 6}));
        pair.stroke({2, 1}, {9, 1});
        pair.stroke({8, 4}, {9, 4});
        pair.left().undo();
        QCOMPARE(pair.right().history().position(), 2);
        // A new edit is no redo, though it comes later than the step.
        pair.right().goTo(0);
        pair.bench.click({1, 4});
        QCOMPARE(pair.right().history().position(), 0);
    }

    void aDraftShowsInBothAndCanBeAbandoned() {
        Pair pair(starterMap({6, 6}), starterMap({6, 6}));
        ToolBench whole(starterMap({12, 6}));
        whole.drag(CellPos{4, 2}, CellPos{7, 2});
        {
            WorldStroke gesture(pair.documents, pair.leftId, pair.bench, ToolKind::Brush);
            gesture.press(pair.bench.at({4, 2}));
            gesture.move(pair.bench.at({7, 2}));
            QVERIFY(pair.equals(whole.map()));
            QVERIFY(gesture.hints().outline.contains({7, 2}));
        }
        QVERIFY(pair.equals(starterMap({12, 6})));
    }

    void aRefusalInOneMapTakesBackTheOther() {
        Pair pair(starterMap({6, 6}), starterMap({6, 6}));
        pair.right().setGate([](const Map&, Map&) { return false; });
        pair.stroke({2, 1}, {9, 1});
        QVERIFY(pair.equals(starterMap({12, 6})));
    }

    void aNeighbourFollowsWithoutBeingEdited() {
        Map painted = starterMap({6, 6});
        Map whole = starterMap({12, 6});
        paintCells(painted, LayerId{1}, CellSet(CellPos{0, 2}), Cell::ofTerrain(starter::grass));
        paintCells(whole, LayerId{1}, CellSet(CellRect{5, 2, 2, 1}),
                   Cell::ofTerrain(starter::grass));
        QList<ChangeSet> changes;
        Pair pair(starterMap({6, 6}), painted);
        connect(&pair.right(), &Document::changed,
                [&](const ChangeSet& set) { changes.append(set); });
        pair.bench.click({5, 2});
        QVERIFY(pair.equals(whole));
        QVERIFY(!pair.right().isModified() && !pair.right().canUndo());
        QVERIFY(changes.size() == 1 && !changes[0].settings);
        QVERIFY(changes[0].cells[0].rect == CellRect::at({0, 2}));
    }

    void aNeighbourGetsTheTerrainAndLayerThatItLacks() {
        Map bare = Map::blank({6, 6});
        bare.layers[0].name = "Another";
        Pair pair(starterMap({6, 6}), bare);
        pair.bench.currentStamp = CellBlock::of(Cell::ofTerrain(starter::sand));
        pair.stroke({2, 1}, {9, 1});
        const Map& map = pair.right().map();
        QCOMPARE(map.layers.size(), 2);
        QCOMPARE(map.tileset.terrains.size(), 1);
        QCOMPARE(map.tileset.terrains[0].name, starterTileset().terrain(starter::sand)->name);
        // The middle of a strip, in both maps.
        QCOMPARE(map.grid(map.layers[0].id)->at({0, 1}).shape(), pair.bench.cellAt({4, 1}).shape());
        QCOMPARE(pair.bench.cellAt({5, 1}), pair.bench.cellAt({4, 1}));
    }

    void aTransitionSetMatchesAcross() {
        const QList<Labels> tiles = cornerTilesOf({{0, 1}});
        const Map half = mapWithSet({6, 6}, SetKind::Corner, tiles);
        Pair pair(half, half);
        ToolBench whole(mapWithSet({12, 6}, SetKind::Corner, tiles));
        QVERIFY(WorldStroke::isNeededAt(pair.bench.at({5, 2}), pair.bench, ToolKind::Brush));
        QVERIFY(!WorldStroke::isNeededAt(pair.bench.at({-1, 2}), pair.bench, ToolKind::Brush));
        pair.stroke({3, 2}, {5, 2});
        whole.drag(CellPos{3, 2}, CellPos{5, 2});
        QVERIFY(whole.cellAt({6, 2}).isTile());
        QVERIFY(pair.equals(whole.map()));
    }
};

TW_REGISTER_TEST(WorldEditingTest)

} // namespace tilewright

#include "world_editing_test.moc"
