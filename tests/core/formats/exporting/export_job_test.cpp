#include "tests/support/every_feature_map.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/showcase_map.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QtConcurrentRun>

namespace tilewright {
namespace {

QMap<QString, QByteArray> filesBeneath(const QString& folder) {
    QMap<QString, QByteArray> files;
    for (QDirIterator file(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         file.hasNext();) {
        const QString path = file.next();
        files[QDir(folder).relativeFilePath(path)] = *readFile(path);
    }
    return files;
}

} // namespace

/// What holds for every export that is made from a numbered map.
class ExportJobTest : public QObject {
    Q_OBJECT

    static Result<void> write(const Map& map, const QString& path) {
        QFETCH_GLOBAL(QString, format);
        Task task;
        return writeMap(map, path, task, format);
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("losses");
        QTest::newRow("godot4")
            << "godot4"
            << "pins (their tiles are kept); joins beyond the map's edge (their tiles are kept)";
        QTest::newRow("godot3")
            << "godot3"
            << "pins (their tiles are kept); joins beyond the map's edge (their tiles are kept)";
        QTest::newRow("ldtk") << "ldtk"
                              << "animation; weights of variants; dual-grid rules (their tiles are "
                                 "kept); groups (their layers are kept); properties of layers; "
                                 "properties of terrains";
        QTest::newRow("csv") << "csv"
                             << "terrain rules; animation; collision; objects; groups (their "
                                "layers are kept); properties";
        QTest::newRow("json") << "json" << "";
    }

    void theSameMapGivesTheSameBytesAnywhere() {
        const ScratchFolder first;
        const ScratchFolder second;
        TW_VERIFY_OK(write(showcaseMap(), first.path("map.out")));
        QLocale::setDefault(QLocale::German);
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::system()); });
        TW_VERIFY_OK(write(showcaseMap(), second.path("map.out")));
        QVERIFY(first.names().size() > 1);
        QVERIFY(filesBeneath(first.path()) == filesBeneath(second.path()));
    }

    void noNameSteersAFileAndNoExportTouchesAnother() {
        const ScratchFolder folder;
        folder.put("a/b/c/keep", "");
        TW_VERIFY_OK(write(awkwardShowcaseMap(), folder.path("a/b/c/map.one")));
        const auto first = filesBeneath(folder.path());
        const QRegularExpression inside(R"(^a/b/c/(keep|map\.one(\.[-\w]+\.(png|csv))?)$)");
        QCOMPARE(first.keys().filter(inside), first.keys());

        TW_VERIFY_OK(write(awkwardShowcaseMap(), folder.path("a/b/c/map.two")));
        QCOMPARE(filesBeneath(folder.path()).size(), 2 * first.size() - 1);
    }

    void whatCannotBeHeldIsListed() {
        QFETCH_GLOBAL(QString, losses);
        const ScratchFolder folder;
        Task task;
        QFETCH_GLOBAL(QString, format);
        TW_VERIFY_OK(writeMap(showcaseMap(), folder.path("map"), task, format));
        QCOMPARE(task.warnings().join("").section(": ", 1), losses.isEmpty() ? "" : losses + '.');
        QCOMPARE(task.fraction(), 1.0);
    }

    void aBlankMapExportsWithoutWarnings() {
        QFETCH_GLOBAL(QString, format);
        const ScratchFolder folder;
        Task task;
        TW_VERIFY_OK(writeMap(Map::blank({1, 1}), folder.path("map"), task, format));
        QCOMPARE(task.warnings(), QStringList());
        QVERIFY(!folder.bytes("map").isEmpty());
    }

    void missingImagesLeaveNoFiles() {
        const ScratchFolder folder;
        QVERIFY(!write(everyFeatureMap(folder.path()), folder.path("map")));
        QCOMPARE(folder.names(), QStringList());
    }

    void cancellingMidwayKeepsTheOldExport() {
        QFETCH_GLOBAL(QString, format);
        const ScratchFolder folder;
        folder.put("map", "old");
        Map map = showcaseMap();
        map.size = {limits::mapSide, limits::mapSide};
        Task task;
        auto running =
            QtConcurrent::run([&] { return writeMap(map, folder.path("map"), task, format); });
        while (task.fraction() == 0 && !running.isFinished())
            QThread::yieldCurrentThread();
        task.cancel();
        QVERIFY(!running.result());
        QCOMPARE(running.result().error().code, ErrorCode::Cancelled);
        QCOMPARE(folder.names(), QStringList{"map"});
        QCOMPARE(folder.bytes("map"), "old");
    }
};

TW_REGISTER_TEST(ExportJobTest)

} // namespace tilewright

#include "export_job_test.moc"
