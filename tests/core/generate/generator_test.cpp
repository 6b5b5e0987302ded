#include "core/generate/generator.h"
#include "core/grid/shapes/figures.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

namespace tilewright {
namespace {

constexpr std::array walledKinds{GeneratorKind::Caves, GeneratorKind::Maze, GeneratorKind::Dungeon};

CellSet generated(const CellSet& area, const GeneratorSettings& settings) {
    Task task;
    return generate(area, settings, task).value();
}

CellSet without(CellSet cells, const CellSet& removed) {
    cells.subtract(removed);
    return cells;
}

/// A cell-by-cell flood that shares nothing with the generators'.
std::vector<CellSet> piecesIn(CellSet cells) {
    std::vector<CellSet> pieces;
    CellSet(cells).forEach([&](CellPos start) {
        if (!cells.contains(start))
            return;
        CellSet& piece = pieces.emplace_back();
        for (std::vector<CellPos> open{start}; !open.empty();) {
            const CellPos at = open.back();
            open.pop_back();
            if (!cells.contains(at))
                continue;
            cells.remove(at);
            piece.add(at);
            for (const CellPos step : {CellPos{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
                open.push_back(at + step);
        }
    });
    return pieces;
}

GeneratorSettings anySettings(GeneratorKind kind, QRandomGenerator& random) {
    const int density = std::clamp(random.bounded(-200'000, 1'200'000), 0, fullDensity);
    return {kind, random.generate(), density, random.bounded(1, 14)};
}

CellSet raggedArea(QRandomGenerator& random) {
    CellSet area;
    for (int count = random.bounded(1, 9); count > 0; --count) {
        const CellRect box{random.bounded(40, 90), random.bounded(40, 90), random.bounded(1, 45),
                           random.bounded(1, 45)};
        if (count % 3 == 0)
            area.subtract(CellSet(box));
        else
            area.unite(count % 2 == 0 ? CellSet(box) : filledEllipse(box, box));
    }
    return area;
}

} // namespace

class GeneratorTest : public QObject {
    Q_OBJECT

private slots:
    void floorIsOneEnclosedAreaAtEverySize() {
        QRandomGenerator random(1);
        for (int round = 0; round < 260; ++round) {
            const CellRect bounds =
                round < 196 ? CellRect{0, 0, 1 + round % 14, 1 + round / 14}
                            : CellRect{0, 0, random.bounded(1, 140), random.bounded(1, 80)};
            for (const GeneratorKind kind : walledKinds) {
                const CellSet area(bounds);
                const CellSet floor = without(area, generated(area, anySettings(kind, random)));
                QCOMPARE(piecesIn(floor).size(), 1U);
                if (!bounds.grown(-1).isEmpty())
                    QVERIFY(without(floor, CellSet(bounds.grown(-1))).isEmpty());
            }
        }
    }

    void floorIsOneAreaInEachPartOfASelection() {
        QRandomGenerator random(2);
        for (int round = 0; round < 150; ++round) {
            const CellSet area = raggedArea(random);
            const CellSet walls = generated(area, anySettings(walledKinds[round % 3], random));
            QVERIFY(without(walls, area).isEmpty());
            QVERIFY(walls != area);
            for (const CellSet& part : piecesIn(area))
                QVERIFY(piecesIn(without(part, walls)).size() <= 1);
        }
    }

    void densityIsTheShareOfTheArea() {
        for (const CellRect box : {CellRect{5, 70, 120, 90}, CellRect{0, 0, 300, 700}}) {
            const CellSet area = filledEllipse(box, box);
            for (const int density : {0, 150'000, 600'000, fullDensity}) {
                for (const GeneratorSettings settings :
                     {GeneratorSettings{GeneratorKind::Noise, 3, density, 1},
                      {GeneratorKind::Noise, 3, density, 6},
                      {GeneratorKind::Islands, 3, density, 20}}) {
                    const CellSet cells = generated(area, settings);
                    const qint64 share = cells.count() * fullDensity / area.count();
                    QVERIFY(std::abs(share - density) <= (density % fullDensity == 0 ? 0 : 15'000));
                    QVERIFY(without(cells, area).isEmpty());
                }
            }
        }
    }

    void moreDensityGivesMoreWall() {
        const CellSet area(CellRect{0, 0, 90, 70});
        for (const GeneratorKind kind : walledKinds) {
            GeneratorSettings settings = infoOf(kind).usualSettings();
            qint64 before = 0;
            for (settings.density = 0; settings.density <= fullDensity;
                 settings.density += 250'000) {
                const qint64 walls = generated(area, settings).count();
                QVERIFY(walls > std::exchange(before, walls));
            }
        }
    }

    void usualMazeHasNoLoopsAndFillsItsArea() {
        const CellSet area(CellRect{0, 0, 81, 41});
        const CellSet floor =
            without(area, generated(area, infoOf(GeneratorKind::Maze).usualSettings()));
        QCOMPARE(floor.count(), 2 * 40 * 20 - 1);
    }

    void islandLevelsNestAndKeepOffTheEdge() {
        const CellRect bounds{0, 0, 60, 40};
        GeneratorSettings settings = infoOf(GeneratorKind::Islands).usualSettings();
        for (settings.seed = 0; settings.seed < 30; ++settings.seed) {
            Task task;
            const auto levels =
                generateIslandLevels(CellSet(bounds), settings, {75, 30}, task).value();
            QVERIFY(levels[0] == generated(CellSet(bounds), settings));
            QVERIFY(without(levels[0], CellSet(bounds.grown(-1))).isEmpty());
            for (int level = 1; level < 3; ++level) {
                QVERIFY(without(levels[level], levels[level - 1]).isEmpty());
                QVERIFY(!levels[level].isEmpty() && levels[level] != levels[level - 1]);
            }
        }
    }

    /// The sums were taken from this code. They show any compiler or change that alters a seed's
    /// map.
    void aSeedAlwaysGivesTheSameMap() {
        const CellSet area(CellRect{0, 0, 150, 100});
        QByteArrayList sums;
        for (const GeneratorInfo& info : generators) {
            GeneratorSettings settings = info.usualSettings();
            const CellSet otherSeed = generated(area, settings);
            settings.seed = 42;
            const CellSet cells = generated(area, settings);
            QVERIFY(cells != otherSeed);
            QByteArray text;
            area.forEach([&](CellPos pos) { text += cells.contains(pos) ? '#' : '.'; });
            sums.append(QCryptographicHash::hash(text, QCryptographicHash::Sha1).toHex().left(8));
        }
        QCOMPARE(sums.join(' '), "117be082 fb036542 c55c39cf ebeea215 902d3988");
    }

    void cancellingStopsEachKind() {
        for (const GeneratorInfo& info : generators) {
            Task task;
            task.cancel();
            const auto result =
                generate(CellSet(CellRect{0, 0, 99, 99}), info.usualSettings(), task);
            QVERIFY(!result && result.error().code == ErrorCode::Cancelled);
        }
    }
};

TW_REGISTER_TEST(GeneratorTest)

} // namespace tilewright

#include "generator_test.moc"
