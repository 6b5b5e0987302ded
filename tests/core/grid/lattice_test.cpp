#include "core/grid/lattice.h"
#include "core/model/cell.h"
#include "tests/support/grid_samples.h"
#include "tests/support/suite.h"

#include <QPolygonF>
#include <QRandomGenerator>

namespace tilewright {

class LatticeTest : public QObject {
    Q_OBJECT

    static Lattice latticeOfRow() {
        QFETCH(const GridShape, grid);
        return {{32, 16}, grid, {7, 5}};
    }

private slots:
    void aPointLiesInsideTheOutlineOfItsCell_data() { addGridRows(true); }
    void aPointLiesInsideTheOutlineOfItsCell() {
        const Lattice lattice = latticeOfRow();
        QRandomGenerator random(1);
        for (int round = 0; round < 2000; ++round) {
            const QPointF point(random.bounded(400.0) - 100, random.bounded(200.0) - 60);
            const CellPos cell = lattice.cellAt(point);
            QVERIFY(lattice.outlineOf(cell).containsPoint(point, Qt::OddEvenFill));
            QVERIFY(QRectF(lattice.pixelsOf(CellRect::at(cell))).contains(point));
            QVERIFY(lattice.cellAt(lattice.centreOf(cell)) == cell);
            QVERIFY(lattice.cellsTouching({point - QPointF(round % 40, round % 23), QSizeF(40, 23)})
                        .contains(cell));
            for (const CellRect area :
                 {CellRect{1, 1, 4, 3}, CellRect{2, -2, 1, 5}, CellRect{-1, 2, 6, 1}})
                QCOMPARE(lattice.outlineOf(area).containsPoint(point, Qt::WindingFill),
                         area.contains(cell));
        }
    }

    void neighboursShareSidesWhereverTheyAre_data() { addGridRows(true); }
    void neighboursShareSidesWhereverTheyAre() {
        const Lattice lattice = latticeOfRow();
        const auto sides = lattice.sides();
        const int count = static_cast<int>(sides.size());
        for (const CellPos cell : {CellPos{0, 0}, {1, 0}, {0, 1}, {-3, -5}, {-2, 4}}) {
            QVERIFY(lattice.cellOfAxial(lattice.axialOf(cell)) == cell);
            for (int side = 0; side < count; ++side) {
                const QPolygonF beside = lattice.outlineOf(lattice.moved(cell, sides[side]));
                QCOMPARE(lattice.outlineOf(cell)[side], beside[(side + count / 2 + 1) % count]);
                QCOMPARE(lattice.outlineOf(cell)[(side + 1) % count],
                         beside[(side + count / 2) % count]);
                QVERIFY(lattice.rotated(sides[0], side) == sides[side]);
                QCOMPARE(lattice.lengthOf(sides[side] + sides[(side + 1) % count]), 2);
            }
        }
    }

    void aTileKeepsItsPlaceThroughEveryTurn() {
        for (const TileRef tile :
             {TileRef{}, TileRef{SheetId{254}, {511, Cell::turnableRows - 1}}}) {
            for (int bits = 0; bits < 16; ++bits) {
                const Flips flips{(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0,
                                  (bits & 8) != 0};
                const Cell cell = Cell::ofTile(tile).withFlips(flips);
                QVERIFY(cell.isTile() && !cell.isTerrain() && !cell.isPinned());
                QVERIFY(cell.tile() == tile && cell.flips() == flips);
                QVERIFY(cell.withFlips({}) == Cell::ofTile(tile));
            }
        }
        const TileRef last{SheetId{254}, {511, limits::sheetRows - 1}};
        QVERIFY(Cell::ofTile(last, {.thirdTurn = true}).tile() == last);
    }
};

TW_REGISTER_TEST(LatticeTest)

} // namespace tilewright

#include "lattice_test.moc"
