#include "core/art/tile_atlas.h"
#include "core/starter/sample_island.h"
#include "core/terrain/resolver.h"
#include "tests/support/image_difference.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace tilewright {

class StarterArtTest : public QObject {
    Q_OBJECT

private slots:
    void theBuiltInSheetsAreWhatTheGeneratorDraws() {
        const QTemporaryDir folder;
        QCOMPARE(runProgram(builtProgram("tilewright-art"), {folder.path()}).exitCode, 0);
        const QStringList names = QDir(":/art").entryList();
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), names);
        for (const QString& name : names)
            QCOMPARE(imageDifference(QImage(":/art/" + name), QImage(folder.filePath(name))),
                     QString());
    }

    void theSampleIslandHasAllItsArtAndRightBorders() {
        const Map island = sampleIsland();
        QVERIFY(TileAtlas::build(island)->problems().isEmpty());
        QVERIFY(countShapes(island).terrainCells > island.size.area());
        QCOMPARE(countShapes(island).differing, 0);
    }
};

TW_REGISTER_TEST(StarterArtTest)

} // namespace tilewright

#include "starter_art_test.moc"
