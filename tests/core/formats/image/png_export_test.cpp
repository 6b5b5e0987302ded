#include "core/formats/registry.h"
#include "core/starter/sample_island.h"
#include "core/starter/starter_art.h"
#include "tests/support/image_difference.h"
#include "tests/support/map_picture.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace tilewright {

class PngExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QImage exported(const Map& map, const ExportOptions& options) {
        Task task;
        const QString path = m_folder.filePath("map.png");
        return writeMap(map, path, task, {}, options) ? QImage(path) : QImage();
    }

private slots:
    void stripsJoinIntoTheWholePicture() {
        const Map map = sampleIsland();
        QCOMPARE(imageDifference(exported(map, {}), renderMap(map)), QString());
    }

    void aRegionIsScaledWithSharpPixels() {
        const Map map = sampleIsland();
        const CellRect region{5, 7, 20, 9};
        const QImage part = renderMap(map).copy(map.pixelRect(region));
        QCOMPARE(imageDifference(exported(map, {.scale = 3, .region = region}),
                                 part.scaled(part.size() * 3)),
                 QString());

        const QImage quarter = exported(map, {.scale = 0.25, .region = region});
        QCOMPARE(quarter.size(), part.size() / 4);
        QCOMPARE(quarter.pixel(100, 50), part.pixel(402, 202));
    }

    void anEmptyMapIsTransparent() {
        QImage clear(96, 64, QImage::Format_ARGB32);
        clear.fill(Qt::transparent);
        QCOMPARE(imageDifference(exported(starterMap({3, 2}), {}), clear), QString());
    }

    void aRefusedOrCancelledPictureLeavesNoFile() {
        const QTemporaryDir folder;
        Task task;
        const Result<void> tooLarge =
            writeMap(starterMap({16384, 1}), folder.filePath("a.png"), task, {}, {.scale = 2});
        QVERIFY(failureText(tooLarge).contains("1048576x64"));
        task.cancel();
        QVERIFY(!writeMap(sampleIsland(), folder.filePath("b.png"), task));
        QVERIFY(QDir(folder.path()).isEmpty());
    }
};

TW_REGISTER_TEST(PngExportTest)

} // namespace tilewright

#include "png_export_test.moc"
