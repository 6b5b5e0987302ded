#include "core/grid/cell_set.h"
#include "core/grid/grid_builder.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

#include <set>

namespace tilewright {

class ChunkGridTest : public QObject {
    Q_OBJECT

    using PlainSet = std::set<std::pair<int, int>>;

    static PlainSet plainSetOf(const CellSet& cells) {
        PlainSet plain;
        cells.forEach([&](CellPos pos) { plain.emplace(pos.x, pos.y); });
        return plain;
    }

private slots:
    void aCopyIsUntouchedByEveryKindOfWrite() {
        ChunkGrid<int> grid;
        grid.fillChunk({1, 0}, 4);
        grid.fillChunk({2, 0}, 4);
        grid.set({3, 3}, 1);
        const ChunkGrid<int> copy = grid;

        grid.setChunk({0, 0}, {7, 8});
        grid.setChunk({1, 0}, {9});
        grid.set({16383, 16383}, 2);
        QCOMPARE(grid.at({1, 0}), 8);
        QCOMPARE(grid.at({64, 0}), 9);
        QCOMPARE(grid.at({128, 0}), 4);
        QCOMPARE(copy.at({3, 3}), 1);
        QCOMPARE(copy.at({64, 0}), 4);
        QCOMPARE(copy.at({16383, 16383}), 0);
    }

    void rowsComeBackAsTheyWereAppended() {
        constexpr int width = 130;
        GridBuilder<int> builder(width);
        std::vector<int> row(width);
        for (int y = 0; y < 70; ++y) {
            std::iota(row.begin(), row.end(), y * 1000 + 1);
            builder.appendRow(row);
        }
        const ChunkGrid<int> grid = builder.finish();
        std::vector<int> read(width);
        grid.readRow({0, 69}, read);
        QCOMPARE(read, row);
        QCOMPARE(grid.at({width, 0}), 0);
        QCOMPARE(grid.at({0, 70}), 0);
    }

    void cellSetsGrowAndMoveAsPlainSetsDo() {
        QRandomGenerator random(3);
        for (int round = 0; round < 20; ++round) {
            CellSet cells;
            for (int part = 0; part < 4; ++part)
                cells.add(CellRect{random.bounded(-70, 70), random.bounded(-70, 70),
                                   random.bounded(1, 70), random.bounded(1, 5)});
            const CellPos shift{random.bounded(-99, 99), random.bounded(-99, 99)};
            PlainSet grown;
            PlainSet moved;
            cells.forEach([&](CellPos pos) {
                moved.emplace(pos.x + shift.x, pos.y + shift.y);
                for (int around = 0; around < 9; ++around)
                    grown.emplace(pos.x + around % 3 - 1, pos.y + around / 3 - 1);
            });
            QVERIFY(plainSetOf(cells.grown()) == grown);
            QVERIFY(plainSetOf(cells.translated(shift)) == moved);
            QCOMPARE(cells.count(), std::ssize(moved));
        }
    }
};

TW_REGISTER_TEST(ChunkGridTest)

} // namespace tilewright

#include "chunk_grid_test.moc"
