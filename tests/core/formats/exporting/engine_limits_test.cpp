#include "core/art/sheet_image.h"
#include "core/edit/cells/painting.h"
#include "core/starter/starter_art.h"
#include "tests/support/map_picture.h"
#include "tests/support/mixed_ground.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/showcase_map.h"
#include "tests/support/suite.h"

#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>

namespace tilewright {
namespace {

/// A map of 16-pixel tiles with so many sheets, all of one grey image.
Map mapWithSheets(const ScratchFolder& folder, int count, QSize tiles) {
    QImage image = blankImage(tiles * 16);
    image.fill(Qt::gray);
    image.save(folder.path("sheet.png"));
    Map map = Map::blank({4, 1}, {16, 16});
    for (int sheet = 0; sheet < count; ++sheet)
        map.tileset.sheets.append({.id = static_cast<SheetId>(sheet),
                                   .image = {folder.path("sheet.png")},
                                   .grid = {{16, 16}},
                                   .tileCount = tiles});
    return map;
}

QSize atlasSizeOf(const ScratchFolder& folder, const Map& map, const QString& name) {
    return folder.save(map, name) ? QImageReader(folder.path(name + ".tiles.png")).size() : QSize();
}

/// Whether MV lets a walker or, with `bit` 0x200, a boat into a cell: the topmost tile decides.
bool mvLetsIn(const ScratchFolder& folder, int x, int bit) {
    const QJsonDocument map = QJsonDocument::fromJson(folder.bytes("data/Map001.json"));
    const QJsonValue flags = QJsonDocument::fromJson(
        folder.bytes("data/Tilesets.json"))[map["tilesetId"].toInt()]["flags"];
    for (int plane = 3; plane >= 0; --plane) {
        const int flag = flags[map["data"][plane * map["width"].toInt() + x].toInt()].toInt();
        if ((flag & 0x10) == 0)
            return (flag & bit) == 0;
    }
    return false;
}

} // namespace

/// What engines get is what was drawn, in images that they can hold.
class EngineLimitsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyFlippedTilesInUseAreCopied() {
        const ScratchFolder folder;
        Map map = mapWithSheets(folder, 1, {16, 16});
        CellGrid& cells = *map.editGrid(map.layers[0].id);
        cells.set({}, Cell::ofTile({}));
        const QSize plain = atlasSizeOf(folder, map, "a.csv");
        cells.set({1, 0}, Cell::ofTile({}, {true, false, false}));
        cells.set({2, 0}, Cell::ofTile({}, {true, false, true}));
        for (const char* name : {"a.csv", "a.json", "a.ldtk"})
            QCOMPARE(atlasSizeOf(folder, map, name), plain);
        QCOMPARE(folder.bytes("a.csv"), "0,256,257,-1\n");
    }

    void aVastTilesetGivesOnlyTheTilesInUse() {
        const ScratchFolder folder;
        Map map = mapWithSheets(folder, 60, {64, 64});
        for (int x = 0; x < 4; ++x)
            map.editGrid(map.layers[0].id)->set({x, 0}, Cell::ofTile({SheetId{7}, {x, 9}}));
        QVERIFY(atlasSizeOf(folder, map, "a.csv").width() < 1200);
        TW_VERIFY_OK(folder.save(map, "a.tscn"));
        QCOMPARE(folder.names().filter("a.tscn.").size(), 1);

        map.size.width = 60;
        for (int x = 0; x < 20; ++x)
            map.editGrid(map.layers[0].id)
                ->set({x, 0}, Cell::ofTile({static_cast<SheetId>(x), {}}));
        QCOMPARE(atlasSizeOf(folder, map, "b.csv"), QSize(8 * 16, 3 * 16));
    }

    void aTallSheetIsRegroupedForGodotAndNamedElsewhere() {
        const ScratchFolder folder;
        Map map = mapWithSheets(folder, 1, {2, 300});
        map.editGrid(map.layers[0].id)->set({}, Cell::ofTile({{}, {1, 299}}));
        Task task;
        TW_VERIFY_OK(writeMap(map, folder.path("a.tscn"), task));
        QCOMPARE(task.warnings(), QStringList());
        QCOMPARE(QImageReader(folder.path(folder.names().filter("a.tscn.").value(0))).size(),
                 QSize(400, 384));
        TW_VERIFY_OK(writeMap(map, folder.path("a.json"), task, "phaser"));
        QVERIFY(task.warnings().join("").contains("32x4800"));
    }

    void overlappingTilesAreSortedInGodot() {
        const ScratchFolder folder;
        Map map = mapWithSheets(folder, 1, {2, 2});
        map.editGrid(map.layers[0].id)->set({}, Cell::ofTile({}));
        for (const int side : {16, 32}) {
            map.tileset.sheets[0].grid.tileSize = {side, side};
            for (const auto& [format, setting] :
                 {std::pair("godot4", "y_sort_enabled = true"), {"godot3", "cell_y_sort = true"}}) {
                Task task;
                TW_VERIFY_OK(writeMap(map, folder.path("a.tscn"), task, format));
                QCOMPARE(folder.bytes("a.tscn").contains(setting), side > 16);
            }
        }
    }

    void justTheSolidCellsBlock() {
        for (std::uint32_t seed = 0; seed < 4; ++seed) {
            Map map = seed % 2 == 0 ? meetingMap(5 * seed + 1) : strewnMap(5 * seed + 1);
            map.tileset.editTerrain(showcase::dunes)->solid = true;
            const ScratchFolder folder;
            TW_VERIFY_OK(folder.save(map, "a.json"));
            const QJsonDocument json = QJsonDocument::fromJson(folder.bytes("a.json"));
            QHash<int, QRegion> boxes;
            for (const QJsonValue tile : json["solid_tiles"].toArray())
                boxes[tile.toInt()] = QRect(0, 0, 32, 32);
            for (const QJsonValue part : json["solid_parts"].toArray()) {
                for (const QJsonValue box : part["boxes"].toArray())
                    boxes[part["tile"].toInt()] +=
                        QRect(box[0].toInt(), box[1].toInt(), box[2].toInt(), box[3].toInt());
            }
            QRegion blocked;
            for (const QJsonValue layer : json["layers"].toArray()) {
                const int width = layer["width"].toInt();
                for (const QJsonValue plane : layer["beneath"].toArray() + layer["tiles"]) {
                    const QJsonArray tiles = plane.toArray();
                    for (int index = 0; index < tiles.size(); ++index)
                        blocked += boxes.value(tiles[index].toInt())
                                       .translated(index % width * 32 + layer["offset_x"].toInt(),
                                                   index / width * 32 + layer["offset_y"].toInt());
                }
            }
            QRegion solid;
            map.grid(map.layers[0].id)->forEachFilledCell([&](CellPos pos, Cell cell) {
                solid += map.tileset.isSolid(cell) ? map.pixelRect(CellRect::at(pos)) : QRect();
            });
            QVERIFY(blocked.xored(solid).isEmpty());
        }
    }

    void inRpgMakerDecorationKeepsAWallAndBoatsKeepToWater() {
        Map map = starterMap({4, 1});
        map.layers.append({.id = LayerId{2}});
        const Cell ivy = Cell::ofTile({map.tileset.sheets[0].id, {}});
        map.tileset.sheets[0].tiles.remove({});
        paintCells(map, LayerId{1}, CellSet(CellPos{0, 0}), Cell::ofTerrain(starter::wall));
        paintCells(map, LayerId{1}, CellSet(CellRect{1, 0, 2, 1}), Cell::ofTerrain(starter::grass));
        paintCells(map, LayerId{1}, CellSet(CellPos{3, 0}), Cell::ofTerrain(starter::water));
        paintCells(map, LayerId{2}, CellSet(CellRect{0, 0, 2, 1}), ivy);
        const ScratchFolder folder;
        Task task;
        TW_VERIFY_OK(writeMap(map, folder.path("data/Map001.json"), task, "rpgmaker-mv"));
        for (int x = 0; x < 4; ++x) {
            QCOMPARE(mvLetsIn(folder, x, 0x0f), x == 1 || x == 2);
            QCOMPARE(mvLetsIn(folder, x, 0x200), x == 3);
        }
    }

    void inRpgMakerTerrainsMeetWithoutAHole() {
        Map map = starterMap({9, 7});
        map.tileset.terrains.resize(4);
        paintMixedGround(map, 2);
        for (const auto& [format, name] : {std::pair("rpgmaker-mv", "data/Map001.json"),
                                           {"rpgmaker-xp", "Data/Map001.rxdata"}}) {
            const ScratchFolder folder;
            Task task;
            TW_VERIFY_OK(writeMap(map, folder.path(name), task, format));
            const QImage picture = renderMap(folder.load(name).value());
            QVERIFY(isOpaque(picture, picture.rect()));
        }
    }
};

TW_REGISTER_TEST(EngineLimitsTest)

} // namespace tilewright

#include "engine_limits_test.moc"
