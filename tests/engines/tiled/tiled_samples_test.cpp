#include "tests/engines/tiled/rasterizer.h"
#include "tests/support/changed_lines.h"
#include "tests/support/image_difference.h"
#include "tests/support/map_picture.h"
#include "tests/support/programs.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QLoggingCategory>

namespace tilewright {

/// Maps that Tiled saved, judged by Tiled's own programs.
class TiledSamplesTest : public QObject {
    Q_OBJECT

    static void addSamples() {
        QTest::addColumn<QString>("path");
        int count = 0;
        for (QDirIterator files(sharedPath("data/maps"), {"*.tmx"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            QTest::newRow(qPrintable(files.fileName())) << path;
            ++count;
        }
        QCOMPARE(count, 24);
    }

    /// Copies the sample's folder, and returns the copy's name within `folder`.
    static QString copied(const QString& path, const ScratchFolder& folder) {
        const QDir source = QFileInfo(path).dir();
        for (QDirIterator files(source.path(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString file = files.next();
            folder.put(source.relativeFilePath(file), readFile(file).value());
        }
        return QFileInfo(path).fileName();
    }

    /// All that Tiled finds in a map.
    static QByteArray asTiledSeesIt(const ScratchFolder& folder, const QString& name) {
        runProgram("tiled", {"--export-map", "json", folder.path(name), folder.path("seen.json")});
        return QJsonDocument::fromJson(folder.bytes("seen.json")).toJson();
    }

private slots:
    void initTestCase() {
        TW_REQUIRE_SHARED();
        QLoggingCategory::setFilterRules("qt.gui.imageio.info=false");
        TW_REQUIRE_PROGRAM("tmxrasterizer");
        TW_REQUIRE_PROGRAM("tiled");
    }

    void drawsTheSameAfterTwmap_data() { addSamples(); }
    void drawsTheSameAfterTwmap() {
        QFETCH(const QString, path);
        const QImage expected = rasterized(path);
        QVERIFY(!expected.isNull());
        const ScratchFolder folder;
        const ProgramRun saved = runCli({"export", path, folder.path("a.twmap")});
        QVERIFY2(saved.exitCode == 0, saved.errors);
        for (const char* name : {"a.tmx", "a.tmj"}) {
            const ProgramRun back = runCli({"export", folder.path("a.twmap"), folder.path(name)});
            QVERIFY2(back.exitCode == 0, back.errors);
            QCOMPARE(imageDifference(rasterized(folder.path(name)), expected), "");
        }
    }

    void losesNothingWhenSavedInPlace_data() { addSamples(); }
    void losesNothingWhenSavedInPlace() {
        QFETCH(const QString, path);
        const ScratchFolder folder;
        const QString name = copied(path, folder);
        const QByteArray expected = asTiledSeesIt(folder, name);
        QVERIFY(expected.contains("layers"));
        const QStringList files = folder.names();
        const Result<Map> fromJson = folder.load("seen.json");
        TW_VERIFY_OK(fromJson);
        const Result<Map> map = folder.load(name);
        TW_VERIFY_OK(map);
        for (const Layer& layer : map->layers) {
            const Layer& twin = fromJson->layers.value(map->layerIndex(layer.id));
            QCOMPARE(twin.name, layer.name);
            QVERIFY(!layer.as<GridLayer>() || twin.content == layer.content);
        }
        TW_VERIFY_OK(folder.save(*map, name));
        QCOMPARE(folder.names(), files);
        QCOMPARE(asTiledSeesIt(folder, name).split('\n'), expected.split('\n'));
    }

    void aOneCellEditChangesOneLine_data() { addSamples(); }
    void aOneCellEditChangesOneLine() {
        QFETCH(const QString, path);
        const ScratchFolder folder;
        const QString sample = copied(path, folder);
        runProgram("tiled",
                   {"--export-map", "tmx", folder.path(sample), folder.path("resaved.tmx")});
        runProgram("tiled",
                   {"--export-map", "json", folder.path(sample), folder.path("resaved.tmj")});
        for (const QString& name : {sample, QString("resaved.tmx"), QString("resaved.tmj")}) {
            const QByteArray before = folder.bytes(name);
            // Tiled before 1.2 gave layers no ids, and a save adds them as Tiled's own would.
            if (!before.contains("nextlayerid"))
                continue;
            Result<Map> map = folder.load(name);
            TW_VERIFY_OK(map);
            std::optional<std::pair<LayerId, CellPos>> filled;
            for (const Layer& layer : std::as_const(map->layers)) {
                if (const CellGrid* cells = map->grid(layer.id))
                    cells->forEachFilledCell([&](CellPos pos, Cell) { filled = {layer.id, pos}; });
            }
            if (filled)
                map->editGrid(filled->first)->set(filled->second, {});
            TW_VERIFY_OK(folder.save(*map, name));
            const QByteArrayList lines = changedLines(before, folder.bytes(name));
            QVERIFY2(lines.size() == (filled ? 1 : 0), name.toUtf8() + lines.join('\n').left(400));
        }
    }

    void weDrawWhatTiledDraws_data() { addSamples(); }
    void weDrawWhatTiledDraws() {
        QFETCH(const QString, path);
        Task task;
        Result<Map> map = readMap(path, task);
        TW_VERIFY_OK(map);
        // tmxrasterizer 1.8 crops infinite maps, skips templates and knows no parts of images.
        map->foreign = {};
        map->origin.reset();
        map->grows = false;
        for (TileSheet& sheet : map->tileset.sheets) {
            for (TileData& tile : sheet.tiles)
                tile.imageRect = {};
        }
        const ScratchFolder folder;
        TW_VERIFY_OK(folder.save(withoutMarkers(*map), "a.tmx"));
        const QImage drawn = withinMap(rasterized(folder.path("a.tmx")), *map);
        QCOMPARE(imageDifference(renderMap(*map), drawn, QImage::Format_ARGB32_Premultiplied), "");
    }
};

TW_REGISTER_TEST(TiledSamplesTest)

} // namespace tilewright

#include "tiled_samples_test.moc"
