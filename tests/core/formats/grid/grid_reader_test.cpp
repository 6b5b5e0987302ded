#include "core/formats/grid/grid_reader.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace tilewright {
namespace {

const std::vector<std::uint8_t> sampleGridCells{1, 0, 1, 0, 1, 1};

} // namespace

class GridReaderTest : public QObject {
    Q_OBJECT

private slots:
    void everySpellingGivesTheSameGrid_data() {
        QTest::addColumn<QByteArray>("text");
        for (const char* text :
             {"#.#\n.##", "101\r\n011\r\n", "#.#\r.##\r", "\xef\xbb\xbf#.#\n.##\n",
              "1,0,1\n0,1,1\n", "1;0;1;\n;;;\n0;1;1;\n", "1\t0\t1\n0\t1\t1",
              "\n 1  0  1 \n\n 0  1  1\n\n", "1, 0, 1\n0, 1, 1",
              "\"1\",\"0\",\"1\"\n\"0\",\"1\",\"1\"", "# . #\n. # #"})
            QTest::newRow(QByteArray(text).toPercentEncoding()) << QByteArray(text);
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(u"#.#\r\n.##"));
    }

    void everySpellingGivesTheSameGrid() {
        QFETCH(QByteArray, text);
        const auto pattern = parseGridText(text, "g.txt");
        TW_VERIFY_OK(pattern);
        QVERIFY(pattern->size == (CellSize{3, 2}));
        QVERIFY(pattern->occupancy() == sampleGridCells);
    }

    void mistakesAreRefusedWithTheirLine_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const char* name, const QByteArray& text, const QByteArray& cause) {
            QTest::newRow(name) << text << cause;
        };
        row("ragged", "###\n\n##\n", "g.txt, line 3: This row has 2 cells, but the first has 3.");
        row("letter", "##\n#x", "line 2: “x” is no cell");
        row("blank cell", "1,,1\n1,,1", "line 1: Cell 2 is blank");
        row("leading blank cell", "\t1\t1\n\t1\t1", "line 1: Cell 1 is blank");
        row("ten", "10,1\n10,1", "line 1: Cell 1 has more than one");
        row("decimal", "1,1.0", "line 1: Cell 2 has more than one");
        row("nothing", "\n\n", "no rows");
        row("conflict", "##\n<<<<<<< HEAD\n#.\n", "line 2: This line is a merge conflict");
        row("wide", QByteArray(limits::mapSide + 1, '#'), "16385x1");
        row("high", QByteArray("#\n").repeated(limits::mapSide + 1), "1x16385");
    }

    void mistakesAreRefusedWithTheirLine() {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, cause);
        const QByteArray error = failureText(parseGridText(text, "g.txt"));
        QVERIFY2(error.contains(cause), error);
    }

    void darkOpaquePixelsAreTerrain() {
        const std::array<QRgb, 6> pixels{0xff000000, 0xffffffff, 0xff303030,
                                         0x00000000, 0xff000000, 0xf0000080};
        const ScratchFolder folder;
        QVERIFY(QImage(reinterpret_cast<const uchar*>(pixels.data()), 3, 2, QImage::Format_ARGB32)
                    .save(folder.path("MASK.PNG")));
        const auto pattern = readGrid(folder.path("MASK.PNG"));
        TW_VERIFY_OK(pattern);
        QVERIFY(pattern->occupancy() == sampleGridCells);
    }

    void aPictureBeyondQtsOwnLimitIsRead() {
        QImage picture(6000, 6000, QImage::Format_ARGB32);
        picture.fill(Qt::black);
        const ScratchFolder folder;
        QVERIFY(picture.save(folder.path("large.png"), nullptr, 80));
        const auto pattern = readGrid(folder.path("large.png"));
        TW_VERIFY_OK(pattern);
        QCOMPARE(pattern->size.width, 6000);
    }
};

TW_REGISTER_TEST(GridReaderTest)

} // namespace tilewright

#include "grid_reader_test.moc"
