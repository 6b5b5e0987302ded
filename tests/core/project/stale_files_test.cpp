#include "core/edit/cells/painting.h"
#include "core/project/stale_files.h"
#include "core/starter/starter_art.h"
#include "tests/support/image_difference.h"
#include "tests/support/map_picture.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tilewright {
namespace {

Map mapShowing(const QList<TerrainId>& terrains) {
    Map map = starterMap({12, 3});
    for (int index = 0; index < terrains.size(); ++index)
        paintCells(map, map.layers[0].id, CellSet(CellRect{3 * index, 1, 2, 2}),
                   Cell::ofTerrain(terrains[index]));
    return map;
}

} // namespace

/// A folder that maps are exported into as the window does it.
struct GameFolder : ScratchFolder {
    void exportTo(const QString& name, const QString& format, const Map& map,
                  bool sharedImages = true) const {
        Task task;
        TW_VERIFY_OK(
            exportAndTidy({map, {}}, {path(name), format, {.sharedImages = sharedImages}}, task));
    }
    QStringList images() const { return QDir(path("tile-images")).entryList(QDir::Files); }
};

class StaleFilesTest : public QObject {
    Q_OBJECT

private slots:
    void mapsAndEnginesShareTheImagesInUse() {
        const GameFolder game;
        const Map map = mapShowing({starter::grass, starter::water});
        game.exportTo("a.tscn", "godot4", map);
        const QStringList images = game.images();
        QCOMPARE(images.size(), 2);
        game.exportTo("b.tscn", "godot4", mapShowing({starter::water}));
        game.exportTo("a.tmx", "tmx", map);
        game.exportTo("a.json", "phaser", map);
        QCOMPARE(game.images(), images);
        QCOMPARE(game.names().size(), 5);
        QVERIFY(game.bytes("a.tscn").contains("path=\"tile-images/" + images[0].toUtf8()));

        // Godot 3 cuts an animation into an image for each frame.
        game.exportTo("a3.tscn", "godot3", map);
        const auto read = game.load("a.tmx");
        TW_VERIFY_OK(read);
        QCOMPARE(imageDifference(renderMap(*read), renderMap(map)), "");
        QCOMPARE(read->tileset.terrains.size(), 2);
    }

    void namesAndNumbersOutlastPaintingAndRenaming() {
        const GameFolder game;
        const auto numberOf = [&](const QString& terrain) {
            for (const QJsonValue set :
                 QJsonDocument::fromJson(game.bytes("a.tmj"))["tilesets"].toArray()) {
                if (set["name"] == terrain)
                    return set["firstgid"].toInt();
            }
            return -1;
        };
        game.exportTo("a.tmj", "tmj", mapShowing({starter::water}));
        const QString image = game.images().value(0);
        const int number = numberOf("Water");
        Map grown = mapShowing({starter::water, starter::grass});
        grown.tileset.editTerrain(starter::water)->name = "Sea";
        QVERIFY(QFile::remove(game.path("a.tmj")));
        game.exportTo("a.tmj", "tmj", grown);
        QVERIFY(game.images().size() == 2 && game.images().contains(image));
        QVERIFY(number > 0 && numberOf("Sea") == number);
    }

    void renamingATerrainRenamesNoGodotNode() {
        const GameFolder game;
        Map map = starterMap({4, 3});
        const ImageSource art{sourcePath("tests/data/released/art/corner.png")};
        const TerrainId id =
            map.tileset
                .addTerrain({.name = "Dunes",
                             .family = Family::Corner,
                             .art = {.image = art, .grid = {{8, 8}}, .layout = "corner_4x4"}})
                .value();
        paintCells(map, map.layers[0].id, CellSet(CellPos{1, 1}), Cell::ofTerrain(id));
        const auto nodes = [&] {
            game.exportTo("a.tscn", "godot4", map);
            return QString(game.bytes("a.tscn")).split(u'\n').filter("[node ");
        };
        const QStringList before = nodes();
        QVERIFY(before.size() > 2);
        map.tileset.editTerrain(id)->name = "Other";
        QCOMPARE(nodes(), before);
    }

    void anImageGoesWhenTheLastExportLetsGoOfIt() {
        const GameFolder game;
        game.exportTo("a.tscn", "godot4", mapShowing({starter::grass, starter::water}));
        game.exportTo("b.tmx", "tmx", mapShowing({starter::water}));
        game.put("tile-images/mine.png", "art");
        game.put("tile-images/moved-0123456789.png", "of a scene that lies elsewhere");
        game.exportTo("a.tscn", "godot4", mapShowing({}));
        QCOMPARE(game.images().filter("grass").size(), 0);
        QCOMPARE(game.images().filter("water").size(), 1);
        game.exportTo("b.tmx", "tmx", mapShowing({}));
        QCOMPARE(game.images(), QStringList({"mine.png", "moved-0123456789.png"}));
    }

    void anExportsOwnOldFilesGoAndNoOthers() {
        for (const auto& [name, format] : {std::pair{"Süd & 北.tmx", "tmx"}, {"a.csv", "csv"}}) {
            const GameFolder game;
            Map map = mapShowing({starter::grass});
            map.layers.append({.id = LayerId{2}, .name = "Old"});
            map.tileset.editTerrain(starter::grass)->name = "Old";
            game.exportTo(name, format, map, false);
            game.put(QString(name) + ".notes.png", "mine");
            const qsizetype count = game.names().size();
            QCOMPARE(game.names().filter("-old.").size(), 1);
            map.layers[1].name = map.tileset.editTerrain(starter::grass)->name = "New";
            game.exportTo(name, format, map, false);
            QCOMPARE(game.names().filter("-old."), QStringList());
            QCOMPARE(game.names().size(), count);
        }
    }
};

TW_REGISTER_TEST(StaleFilesTest)

} // namespace tilewright

#include "stale_files_test.moc"
