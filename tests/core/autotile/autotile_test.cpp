#include "core/autotile/shape_grid.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

#include <set>

namespace tilewright::autotile {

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

    // Nothing here comes from the library's own tables or rules.
    void everyNeighbourhoodGetsTheShapeThatItsQuartersMake() {
        using Quarters = std::array<int, 4>;
        // The half tiles of a 2x3 sheet that RPG Maker draws for each shape.
        const QList<Quarters> drawn{
            {18, 17, 14, 13}, {2, 17, 14, 13},  {18, 3, 14, 13},  {2, 3, 14, 13},
            {18, 17, 14, 7},  {2, 17, 14, 7},   {18, 3, 14, 7},   {2, 3, 14, 7},
            {18, 17, 6, 13},  {2, 17, 6, 13},   {18, 3, 6, 13},   {2, 3, 6, 13},
            {18, 17, 6, 7},   {2, 17, 6, 7},    {18, 3, 6, 7},    {2, 3, 6, 7},
            {16, 17, 12, 13}, {16, 3, 12, 13},  {16, 17, 12, 7},  {16, 3, 12, 7},
            {10, 9, 14, 13},  {10, 9, 14, 7},   {10, 9, 6, 13},   {10, 9, 6, 7},
            {18, 19, 14, 15}, {18, 19, 6, 15},  {2, 19, 14, 15},  {2, 19, 6, 15},
            {18, 17, 22, 21}, {2, 17, 22, 21},  {18, 3, 22, 21},  {2, 3, 22, 21},
            {16, 19, 12, 15}, {10, 9, 22, 21},  {8, 9, 12, 13},   {8, 9, 12, 7},
            {10, 11, 14, 15}, {10, 11, 6, 15},  {18, 19, 22, 23}, {2, 19, 22, 23},
            {16, 17, 20, 21}, {16, 3, 20, 21},  {8, 11, 12, 15},  {8, 9, 20, 21},
            {16, 19, 20, 23}, {10, 11, 22, 23}, {8, 11, 20, 23}};
        // For each quarter, when these are joined: neither side, the one above or below, the one
        // beside, both, and both with the diagonal.
        constexpr std::array<std::array<int, 5>, 4> halfTiles{
            {{8, 16, 10, 2, 18}, {11, 19, 9, 3, 17}, {20, 12, 22, 6, 14}, {23, 15, 21, 7, 13}}};
        for (int pattern = 0; pattern < 256; ++pattern) {
            std::vector<std::uint8_t> cells(9, 1);
            for (int bit = 0; bit < 8; ++bit)
                cells[bit < 4 ? bit : bit + 1] = pattern >> bit & 1;
            Quarters expected{};
            for (int quarter = 0; quarter < 4; ++quarter) {
                const int x = quarter % 2 * 2;
                const int y = quarter / 2 * 2;
                const int sides = cells[y * 3 + 1] + 2 * cells[3 + x];
                expected[quarter] = halfTiles[quarter][sides + (sides == 3 ? cells[y * 3 + x] : 0)];
            }
            QCOMPARE(resolve({cells, 3, 3})[4], drawn.indexOf(expected));
            const std::vector<int> halves = resolveHalfTiles({cells, 3, 3});
            QCOMPARE((Quarters{halves[14], halves[15], halves[20], halves[21]}), expected);
        }
    }

    void aWrappedGridLooksLikeTheMiddleOfItsOwnCopies() {
        QRandomGenerator random(12);
        for (int round = 0; round < 150; ++round) {
            const auto family = static_cast<Family>(round % 5);
            const Outside outside = std::array{Outside::Wrap, Outside::WrapHorizontally,
                                               Outside::WrapVertically}[round % 3];
            const int across = outside == Outside::WrapVertically ? 1 : 3;
            const int down = outside == Outside::WrapHorizontally ? 1 : 3;
            const int width = random.bounded(1, 6);
            const int height = random.bounded(1, 6);
            std::vector<std::uint8_t> cells(width * height);
            std::ranges::generate(cells, [&] { return random.bounded(3) > 0; });
            std::vector<std::uint8_t> copies;
            for (int y = 0; y < down * height; ++y) {
                for (int x = 0; x < across * width; ++x)
                    copies.push_back(cells[y % height * width + x % width]);
            }
            const std::vector<int> all = resolve({copies, across * width, down * height}, {family});
            const int extra = family == Family::Corner ? 1 : 0;
            std::vector<int> middle;
            for (int y = 0; y < height + extra; ++y) {
                for (int x = 0; x < width + extra; ++x)
                    middle.push_back(all[(y + down / 3 * height) * (across * width + extra) + x +
                                         across / 3 * width]);
            }
            QCOMPARE(resolve({cells, width, height}, {family, outside}), middle);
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

} // namespace tilewright::autotile

#include "autotile_test.moc"
