#include "core/autotile/shape_grid.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

#include <set>

namespace tilewright {

using namespace autotile;

class AutotileTest : public QObject {
    Q_OBJECT

private slots:
    void everyMaskGivesTheOraclesShapeAndHalfTiles() {
        TW_REQUIRE_SHARED();
        QFile oracle(sharedPath("data/oracle/masks.tsv"));
        QVERIFY(oracle.open(QIODevice::ReadOnly));
        const QList<QByteArray> rows = oracle.readAll().trimmed().split('\n').mid(1);
        QCOMPARE(rows.size(), 256);
        for (const QByteArray& row : rows) {
            const QList<QByteArray> fields = row.split('\t');
            const auto mask = static_cast<Mask>(fields[0].toInt());
            QCOMPARE(shapeOf(Family::Blob, mask), fields[1].toInt());
            const HalfTiles& halves = floorHalfTiles(shapeOf(Family::Blob, mask, true));
            for (int quarter = 0; quarter < 4; ++quarter)
                QCOMPARE(floorHalfTileNumber(halves[quarter]), fields[2 + quarter].toInt());
        }
    }

    void eachFamilyReachesAllItsShapes() {
        for (const auto& [family, count] : {std::pair{Family::Blob, 47},
                                            {Family::Edge, 16},
                                            {Family::Corner, 16},
                                            {Family::Wall, 16},
                                            {Family::Waterfall, 4}}) {
            std::set<int> shapes;
            for (int mask = 0; mask < 256; ++mask) {
                const int shape = shapeOf(family, static_cast<Mask>(mask));
                QCOMPARE(shapeOf(family, maskOf(family, shape)), shape);
                shapes.insert(shape);
            }
            QCOMPARE(std::ssize(shapes), count);
            QCOMPARE(*shapes.rbegin(), count - 1);
        }
    }

    void shapeZeroIsNotEmpty() {
        const std::vector<std::uint8_t> cells{1, 1, 0};
        QCOMPARE(resolve({cells, 3, 1}), (std::vector{0, 24, noTerrain}));
        QCOMPARE(resolve({cells, 3, 1}, {.outside = Outside::Open}),
                 (std::vector{43, 45, noTerrain}));
        QCOMPARE(resolve({cells, 3, 1}, {.outside = Outside::Wrap}),
                 (std::vector{16, 24, noTerrain}));
    }

    void aGridOfTheWrongSizeIsRefused() {
        const std::vector<std::uint8_t> cells(5);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, resolve({cells, 3, 2}));
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, ShapeGrid({cells, 5, 1}).set(5, 0, true));
    }

    void changingOneCellReportsWhatAFullResolveWouldChange() {
        QRandomGenerator random(11);
        for (int round = 0; round < 75; ++round) {
            const Rules rules{static_cast<Family>(round % 5), static_cast<Outside>(round / 5 % 5),
                              round % 2 == 0};
            const int width = random.bounded(1, 8);
            const int height = random.bounded(1, 8);
            const int shapesAcross = rules.family == Family::Corner ? width + 1 : width;
            std::vector<std::uint8_t> cells(width * height);
            ShapeGrid grid({cells, width, height}, rules);
            std::vector<int> followed = grid.shapes();
            for (int edit = 0; edit < 40; ++edit) {
                const int index = random.bounded(width * height);
                cells[index] = random.bounded(3) > 0 ? 1 : 0;
                const std::vector<ShapeChange> changes =
                    grid.set(index % width, index / width, cells[index] != 0);
                QVERIFY(changes.size() <= 9);
                for (const ShapeChange& change : changes)
                    followed[change.y * shapesAcross + change.x] = change.shape;
                QCOMPARE(followed, resolve({cells, width, height}, rules));
                QCOMPARE(grid.shapes(), followed);
            }
        }
    }
};

TW_REGISTER_TEST(AutotileTest)

} // namespace tilewright

#include "autotile_test.moc"
