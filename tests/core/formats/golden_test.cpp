#include "core/formats/registry.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QDirIterator>

namespace tilewright {
namespace {

QString goldenPath(const QString& name) {
    return sourcePath("tests/data/golden/" + name);
}

/// Text as it is. Other files by a digest, and pictures by that of their pixels, since the bytes of
/// a PNG follow the version of the library that packs it.
QByteArray goldenFormOf(const QString& path) {
    const auto digest = [](QByteArrayView bytes) {
        return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex() + '\n';
    };
    if (path.endsWith(".png")) {
        const QImage image = QImage(path).convertToFormat(QImage::Format_RGBA8888);
        return QByteArray::number(image.width()) + 'x' + QByteArray::number(image.height()) + ' ' +
               digest({image.constBits(), image.sizeInBytes()});
    }
    const QByteArray bytes = readFile(path).value();
    return bytes.contains('\0') ? digest(bytes) : bytes + '\n';
}

QByteArray goldenFormOfFolder(const QDir& folder) {
    QStringList paths;
    for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        paths.append(files.next());
    paths.sort();
    QByteArray all;
    for (const QString& path : paths)
        all += "==== " + folder.relativeFilePath(path).toUtf8() + '\n' + goldenFormOf(path);
    return all;
}

void compareWithGolden(const QByteArray& written, const QString& name) {
    if (qEnvironmentVariableIsSet("TILEWRIGHT_RECORD_GOLDEN"))
        TW_VERIFY_OK(writeFile(goldenPath(name), written));
    const QByteArrayList actual = written.split('\n');
    const QByteArrayList expected = readFile(goldenPath(name)).value_or(QByteArray()).split('\n');
    for (int line = 0; line < std::max(actual.size(), expected.size()); ++line)
        QVERIFY2(actual.value(line) == expected.value(line),
                 qPrintable(name) + (", line " + QByteArray::number(line + 1)) + "\nwritten " +
                     actual.value(line).left(300) + "\ngolden  " + expected.value(line).left(300));
}

} // namespace

/// Holds what each format writes for maps of format version 1. After correcting a result, run it
/// with TILEWRIGHT_RECORD_GOLDEN=1 and read the difference.
class GoldenTest : public QObject {
    Q_OBJECT

private slots:
    void eachFormatWritesWhatItDid_data() {
        QTest::addColumn<QString>("format");
        for (const Format& format : allFormats()) {
            if (format.write)
                QTest::newRow(qPrintable(format.id)) << format.id;
        }
    }

    void eachFormatWritesWhatItDid() {
        QFETCH(const QString, format);
        Task task;
        const auto map = readMap(goldenPath("showcase.twmap"), task);
        TW_VERIFY_OK(map);
        const ScratchFolder folder;
        QVERIFY(QDir(folder.path()).mkdir("data"));
        const QString name = "data/Map001." + formatWithId(format)->extensions.first();
        TW_VERIFY_OK(writeMap(*map, folder.path(name), task, format));
        compareWithGolden(goldenFormOfFolder(folder.path()), format + ".txt");
    }

    void joinsTablesAndDualGridsLookAsTheyDid() {
        Task task;
        auto map = readMap(goldenPath("strewn.twmap"), task);
        TW_VERIFY_OK(map);
        const ScratchFolder folder;
        for (const Outside outside : {Outside::Joined, Outside::Open, Outside::Wrap}) {
            map->outside = outside;
            for (const char* extension : {".png", ".csv"})
                TW_VERIFY_OK(folder.save(*map, QString::number(int(outside)) + extension));
        }
        compareWithGolden(goldenFormOfFolder(folder.path()), "strewn.txt");
    }
};

TW_REGISTER_TEST(GoldenTest)

} // namespace tilewright

#include "golden_test.moc"
