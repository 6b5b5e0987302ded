#include "core/edit/cells/painting.h"
#include "core/terrain/neighbourhood.h"
#include "tests/engines/godot/scene_decoder.h"
#include "tests/support/grid_samples.h"
#include "tests/support/mixed_ground.h"
#include "tests/support/platform_level.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/set_samples.h"
#include "tests/support/showcase_map.h"
#include "tests/support/suite.h"
#include "tests/support/tile_canvas.h"

namespace tilewright {
namespace {

const SceneDecoder::Section& nodeNamed(const SceneDecoder& scene, const QString& name) {
    static const SceneDecoder::Section none;
    for (const SceneDecoder::Section* node : scene.nodes()) {
        if (node->attributes["name"] == name)
            return *node;
    }
    return none;
}

/// The neighbours for which a tile names its own terrain.
int peeringMaskOf(const SceneDecoder::PlacedTile& tile) {
    int mask = 0;
    for (const autotile::Neighbour& neighbour : autotile::neighbours) {
        QStringList words{QStringList{"top", "", "bottom"}[neighbour.dy + 1],
                          QStringList{"left", "", "right"}[neighbour.dx + 1]};
        words.append(words.removeAll("") == 0 ? "corner" : "side");
        if (tile.value("terrains_peering_bit/" + words.join('_')) == tile.value("terrain"))
            mask |= neighbour.bit;
    }
    return mask;
}

/// Tiles larger than a cell, a collection, an image layer, and layers that are moved or hidden.
Map unevenMap() {
    Map map = showcaseMap();
    const ImageSource props{":/art/props.png"};
    map.tileset.sheets << TileSheet{.id = SheetId{1},
                                    .image = props,
                                    .grid = {{64, 96}},
                                    .drawOffset = {3, -5}}
                       << TileSheet{.id = SheetId{2},
                                    .tiles = {{collectionPos(2), {props, {0, 128, 64, 64}}},
                                              {collectionPos(600), {props, {128, 96, 32, 20}}}}};
    CellGrid& cells = *map.editGrid(LayerId{5});
    cells.set({3, 6}, Cell::ofTile({SheetId{1}, {0, 2}}));
    cells.set({9, 6}, Cell::ofTile({SheetId{2}, collectionPos(2)}));
    cells.set({13, 6}, Cell::ofTile({SheetId{2}, collectionPos(600)}));
    map.layers[1].visible = false;
    map.layers[3].offset = {7, -9};
    MapObject& barrel = map.layers[5].as<ObjectLayer>()->objects.last();
    barrel.tile = barrel.tile.withFlips({.vertical = true, .diagonal = true});
    barrel.size = {64, 32};
    barrel.rotation = 90;
    map.layers.prepend({.id = LayerId{9}, .offset = {400, 8}, .content = ImageLayer{props}});
    return map;
}

} // namespace

class Godot4Test : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

    SceneDecoder exported(const Map& map, int extrude = 0) {
        Task task;
        const QString path = m_folder.path("map.tscn");
        QFile::remove(path);
        if (const auto written = writeMap(map, path, task, {}, {.extrude = extrude}); !written)
            qWarning() << written.error().text();
        return SceneDecoder(path);
    }

private slots:
    void terrainsLieAlikeOnEveryGrid_data() { addGridRows(false); }
    void terrainsLieAlikeOnEveryGrid() {
        QFETCH(const GridShape, grid);
        const Map map = strewnTerrainsOn(grid);
        const ScratchFolder folder;
        TW_VERIFY_OK(folder.save(map, "map.tscn"));
        const SceneDecoder scene(folder.path("map.tscn"));
        QCOMPARE(scene.problems(), QStringList());
        QCOMPARE(differenceFromMap(scene.draw({{}, map.pixelSize()}), map), "");
    }

    void decoderReadsScenesThatGodotSaved_data() {
        QTest::addColumn<QString>("project");
        QTest::addColumn<QString>("scene");
        QTest::addColumn<int>("cellCount");
        QTest::newRow("skeleton") << "godot-demo-projects/2d/skeleton" << "level.tscn" << 565;
        QTest::newRow("layers") << "godot-demo-projects/2d/dynamic_tilemap_layers" << "world.tscn"
                                << 289;
        QTest::newRow("animation")
            << "godot-4-tileset-terrains-docs/starter_project"
            << "special_cases/animation_example/animation_example.tscn" << 950;
    }

    void decoderReadsScenesThatGodotSaved() {
        TW_REQUIRE_SHARED();
        QFETCH(QString, project);
        QFETCH(QString, scene);
        const QString folder = sharedPath("data/maps/" + project);
        const SceneDecoder decoded(folder + '/' + scene, folder);
        QCOMPARE(decoded.problems(), QStringList());
        int cells = 0;
        for (const SceneDecoder::Section* node : decoded.nodes())
            cells += static_cast<int>(decoded.tilesOf(*node).size());
        QTEST(cells, "cellCount");
        const QRect area(0, 0, 1000, 700);
        QCOMPARE(decoded.draw(area, 0) != decoded.draw(area, 1.01), scene.contains("animation"));
    }

    void aTransitionSetIsPeeringBits() {
        Map map = mapWithSet({9, 9}, SetKind::Corner, cornerTilesOf({{0, 1}, {1, 2}}));
        paintCells(map, map.layers[0].id, CellSet(CellPos{4, 4}), colorCell(2));
        const SceneDecoder scene = exported(map);
        QCOMPARE(scene.problems(), QStringList());
        const QList<SceneDecoder::PlacedTile> tiles =
            scene.tilesOf(nodeNamed(scene, map.layers[0].name));
        QCOMPARE(tiles.size(), 25);
        for (const SceneDecoder::PlacedTile& tile : tiles) {
            const QString set = "terrain_set_" + tile.value("terrain_set");
            QCOMPARE(tile.tileSet->values[set + "/mode"], "1");
            int place = 1;
            for (const QString corner : {"top_right", "bottom_right", "bottom_left", "top_left"}) {
                const QString terrain = tile.value("terrains_peering_bit/" + corner + "_corner");
                const int label = labelsAt(map, {tile.cell.x(), tile.cell.y()})[place];
                QCOMPARE(tile.tileSet->values[set + "/terrain_" + terrain + "/name"],
                         label == 0 ? QString() : QStringLiteral("\"C%1\"").arg(label));
                place += 2;
            }
        }
    }

    void scenesDrawAsTheMapAtAnyMoment() {
        for (int extrude = 0;
             const Map& map : {showcaseMap(), awkwardShowcaseMap(), unevenMap(), strewnMap(0),
                               strewnMap(1), strewnMap(2), meetingMap(0), meetingMap(1)}) {
            const SceneDecoder scene = exported(map, extrude++);
            QCOMPARE(scene.problems(), QStringList());
            for (const int milliseconds : {0, 260, 790})
                QCOMPARE(differenceFromMap(scene.draw({{}, map.pixelSize()}, milliseconds / 1000.0),
                                           map, milliseconds),
                         "");
        }
    }

    void tilesCarryTheirTerrainPeeringBitsAndCollision() {
        const Map map = showcaseMap();
        const SceneDecoder scene = exported(map);
        const CellGrid& cells = *map.grid(LayerId{3});
        QSet<int> blobMasks;
        for (const auto& tile : scene.tilesOf(nodeNamed(scene, "Terrain"))) {
            const CellPos pos{tile.cell.x(), tile.cell.y()};
            const Terrain& terrain = *map.tileset.terrain(cells.at(pos).terrain());
            const QString set = "terrain_set_" + tile.value("terrain_set");
            const bool isBlob = terrain.family == Family::Blob;
            QCOMPARE(tile.tileSet->values[set + "/mode"], isBlob ? "0" : "2");
            QCOMPARE(tile.tileSet->values[set + "/terrain_" + tile.value("terrain") + "/name"],
                     '"' + terrain.name + '"');
            const autotile::Mask mask = cells.at(pos).isPinned() ? 0 : maskAt(map, cells, pos);
            QCOMPARE(peeringMaskOf(tile),
                     isBlob ? autotile::blobMask(mask) : mask & autotile::allSides);
            QCOMPARE(tile.value("physics_layer_0/polygon_0/points"),
                     terrain.solid ? "PackedVector2Array(-16, -16, 16, -16, 16, 16, -16, 16)" : "");
            if (isBlob)
                blobMasks.insert(peeringMaskOf(tile));
        }
        QCOMPARE(blobMasks.size(), 47);
    }

    void dualGridTilesMatchByCorners() {
        const SceneDecoder scene = exported(showcaseMap());
        const SceneDecoder::Section& moss = nodeNamed(scene, "Patches terrain 13");
        QCOMPARE(moss.values["position"], "Vector2(-16, -16)");
        const SceneDecoder::PlacedTile first = scene.tilesOf(moss).value(0);
        QCOMPARE(first.cell, QPoint(7, 14));
        QCOMPARE(first.tileSet->values["terrain_set_" + first.value("terrain_set") + "/mode"], "1");
        QCOMPARE(peeringMaskOf(first), autotile::southEast);
    }

    void objectsAreNodesWithMetadata() {
        const SceneDecoder scene = exported(showcaseMap());
        const SceneDecoder::Section& door = nodeNamed(scene, "Cellar door");
        QCOMPARE(door.attributes["type"], "Area2D");
        QCOMPARE(door.attributes["parent"], "Details/Objects");
        QCOMPARE(door.values["position"], "Vector2(448, 256)");
        QCOMPARE(door.values["metadata/class"], "\"Door\"");
        QCOMPARE(door.values["metadata/properties"],
                 R"({"label": "Cellar", "level": 2, "speed": 1.5, "locked": true, )"
                 R"("glow": Color(0.2, 0.4, 0.8, 1), "leads_to": 1})");
    }

    void awkwardNamesStayText() {
        const SceneDecoder scene = exported(awkwardShowcaseMap());
        QCOMPARE(scene.nodes().size(), exported(showcaseMap()).nodes().size());
        QCOMPARE(SceneDecoder::unquoted(scene.nodes()[1]->values["metadata/name"]), awkwardText());
    }

    void aLevelHasItsPolygonsParallaxBodiesAndLinks() {
        const ScratchFolder folder;
        folder.put("project.godot",
                   "[display]\nwindow/size/viewport_width=320\nwindow/size/viewport_height=180\n");
        Map map = platform_level::map();
        map.tileset.classes[0].object.value().scene = folder.path("gone.tscn");
        map.layers.insert(
            2, {.id = LayerId{9}, .name = "Trees", .content = GridLayer{.sortByY = true}});
        Task task;
        TW_VERIFY_OK(writeMap(map, folder.path("map.tscn"), task, {}, {.mergedCollision = true}));
        QCOMPARE(task.warnings().size(), 1);
        QVERIFY(task.warnings()[0].contains("gone.tscn"));
        const SceneDecoder scene(folder.path("map.tscn"));
        QCOMPARE(scene.problems(), QStringList());
        QMap<int, SceneDecoder::PlacedTile> tiles;
        for (const SceneDecoder::PlacedTile& tile : scene.tilesOf(nodeNamed(scene, "Ground")))
            tiles[tile.atlasCell.x()] = tile;
        QCOMPARE(tiles[1].value("physics_layer_0/polygon_0/points"),
                 "PackedVector2Array(-8, 8, 8, -8, 8, 8)");
        QCOMPARE(tiles[2].value("physics_layer_0/polygon_0/one_way"), "true");
        QVERIFY(!tiles[3].value("physics_layer_2/polygon_0/points").isEmpty());
        QCOMPARE(tiles[3].tileSet->values["physics_layer_2/collision_layer"], "4");
        // Godot puts it at scroll_offset + (1 - scroll_scale) * the camera's top left. With the
        // camera's centre on 100, 20, that is -60, -70, and the sky must be at 0, 7.
        QCOMPARE(nodeNamed(scene, "Sky parallax").values["scroll_offset"], "Vector2(45, 42)");
        QCOMPARE(nodeNamed(scene, "Sky parallax").values["repeat_size"], "Vector2(80, 0)");
        QCOMPARE(nodeNamed(scene, "Ground").values["collision_enabled"], "false");
        QCOMPARE(nodeNamed(scene, "Water").values["collision_layer"], "4");
        for (const char* name : {"Ground", "Trees", "Things"})
            QCOMPARE(nodeNamed(scene, name).attributes["parent"], "Ground sorted");
        QCOMPARE(nodeNamed(scene, "Door").values["metadata/references"],
                 R"({"key": NodePath("../Key")})");
    }
};

TW_REGISTER_TEST(Godot4Test)

} // namespace tilewright

#include "godot4_test.moc"
