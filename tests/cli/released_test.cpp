#include "core/autotile/shape_grid.h"
#include "tests/support/programs.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>

// What the first release promised. That program wrote the files in tests/data/released, and
// printed what follows each line of commands.txt there. None of them is ever made anew.

namespace tilewright {
namespace {

void copyReleasedFiles(const ScratchFolder& folder) {
    const QDir from(sourcePath("tests/data/released"));
    for (QDirIterator file(from.path(), QDir::Files, QDirIterator::Subdirectories);
         file.hasNext();) {
        const QString path = file.next();
        folder.put(from.relativeFilePath(path), readFile(path).value_or(QByteArray()));
    }
}

/// Later versions may print more members, and more candidates after the first.
bool saysAllOf(const QJsonValue& now, const QJsonValue& then, const QString& key = {}) {
    if (then.isObject())
        return std::ranges::all_of(then.toObject().keys(), [&](const QString& member) {
            return saysAllOf(now[member], then[member], member);
        });
    if (!then.isArray())
        return now == then;
    for (qsizetype index = 0; index < then.toArray().size(); ++index) {
        if (!saysAllOf(now[index], then[index]))
            return false;
    }
    return key == u"candidates" || now.toArray().size() == then.toArray().size();
}

} // namespace

class ReleasedTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandAndOptionDoesWhatItDid() {
        const ScratchFolder folder;
        copyReleasedFiles(folder);
        for (const QString name : {"blob.png", "edge.png", "corner.png"})
            folder.put(name, folder.bytes("art/" + name));
        const QStringList steps = QString(folder.bytes("commands.txt")).split("$ ").mid(1);
        QVERIFY(steps.size() > 100);
        for (const QString& step : steps) {
            const QStringList words = step.section(u'\n', 0, 0).split(u' ');
            const QByteArray expected = step.section(u'\n', 1).toUtf8();
            const ProgramRun run = words[0] == u"cat" ? ProgramRun{0, folder.bytes(words[1]), {}}
                                                      : runCli(words, folder.path());
            const bool isAlike = expected.startsWith('{')
                                     ? saysAllOf(QJsonDocument::fromJson(run.output).object(),
                                                 QJsonDocument::fromJson(expected).object())
                                     : run.output == expected;
            QVERIFY2(run.exitCode == 0 && isAlike, step.toUtf8() + run.errors + run.output);
        }
    }

    void aVersionOneTilesetAndItsMapKeepTheirLookAndBytes() {
        const ScratchFolder folder;
        copyReleasedFiles(folder);
        Task task;
        const auto map = readMap(folder.path("maps/linked_v1.twmap"), task);
        TW_VERIFY_OK(map);
        QCOMPARE(task.warnings(), QStringList());
        TW_VERIFY_OK(folder.save(*map, "now.png"));
        QCOMPARE(QImage(folder.path("now.png")), QImage(folder.path("linked_v1.png")));

        const QByteArray tileset = folder.bytes("world_v1.twtiles");
        QVERIFY(QFile::remove(folder.path("world_v1.twtiles")));
        TW_VERIFY_OK(folder.save(*map, "maps/now.twmap"));
        QCOMPARE(folder.bytes("world_v1.twtiles"), tileset);
        QCOMPARE(folder.bytes("maps/now.twmap"), folder.bytes("maps/linked_v1.twmap"));
    }

    void theAutotileHeadersKeepTheirNamesAndNumbers() {
        namespace lib = autotile;
        using lib::Family, lib::Outside, lib::QuarterState;
        const auto countsFromZero = [](auto... values) {
            int next = 0;
            return ((static_cast<int>(values) == next++) && ...);
        };
        QVERIFY(countsFromZero(Family::Blob, Family::Edge, Family::Corner, Family::Wall,
                               Family::Waterfall));
        QVERIFY(countsFromZero(Outside::Joined, Outside::Open, Outside::Wrap,
                               Outside::WrapHorizontally, Outside::WrapVertically));
        QVERIFY(countsFromZero(QuarterState::Outer, QuarterState::Side, QuarterState::Cap,
                               QuarterState::Inner, QuarterState::Fill));
        static_assert(std::array<lib::Mask, 10>{lib::north, lib::east, lib::south, lib::west,
                                                lib::northEast, lib::southEast, lib::southWest,
                                                lib::northWest, lib::allSides, lib::surrounded} ==
                      std::array<lib::Mask, 10>{1, 2, 4, 8, 16, 32, 64, 128, 15, 255});
        static_assert(lib::noTerrain == -1 && lib::loneTileShape == 47 &&
                      lib::maxShapeCount == 48 && lib::xpFirstPlainTileId == 384);
        static_assert(lib::neighbours[4].dx == 1 && lib::neighbours[4].dy == -1 &&
                      lib::neighbours[4].bit == 16);
        constexpr lib::Quarter quarter = lib::quarters[1];
        static_assert(quarter.vertical == 1 && quarter.horizontal == 2 && quarter.diagonal == 16 &&
                      quarter.column == 1 && quarter.row == 0);
        static_assert(lib::quarterState(3, quarter) == QuarterState::Inner);
        static_assert(lib::blobMask(0xf3) == 0x13 && lib::xpTileId(2, 5) == 149);
        constexpr const lib::FamilyTable& walls = lib::tableOf(Family::Wall);
        static_assert(walls.shapeCount == 16 && walls.shapeOfMask[1] == 13 &&
                      walls.maskOfShape[13] == 1);
        static_assert(lib::shapeOf(Family::Blob, 0) == 46 &&
                      lib::shapeOf(Family::Blob, 0, true) == 47 &&
                      lib::maskOf(Family::Blob, 0) == 255);
        static_assert(lib::floorHalfTiles(0)[0] == lib::HalfTile{.column = 2, .row = 4} &&
                      lib::floorHalfTileNumber(lib::floorHalfTiles(46)[3]) == 23 &&
                      lib::xpHalfTiles(46)[3] == lib::HalfTile{5, 7});
        static_assert(lib::wrapsHorizontally(Outside::Wrap) &&
                      !lib::wrapsVertically(Outside::WrapHorizontally));

        const std::vector<std::uint8_t> cells{1, 0};
        const lib::Occupancy grid{.cells = cells, .width = 2, .height = 1};
        const lib::Rules rules{.family = Family::Blob, .outside = Outside::Open, .loneTile = true};
        QCOMPARE(lib::resolve(grid), (std::vector{24, -1}));
        QCOMPARE(lib::resolve(grid, rules), (std::vector{47, -1}));
        QCOMPARE(lib::resolveMasks(grid, Outside::Open), (std::vector{0, -1}));
        QCOMPARE(lib::resolveHalfTiles(grid, Outside::Open, true),
                 (std::vector{0, 1, -1, -1, 4, 5, -1, -1}));
        lib::ShapeGrid live(grid, rules);
        QVERIFY(
            (live.set(0, 0, false) == std::vector{lib::ShapeChange{.x = 0, .y = 0, .shape = -1}}));
        QCOMPARE(live.shapes(), (std::vector{-1, -1}));
    }
};

TW_REGISTER_TEST(ReleasedTest)

} // namespace tilewright

#include "released_test.moc"
