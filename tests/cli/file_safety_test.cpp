#include "core/starter/starter_art.h"
#include "tests/support/programs.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QProcess>

namespace tilewright {
namespace {

QMap<QString, QByteArray> contentsOf(const ScratchFolder& folder) {
    QMap<QString, QByteArray> contents;
    for (const QString& name : folder.names())
        contents.insert(name, folder.bytes(name));
    return contents;
}

/// a.twmap and b.twmap share set.twtiles, which draws with grass.png. tiled.json is Tiled's.
void fillWithMaps(const ScratchFolder& folder, CellSize size) {
    Map map = starterMap(size);
    map.tileset.terrains[0].art.image.path =
        folder.put("grass.png", readFile(":/art/grass.png").value_or(QByteArray()));
    map.tileset.file = folder.path("set.twtiles");
    TW_VERIFY_OK(folder.save(map, "a.twmap"));
    map.seed = 1;
    TW_VERIFY_OK(folder.save(map, "b.twmap"));
    Task task;
    TW_VERIFY_OK(writeMap(Map::blank({2, 2}), folder.path("tiled.json"), task, "tmj",
                          {.encoding = Encoding::Gzip}));
}

/// How many of them failed.
int runAtOnce(const ScratchFolder& folder, const QStringList& lines) {
    std::vector<QProcess> runs(lines.size());
    for (qsizetype index = 0; index < lines.size(); ++index) {
        runs[index].setWorkingDirectory(folder.path());
        runs[index].start(builtProgram("tilewright-cli"), lines[index].split(u' '));
    }
    int failed = 0;
    for (QProcess& run : runs) {
        run.waitForFinished(120'000);
        failed += run.state() != QProcess::NotRunning || run.exitCode() != 0;
    }
    return failed;
}

} // namespace

class FileSafetyTest : public QObject {
    Q_OBJECT

private slots:
    void anExportNeverReplacesWhatTheMapIsReadFrom_data() {
        QTest::addColumn<QString>("file");
        QTest::newRow("tiled.json tiled.json") << "tiled.json";
        QTest::newRow("tiled.json ./tiled.json --format phaser") << "tiled.json";
        QTest::newRow("tiled.json tiled.json --format tmx") << "tiled.json";
        QTest::newRow("a.twmap a.twmap --format csv") << "a.twmap";
        QTest::newRow("a.twmap set.twtiles --format twmap") << "set.twtiles";
        QTest::newRow("a.twmap set.twtiles --format grid") << "set.twtiles";
        QTest::newRow("a.twmap grass.png") << "grass.png";
    }

    void anExportNeverReplacesWhatTheMapIsReadFrom() {
        QFETCH(QString, file);
        const ScratchFolder folder;
        fillWithMaps(folder, {4, 3});
        const auto before = contentsOf(folder);
        const ProgramRun run =
            runCli((QString("export ") + QTest::currentDataTag()).split(u' '), folder.path());
        QCOMPARE(run.exitCode, 1);
        QVERIFY2(run.errors.contains((file + ": The map ").toUtf8()), run.errors);
        QVERIFY(contentsOf(folder) == before);
    }

    void anExportLeavesTheProjectAroundTheMapWhole() {
        const ScratchFolder folder;
        Task task;
        TW_VERIFY_OK(
            writeMap(Map::blank({20, 15}), folder.path("data/Map001.json"), task, "rpgmaker-mv"));
        const QByteArray tilesets = folder.bytes("data/Tilesets.json");
        const QByteArray names = folder.bytes("data/MapInfos.json");
        QCOMPARE(runAtOnce(folder, {"export data/Map001.json data/Tilesets.json",
                                    "export data/Map001.json data/Tilesets.json --format json"}),
                 2);
        QCOMPARE(folder.bytes("data/Tilesets.json"), tilesets);
        runAtOnce(folder, {"export data/Map001.json data/MapInfos.json"});
        QVERIFY(folder.bytes("data/MapInfos.json") == names ||
                folder.bytes("data/MapInfos.json.bak") == names);
    }

    void aMapCanBeExportedOverItselfInItsOwnFormat() {
        const ScratchFolder folder;
        fillWithMaps(folder, {4, 3});
        const QStringList names = folder.names();
        QCOMPARE(runAtOnce(folder, {"export a.twmap a.twmap",
                                    "export tiled.json tiled.json --format tmj --encoding zlib"}),
                 0);
        QVERIFY(folder.bytes("tiled.json").contains("zlib"));
        QCOMPARE(folder.names(), names);
    }

    void whatACommandReplacesIsKeptAndNamed_data() {
        QTest::addColumn<QString>("file");
        QTest::newRow("new a.twmap --size 2x2") << "a.twmap";
        QTest::newRow("export a.twmap b.twmap") << "b.twmap";
        QTest::newRow("export a.twmap tiled.json") << "tiled.json";
        QTest::newRow("template grass.png --layout xp") << "grass.png";
        QTest::newRow("convert-sheet grass.png grass.png --to godot_12x4") << "grass.png";
    }

    void whatACommandReplacesIsKeptAndNamed() {
        QFETCH(QString, file);
        const ScratchFolder folder;
        fillWithMaps(folder, {4, 3});
        const QByteArray before = folder.bytes(file);
        const ProgramRun run = runCli(QString(QTest::currentDataTag()).split(u' '), folder.path());
        QVERIFY2(run.exitCode == 0 && run.errors.contains((file + ".bak").toUtf8()), run.errors);
        QVERIFY(folder.bytes(file) != before);
        QCOMPARE(folder.bytes(file + ".bak"), before);
    }

    void commandsThatRunAtOnceAllKeepTheirEdits() {
        const ScratchFolder folder;
        fillWithMaps(folder, {200, 600});
        const QStringList names = folder.names();
        const qsizetype terrains = starterMap({1, 1}).tileset.terrains.size();
        QStringList lines;
        for (int number = 0; number < 4; ++number) {
            lines << QString("paint a.twmap --terrain 0 --cell 1,%1").arg(number)
                  << QString("import %1.twmap grass.png --layout vx_floor --tile-size 32 --at 0,0")
                         .arg(number % 2 == 0 ? 'a' : 'b');
        }
        QCOMPARE(runAtOnce(folder, lines), 0);
        const auto map = folder.load("a.twmap");
        TW_VERIFY_OK(map);
        for (int number = 0; number < 4; ++number)
            QVERIFY(map->grid(map->layers[0].id)->at({1, number}).isTerrain());
        QCOMPARE(map->tileset.terrains.size(), terrains + 4);
        QCOMPARE(folder.names(), names);
    }
};

TW_REGISTER_TEST(FileSafetyTest)

} // namespace tilewright

#include "file_safety_test.moc"
