#include "core/grid/shapes/boundary.h"
#include "core/grid/shapes/figures.h"
#include "core/grid/shapes/flood.h"
#include "core/grid/shapes/reorient.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace tilewright {
namespace {

constexpr std::array<CellPos, 4> fourSides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

CellSet speckle(QRandomGenerator& random, CellRect area, int percent) {
    CellSet cells;
    CellSet(area).forEach([&](CellPos pos) {
        if (random.bounded(100) < percent)
            cells.add(pos);
    });
    return cells;
}

CellSet plainFlood(const CellSet& open, CellPos seed) {
    CellSet reached;
    for (std::vector<CellPos> waiting{seed}; !waiting.empty();) {
        const CellPos pos = waiting.back();
        waiting.pop_back();
        if (!open.contains(pos) || reached.contains(pos))
            continue;
        reached.add(pos);
        for (const CellPos side : fourSides)
            waiting.push_back(pos + side);
    }
    return reached;
}

} // namespace

class ShapesTest : public QObject {
    Q_OBJECT

private slots:
    void linesHaveNoGapsAndKeepToTheTrueLine() {
        CellSet(CellRect{-12, -12, 25, 25}).forEach([](CellPos to) {
            for (const Contact contact : {Contact::Corners, Contact::Sides}) {
                const std::vector<CellPos> path = cellsAlongLine({}, to, contact);
                const int steps = contact == Contact::Sides ? qAbs(to.x) + qAbs(to.y)
                                                            : std::max(qAbs(to.x), qAbs(to.y));
                QCOMPARE(std::ssize(path), steps + 1);
                QCOMPARE(path.back(), to);
                for (std::size_t index = 1; index < path.size(); ++index) {
                    const CellPos pos = path[index];
                    const CellPos step = pos - path[index - 1];
                    QCOMPARE(std::max(qAbs(step.x), qAbs(step.y)), 1);
                    QVERIFY(qAbs(pos.x * to.y - pos.y * to.x) <= std::hypot(to.x, to.y));
                }
            }
        });
    }

    void ellipsesFillTheirBoxAndOutlinesAreClosed() {
        CellSet(CellRect{1, 1, 24, 24}).forEach([](CellPos sides) {
            const CellRect box{55, -9, sides.x, sides.y};
            const CellSet disc = filledEllipse(box, box);
            QCOMPARE(disc.bounds(), box);
            for (const Turn flip : {Turn::FlipHorizontally, Turn::FlipVertically})
                QCOMPARE(turned(disc.translated(-box.topLeft()), box.size(), flip)
                             .translated(box.topLeft()),
                         disc);

            CellSet outside(box.grown(1));
            outside.subtract(disc);
            CellSet rim = outside.grown();
            rim.intersect(disc);
            QCOMPARE(ellipseOutline(box, Contact::Sides, box), rim);
            CellSet unfenced(box.grown(1));
            unfenced.subtract(ellipseOutline(box, Contact::Corners, box));
            QCOMPARE(plainFlood(unfenced, box.grown(1).topLeft()), outside);
        });
    }

    void smallRoundBrushesAreRound() {
        QCOMPARE((Brush{BrushShape::Round, 2}.cellsAt({}).count()), 4);
        QCOMPARE((Brush{BrushShape::Round, 3}.cellsAt({}).count()), 5);
        QCOMPARE((Brush{BrushShape::Round, 5}.cellsAt({}).count()), 21);
        QCOMPARE((Brush{BrushShape::Round, 6}.cellsAt({}).count()), 32);
        QCOMPARE((Brush{BrushShape::Square, 3}.cellsAt({})), CellSet(CellRect{-1, -1, 3, 3}));
    }

    void floodsAsTheTextbookDoes() {
        QRandomGenerator random(3);
        for (int round = 0; round < 20; ++round) {
            const CellSet open = speckle(random, {-70, -20, 200, 150}, 55 + 2 * round);
            const CellPos seed{random.bounded(100), random.bounded(100)};
            QCOMPARE(floodFrom(seed,
                               [&](ChunkPos pos) {
                                   return open.chunks().contains(pos) ? open.chunks().at(pos)
                                                                      : CellSet::Bits{};
                               }),
                     plainFlood(open, seed));
        }
    }

    void turnsASetAsItTurnsEachCell() {
        QRandomGenerator random(4);
        const CellSize block{150, 77};
        const CellSet cells = speckle(random, CellRect::at({}, block), 30);
        for (const Turn turn :
             {Turn::FlipHorizontally, Turn::FlipVertically, Turn::RotateRight, Turn::RotateLeft}) {
            CellSet expected;
            cells.forEach([&](CellPos pos) { expected.add(turned(pos, block, turn)); });
            QCOMPARE(turned(cells, block, turn), expected);
        }
    }

    void aBoundaryCoversEveryExposedSide() {
        QRandomGenerator random(5);
        const CellRect area{-30, 40, 120, 60};
        const CellSet cells = speckle(random, area, 70);
        int exposed = 0;
        cells.forEach([&](CellPos pos) {
            for (const CellPos side : fourSides)
                exposed += cells.contains(pos + side) ? 0 : 1;
        });
        int length = 0;
        const auto edges = boundaryOf(cells, area, 100000);
        for (const BoundaryEdge& edge : *edges)
            length += edge.to.x - edge.from.x + edge.to.y - edge.from.y;
        QCOMPARE(length, exposed);
        QVERIFY(!boundaryOf(cells, area, 10));
    }
};

TW_REGISTER_TEST(ShapesTest)

} // namespace tilewright

#include "shapes_test.moc"
