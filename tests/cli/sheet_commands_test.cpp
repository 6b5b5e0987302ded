#include "core/io/files.h"
#include "tests/support/image_difference.h"
#include "tests/support/pack_art.h"
#include "tests/support/programs.h"
#include "tests/support/sheet_samples.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace tilewright {
namespace {

/// Runs each command in turn, and gives the errors of the first that fails.
QByteArray failureOfSheetCommands(const QList<QStringList>& commands, const QTemporaryDir& folder) {
    for (const QStringList& command : commands) {
        if (const ProgramRun run = runCli(command, folder.path()); run.exitCode != 0)
            return command[0].toUtf8() + ": " + run.errors;
    }
    return {};
}

} // namespace

class SheetCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void everyOraclePictureIsMatched() {
        TW_REQUIRE_SHARED();
        const QTemporaryDir folder;
        const QList<QStringList> rows = sharedTable("data/oracle/renders/index.tsv");
        QVERIFY(!rows.isEmpty());
        for (const QStringList& row : rows) {
            const QStringList options = row[1].split(u' ');
            const QString& side = options[options.indexOf("--tile-size") + 1];
            QFile::remove(folder.filePath("a.twmap"));
            QCOMPARE(failureOfSheetCommands(
                         {{"new", "a.twmap", "--size", "14x12", "--tile-size", side},
                          QStringList{"import", "a.twmap", sharedPath("data/sheets/" + row[0])} +
                              options,
                          {"paint", "a.twmap", "--terrain", "0", "--grid",
                           sharedPath("data/oracle/all47.txt")},
                          {"export", "a.twmap", "a.png"}},
                         folder),
                     "");
            QCOMPARE(row[0] + imageDifference(QImage(folder.filePath("a.png")),
                                              QImage(sharedPath("data/oracle/renders/" + row[0]))),
                     row[0]);
        }
    }

    void aConvertedSheetIsDetectedAndImported() {
        const QTemporaryDir folder;
        QCOMPARE(
            failureOfSheetCommands({{"convert-sheet", sourcePath("resources/art/hedge.png"),
                                     "树 篱.PNG", "--to", "godot_12x4"},
                                    {"new", "a.twmap", "--size", "4x4"},
                                    {"import", "a.twmap", "树 篱.PNG"},
                                    {"paint", "a.twmap", "--terrain", "树 篱", "--cell", "1,1"}},
                                   folder),
            "");
        QJsonObject best =
            QJsonDocument::fromJson(
                runCli({"detect", "树 篱.PNG"}, folder.path()).output)["candidates"][0]
                .toObject();
        QVERIFY(best.take("score").toDouble() > 0.9);
        QCOMPARE(
            QJsonDocument(best).toJson(QJsonDocument::Compact),
            R"({"blocks":[[0,0]],"frames":1,"layout":"godot_12x4","margin":0,"spacing":0,"tile_size":32})");
    }

    void detectListsTheTerrainsOfAnAtlas() {
        const QTemporaryDir folder;
        QVERIFY(mixedAtlas().save(folder.filePath("atlas.png")));
        const QJsonDocument found =
            QJsonDocument::fromJson(runCli({"detect", "atlas.png"}, folder.path()).output);
        QCOMPARE(found["tile_size"].toInt(), 32);
        QStringList fills;
        for (const QJsonValue terrain : found["terrains"].toArray()) {
            QCOMPARE(terrain["match"].toString(), "corner");
            for (const QJsonValue tile : terrain["tiles"].toArray()) {
                if (tile["mask"] == 240)
                    fills.append(
                        QString("%1,%2").arg(tile["col"].toInt()).arg(tile["row"].toInt()));
            }
        }
        QCOMPARE(found["terrains"].toArray().size(), 2);
        QVERIFY2(fills.contains("1,1") && fills.contains("2,6"), qPrintable(fills.join(u' ')));
    }

    void aRefusedImportLeavesTheMapAlone() {
        const QTemporaryDir folder;
        QVERIFY(numberedImage({100, 128}).save(folder.filePath("odd.png")));
        TW_VERIFY_OK(writeFile(folder.filePath("text.png"), "no picture"));
        QCOMPARE(failureOfSheetCommands({{"new", "a.twmap", "--size", "4x4"}}, folder), "");
        const QByteArray before = readFile(folder.filePath("a.twmap")).value();
        const QList<std::pair<QString, int>> cases{
            {"odd.png", 1},
            {"odd.png --layout xp", 1},
            {"odd.png --layout xp --tile-size 32 --at 1,0", 1},
            {"odd.png --layout xp --tile-size 25 --at 0,0", 1},
            {"text.png", 1},
            {"absent.png", 1},
            {"odd.png --layout nonsense", 2},
            {"odd.png --color-key pink", 2},
            {"odd.png --frames 0", 2}};
        for (const auto& [arguments, exitCode] : cases) {
            const ProgramRun run =
                runCli(QStringList{"import", "a.twmap"} + arguments.split(u' '), folder.path());
            QVERIFY2(run.exitCode == exitCode, qPrintable(arguments));
            QVERIFY(exitCode == 2 || run.errors.contains(arguments.section(u' ', 0, 0).toUtf8()));
            QCOMPARE(readFile(folder.filePath("a.twmap")).value(), before);
        }
    }
};

TW_REGISTER_TEST(SheetCommandsTest)

} // namespace tilewright

#include "sheet_commands_test.moc"
