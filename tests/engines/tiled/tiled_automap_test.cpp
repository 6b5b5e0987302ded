#include "tests/support/programs.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QProcess>

namespace tilewright {

class TiledAutomapTest : public QObject {
    Q_OBJECT

    /// Our objects have random ids.
    static decltype(Layer::content) contentOf(Layer layer) {
        if (auto* content = layer.as<ObjectLayer>()) {
            for (MapObject& object : content->objects)
                object.id = {};
        }
        return layer.content;
    }

private slots:
    void theSewersAreAsTiledMakesThem() {
        TW_REQUIRE_SHARED();
        TW_REQUIRE_PROGRAM("tiled");
        const ScratchFolder folder;
        const QDir examples(sharedPath("data/automapping/examples"));
        for (QDirIterator files(examples.path(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString file = files.next();
            folder.put(examples.relativeFilePath(file), readFile(file).value_or(""));
        }
        folder.put("config/tiled/extensions/automap.js", R"(
            tiled.assetOpened.connect(function (map) {
                map.autoMap();
                tiled.mapFormat("tmx").write(map, map.fileName.replace(".tmx", "-tiled.tmx"));
            });)");
        const QString map = folder.path("sewer_automap/sewers.tmx");
        QProcess tiled;
        tiled.setEnvironment({"QT_QPA_PLATFORM=offscreen", "LANG=C.UTF-8", "HOME=" + folder.path(),
                              "XDG_CONFIG_HOME=" + folder.path("config")});
        tiled.start("tiled", {"--new-instance", map});
        QTRY_VERIFY_WITH_TIMEOUT(folder.load("sewer_automap/sewers-tiled.tmx").has_value(), 60'000);
        tiled.kill();
        tiled.waitForFinished();

        const ProgramRun run = runCli({"automap", map, folder.path("sewer_automap/rules.txt")});
        QVERIFY2(run.exitCode == 0 && run.errors.isEmpty(), run.errors);
        const Map ours = folder.load("sewer_automap/sewers.tmx").value();
        const Map theirs = folder.load("sewer_automap/sewers-tiled.tmx").value();
        QCOMPARE(ours.layers.size(), 5);
        QCOMPARE(theirs.layers.size(), 5);
        for (int index = 0; index < ours.layers.size(); ++index) {
            QCOMPARE(ours.layers[index].name, theirs.layers[index].name);
            QVERIFY(contentOf(ours.layers[index]) == contentOf(theirs.layers[index]));
        }
    }
};

TW_REGISTER_TEST(TiledAutomapTest)

} // namespace tilewright

#include "tiled_automap_test.moc"
