#include "tests/support/programs.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace tilewright {
namespace {

/// The page's `sh` blocks that call the command line, as one script.
QString cliScriptOf(const QFileInfo& page) {
    static const QRegularExpression block("^```sh\\n(.*?)^```",
                                          QRegularExpression::MultilineOption |
                                              QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression call("(^|\\s)tilewright-cli ");
    const QString text = QString::fromUtf8(readFile(page.filePath()).value_or(QByteArray()));
    QString script;
    for (const QRegularExpressionMatch& match : block.globalMatch(text)) {
        if (match.captured(1).contains(call))
            script += match.captured(1);
    }
    return script;
}

} // namespace

class ManualCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void everyExampleRuns_data() {
        QTest::addColumn<QString>("script");
        int pages = 0;
        for (const QFileInfo& page : QDir(sourcePath("resources/docs")).entryInfoList({"*.md"})) {
            if (const QString script = cliScriptOf(page); !script.isEmpty()) {
                QTest::newRow(qPrintable(page.fileName())) << script;
                ++pages;
            }
        }
        QVERIFY(pages > 0);
    }

    void everyExampleRuns() {
        TW_REQUIRE_PROGRAM("bash");
        QFETCH(QString, script);
        const ScratchFolder folder;
        for (const QFileInfo& art : QDir(sourcePath("resources/art")).entryInfoList({"*.png"}))
            QVERIFY(QFile::copy(art.filePath(), folder.path(art.fileName())));
        const QString programs = QFileInfo(builtProgram("tilewright-cli")).absolutePath();
        const ProgramRun run =
            runProgram("bash", {"-exo", "pipefail", "-c", "PATH=$0:$PATH\n" + script, programs},
                       folder.path());
        QVERIFY2(run.exitCode == 0, run.errors.right(900));
    }

    void theManualNamesEveryCommand() {
        const QString page = readFile(sourcePath("resources/docs/command-line.md")).value_or("");
        const QString overview = runCli({"--help"}).output;
        for (const QString& line :
             overview.section("Commands:\n", 1).section("\n\n", 0, 0).split(u'\n'))
            QVERIFY2(page.contains("| `" + line.trimmed().section(u' ', 0, 0)), qPrintable(line));
    }
};

TW_REGISTER_TEST(ManualCommandsTest)

} // namespace tilewright

#include "manual_commands_test.moc"
