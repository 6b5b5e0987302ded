#include "core/formats/rpgmaker/origin.h"
#include "tests/support/programs.h"
#include "tests/support/sample_files.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QScopeGuard>

namespace tilewright {

/// What holds for every reader alike.
class SampleFilesTest : public QObject {
    Q_OBJECT

    const ScratchFolder m_folder;
    QList<SampleFile> m_samples;

    void addRowForEachSample(bool textOnly) {
        QTest::addColumn<int>("index");
        for (int index = 0; index < m_samples.size(); ++index) {
            if (!textOnly || !QStringList{"marshal", "aseprite"}.contains(m_samples[index].reader))
                QTest::newRow(qPrintable(m_samples[index].name)) << index;
        }
    }

    Result<SampleContent> readWithBytes(const SampleFile& sample, const QByteArray& bytes,
                                        Task& task) {
        const auto restore = qScopeGuard(
            [&, clean = m_folder.bytes(sample.name)] { m_folder.put(sample.name, clean); });
        m_folder.put(sample.name, bytes);
        return readSample(m_folder, sample, task);
    }

    /// An RPG Maker map keeps its file's bytes to write them back, and its events a hash of them.
    static SampleContent withoutSpelling(SampleContent content) {
        if (Map* map = std::get_if<Map>(&content); map && rpgmaker::makerOf(*map)) {
            map->foreign = {};
            for (MapObject& event : map->layers.last().as<ObjectLayer>()->objects)
                event.foreign = {};
        }
        return content;
    }

private slots:
    void initTestCase() {
        const auto samples = writeSampleFiles(m_folder);
        TW_VERIFY_OK(samples);
        m_samples = *samples;
    }

    void everyReadableFormatHasASample() {
        for (const Format& format : allFormats()) {
            const auto isOfFormat = [&](const SampleFile& sample) {
                return format.extensions.contains(QFileInfo(sample.name).suffix()) &&
                       (!format.recognises || format.recognises(m_folder.bytes(sample.name)));
            };
            QVERIFY2(!format.read || std::ranges::any_of(m_samples, isOfFormat),
                     qPrintable(format.id));
        }
    }

    void theCommandLineRewritesAMapInItsOwnFormat() {
        for (const QString name :
             {"linked.twmap", "zlib.tmx", "csv.tmj", "rpgmaker-xp/Data/Map001.rxdata",
              "rpgmaker-vxace/Data/Map001.rvdata2", "rpgmaker-mz/Data/Map001.json"}) {
            const QString copy =
                QFileInfo(name).dir().filePath("Copy." + QFileInfo(name).suffix().toUpper());
            const QString path = m_folder.put(copy, m_folder.bytes(name));
            const auto before = m_folder.load(copy);
            TW_VERIFY_OK(before);
            const LayerId layer = before->layers[0].id;
            QVERIFY(!before->grid(layer)->at({2, 2}).isEmpty());
            const ProgramRun run = runCli({"paint", path, "--erase", "--cell", "2,2"});
            QVERIFY2(run.exitCode == 0, run.errors);
            QVERIFY(formatOfFile(path) == *formatOfFile(m_folder.path(name)));
            const auto after = m_folder.load(copy);
            TW_VERIFY_OK(after);
            QVERIFY(after->grid(layer)->at({2, 2}).isEmpty());
            QCOMPARE(after->layers.size(), before->layers.size());
        }
    }

    void aTruncatedFileIsNeverTakenForWhole_data() { addRowForEachSample(false); }

    void aTruncatedFileIsNeverTakenForWhole() {
        QFETCH(int, index);
        const SampleFile& sample = m_samples[index];
        Task cleanTask;
        const auto whole = readSample(m_folder, sample, cleanTask);
        TW_VERIFY_OK(whole);
        const QByteArray bytes = m_folder.bytes(sample.name);
        QRandomGenerator random(index);
        constexpr qsizetype cutsAtEachEnd = 12;
        for (qsizetype cut = 0; cut < std::min<qsizetype>(bytes.size(), 120); ++cut) {
            const qsizetype length = cut < cutsAtEachEnd ? cut
                                     : cut < 2 * cutsAtEachEnd
                                         ? bytes.size() - 1 - (cut - cutsAtEachEnd)
                                         : random.bounded(bytes.size());
            Task task;
            const auto read = readWithBytes(sample, bytes.first(length), task);
            const QString told = read ? task.warnings().join(u'\n') : read.error().text();
            // A grid has no end mark: its first rows are a grid too.
            QVERIFY2(read == *whole || told.contains(QFileInfo(sample.name).fileName()) ||
                         sample.reader == "grid",
                     qPrintable(QStringLiteral("at %1: %2").arg(length).arg(told)));
        }
    }

    void lineEndsMarksAndLocaleChangeNothing_data() { addRowForEachSample(true); }

    void lineEndsMarksAndLocaleChangeNothing() {
        QFETCH(int, index);
        const SampleFile& sample = m_samples[index];
        Task task;
        const auto clean = readSample(m_folder, sample, task);
        TW_VERIFY_OK(clean);
        const QByteArray bytes = m_folder.bytes(sample.name);
        QByteArrayList variants{QByteArray(bytes).replace("\n", "\r\n"), "\xef\xbb\xbf" + bytes,
                                bytes + "\n\n"};
        if (const QJsonDocument json = QJsonDocument::fromJson(bytes); !json.isNull())
            variants << json.toJson() << json.toJson(QJsonDocument::Compact);
        else if (bytes.startsWith("<?xml"))
            variants << QByteArray(bytes).replace("\n ", "\n\t\t");
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale::German);
        for (const QByteArray& variant : std::as_const(variants)) {
            const auto read = readWithBytes(sample, variant, task);
            TW_VERIFY_OK(read);
            QVERIFY2(withoutSpelling(*read) == withoutSpelling(*clean), variant.left(60));
        }
    }

    void aConflictMarkerIsNamedWithItsLine_data() { addRowForEachSample(true); }

    void aConflictMarkerIsNamedWithItsLine() {
        QFETCH(int, index);
        const SampleFile& sample = m_samples[index];
        QByteArray bytes = m_folder.bytes(sample.name) + '\n';
        bytes.insert(bytes.indexOf('\n') + 1, "<<<<<<< HEAD\n=======\n>>>>>>> theirs\n");
        Task task;
        const auto read = readWithBytes(sample, bytes, task);
        const QString told = read ? task.warnings().join(u'\n') : read.error().text();
        QVERIFY2(
            told.contains(QFileInfo(sample.name).fileName() + ", line 2: This line is a merge"),
            qPrintable(told));
    }

    void endlessNestingIsRefused_data() { addRowForEachSample(false); }

    void endlessNestingIsRefused() {
        QFETCH(int, index);
        const SampleFile& sample = m_samples[index];
        constexpr int depth = 200'000;
        const QByteArray bytes = m_folder.bytes(sample.name);
        const QByteArray nested =
            sample.reader == "marshal" ? "\x04\x08" + QByteArray("[\x06").repeated(depth)
            : bytes.startsWith("<?xml")
                ? "<map>" + QByteArray("<group>").repeated(depth)
                : "{\"layers\":[],\"tilesetId\":1,\"data\":" + QByteArray("[").repeated(depth);
        Task task;
        QVERIFY(!readWithBytes(sample, nested, task) || !task.warnings().isEmpty());
    }
};

TW_REGISTER_TEST(SampleFilesTest)

} // namespace tilewright

#include "sample_files_test.moc"
