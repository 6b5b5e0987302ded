#include "tests/support/programs.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QImage>

namespace tilewright {

class SwatchCommandsTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

    int exitCodeOf(const QString& words, const QStringList& more = {}) const {
        return runCli(words.split(u' ') + more, m_folder.path()).exitCode;
    }
    QRgb wallIn(const QString& options) const {
        return exitCodeOf("export a.twmap a.png" + options) == 0
                   ? QImage(m_folder.path("a.png")).pixel(48, 16)
                   : 1;
    }

private slots:
    void aLevelIsBlockedOutExportedAndSkinned() {
        QCOMPARE(exitCodeOf("new a.twmap --size 3x2"), 0);
        QCOMPARE(exitCodeOf("add-terrain a.twmap floor"), 0);
        QCOMPARE(exitCodeOf("add-terrain a.twmap floor"), 1);
        QCOMPARE(exitCodeOf("add-terrain a.twmap wall --color red"), 2);
        QCOMPARE(exitCodeOf("add-terrain a.twmap wall --color 8a6f4d --solid"), 0);
        QCOMPARE(exitCodeOf("paint a.twmap --terrain wall --rect 1,0,2,1"), 0);
        QCOMPARE(exitCodeOf("check a.twmap"), 0);
        QCOMPARE(wallIn(""), 0xff8a6f4d);
        QCOMPARE(qAlpha(wallIn(" --cells-only")), 0);
        QCOMPARE(exitCodeOf("export a.twmap a.tmx --cells-only"), 2);

        for (const QString name : {"a.csv", "a.tmx", "a.tscn"})
            QCOMPARE(exitCodeOf("export a.twmap " + name), 0);
        QCOMPARE(m_folder.bytes(m_folder.names().filter("_terrains.csv").value(0)),
                 "-1,1,1\n-1,-1,-1\n");
        QVERIFY(m_folder.bytes("a.tmx").contains(R"(name="terrain_number" type="int" value="1")"));
        QVERIFY(m_folder.bytes("a.tscn").contains("terrain_number"));

        QCOMPARE(
            exitCodeOf("import a.twmap --terrain wall", {sourcePath("resources/art/grass.png")}),
            0);
        QCOMPARE(m_folder.load("a.twmap").value().tileset.terrains.size(), 2);
        QCOMPARE(qAlpha(wallIn(" --cells-only")), 255);
    }
};

TW_REGISTER_TEST(SwatchCommandsTest)

} // namespace tilewright

#include "swatch_commands_test.moc"
