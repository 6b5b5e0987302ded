#include "core/edit/map/relocation.h"
#include "core/project/map_problems.h"
#include "core/terrain/resolver.h"
#include "tests/core/formats/rpgmaker/maker_steps.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace tilewright {
namespace {

/// Each maker's sample with the most to lose: links, stale shapes, many events.
void addRichSamples() {
    QTest::addColumn<QString>("sample");
    QTest::newRow("xp") << "xp-mbbs/Data/Map013.rxdata";
    QTest::newRow("ace") << "ace-lenda-de-cleber/Data/Map001.rvdata2";
    QTest::newRow("mz") << "mz-mystery-rogue/data/Map091.json";
}

} // namespace

class MakerSamplesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { TW_REQUIRE_SHARED(); }

    void allAreRewrittenExactlyAndMatchTheRulesAsPublished() {
        const ScratchFolder folder;
        const QString sources = readFile(makerSample("SOURCES.md")).value();
        int count = 0;
        for (const QString& section : sources.split("\n## ").sliced(1)) {
            for (const auto& match :
                 QRegularExpression(R"((Map\d+) (\d+)/(\d+))").globalMatch(section)) {
                const QString path = QDirIterator(makerSample(section.section(u'\n', 0, 0)),
                                                  {match.captured(1) + ".*"}, QDir::Files,
                                                  QDirIterator::Subdirectories)
                                         .next();
                Task task;
                const Result<Map> map = readMap(path, task);
                TW_VERIFY_OK(map);
                const ShapeCensus census = countShapes(*map);
                QCOMPARE(census.terrainCells, match.captured(3).toInt());
                QCOMPARE(census.terrainCells - census.differing, match.captured(2).toInt());
                const QString name = QFileInfo(path).fileName();
                TW_VERIFY_OK(folder.save(*map, name));
                QVERIFY2(folder.bytes(name) == readFile(path), qPrintable(path));
                QFile::remove(folder.path(name));
                QCOMPARE(folder.names(), QStringList());
                ++count;
            }
        }
        QCOMPARE(count, 30);
    }

    void ourOwnFormatCarriesAllOfAMap_data() { addRichSamples(); }
    void ourOwnFormatCarriesAllOfAMap() {
        QFETCH(const QString, sample);
        const ScratchFolder folder;
        Task task;
        const Map map = readMap(makerSample(sample), task).value();
        QVERIFY(task.warnings().join(u' ').contains("RTP"));
        QVERIFY(mapProblems(map).isEmpty());
        TW_VERIFY_OK(folder.save(map, "kept.twmap"));
        const QString name = QFileInfo(sample).fileName();
        TW_VERIFY_OK(folder.save(folder.load("kept.twmap").value(), name));
        QVERIFY(folder.bytes(name) == readFile(makerSample(sample)));
    }

    void aDabOnAnXpMapChangesAtMostNineIdsAndLeavesABackup() {
        TW_REQUIRE_PROGRAM("ruby");
        const ScratchFolder folder;
        const QString original = makerSample("xp-mbbs/Data/Map002.rxdata");
        const QString path = folder.put("Map002.rxdata", readFile(original).value());
        QCOMPARE(runCli({"paint", path, "--terrain", "6", "--cell", "40,40"}).exitCode, 0);
        const QJsonValue after = judgedData(path);
        const QStringList changes = jsonDifferences(judgedData(original), after);
        QVERIFY(changes.contains("/data/4040"));
        for (const QString& change : changes) {
            const int index = change.section(u'/', 2).toInt();
            QVERIFY2(std::abs(index % 100 - 40) <= 1 && std::abs(index / 100 - 40) <= 1,
                     qPrintable(change));
        }
        QCOMPARE(storedId(after, 0, {40, 40}), 48 * (6 + 1) + 46);
        QCOMPARE(runCli({"paint", path, "--erase", "--cell", "1,1"}).exitCode, 0);
        QVERIFY(folder.bytes("Map002.rxdata.bak") == readFile(original));
    }

    void resizingMovesEventsWithTheirCellsAndChangesNothingElse_data() { addRichSamples(); }
    void resizingMovesEventsWithTheirCellsAndChangesNothingElse() {
        TW_REQUIRE_PROGRAM("ruby");
        QFETCH(const QString, sample);
        const ScratchFolder folder;
        Task task;
        const Map map = readMap(makerSample(sample), task).value();
        const Relocation move{{map.size.width + 5, map.size.height + 3}, {2, 1}};
        const QString name = QFileInfo(sample).fileName();
        TW_VERIFY_OK(folder.save(relocated(map, move, task).value(), name));

        const QJsonValue before = judgedData(makerSample(sample));
        const QJsonValue after = judgedData(folder.path(name));
        QStringList expected{"/height", "/width"};
        for (const MapObject& event : map.layers.last().as<ObjectLayer>()->objects) {
            const auto id = static_cast<int>(event.id);
            for (const auto& [axis, offset] : {std::pair("x", 2), std::pair("y", 1)}) {
                expected += QStringLiteral("/events/%1/%2").arg(id).arg(axis);
                QCOMPARE(entryWithId(after["events"], id)[axis].toInt(),
                         entryWithId(before["events"], id)[axis].toInt() + offset);
            }
        }
        QStringList changes = jsonDifferences(before, after);
        changes.removeIf([](const QString& place) { return place.startsWith("/data/"); });
        changes.sort();
        expected.sort();
        QCOMPARE(changes, expected);
        const int planes = before["data"].toArray().size() / map.size.area();
        QCOMPARE(after["data"].toArray().size(), planes * move.size.area());
        for (int plane = 0; plane < planes; ++plane) {
            CellSet(map.bounds().grown(-1)).forEach([&](CellPos pos) {
                QCOMPARE(storedId(after, plane, pos + move.offset), storedId(before, plane, pos));
            });
        }
    }

    void eventsCanBeCopiedRenamedAddedAndRemoved_data() { addRichSamples(); }
    void eventsCanBeCopiedRenamedAddedAndRemoved() {
        TW_REQUIRE_PROGRAM("ruby");
        QFETCH(const QString, sample);
        const ScratchFolder folder;
        Task task;
        Map map = readMap(makerSample(sample), task).value();
        QList<MapObject>& events = eventsOf(map);
        const auto first = static_cast<int>(events.first().id);
        const auto last = static_cast<int>(events.last().id);
        QVERIFY(first != last);
        events.append(events.last());
        events.last().id = ObjectId{70000};
        events.last().name = "Twin \"二\"";
        events.append({.id = ObjectId{80000}, .name = "New", .position = {100, 10}});
        events.removeFirst();
        const QString name = QFileInfo(sample).fileName();
        TW_VERIFY_OK(folder.save(map, name));

        const QJsonValue after = judgedData(folder.path(name));
        QStringList expected;
        for (const int id : {first, last + 1, last + 2})
            expected += QStringLiteral("/events/%1").arg(id);
        QStringList changes = jsonDifferences(judgedData(makerSample(sample)), after);
        changes.sort();
        expected.sort();
        QCOMPARE(changes, expected);
        const QJsonValue original = entryWithId(after["events"], last);
        const QJsonValue twin = entryWithId(after["events"], last + 1);
        const QJsonValue added = entryWithId(after["events"], last + 2);
        QCOMPARE(twin["pages"], original["pages"]);
        QCOMPARE(twin["id"].toInt(), last + 1);
        QCOMPARE(twin["name"].type(), original["name"].type());
        QCOMPARE(judgedText(twin["name"]), "Twin \"二\"");
        QCOMPARE(added["x"].toInt(), 100 / map.tileSize.width());
        QCOMPARE(added["pages"][0].toObject().keys(), original["pages"][0].toObject().keys());
    }

    void aMapWithoutItsArtExportsToEveryOtherFormat() {
        const ScratchFolder folder;
        Task task;
        const Map map = readMap(makerSample("ace-srpg-system"), task).value();
        for (const Format& format : allFormats()) {
            if (!format.id.startsWith("rpgmaker") && format.write)
                TW_VERIFY_OK(writeMap(map,
                                      folder.path(format.id + u'.' + format.extensions.first()),
                                      task, format.id));
        }
    }
};

TW_REGISTER_TEST(MakerSamplesTest)

} // namespace tilewright

#include "maker_samples_test.moc"
