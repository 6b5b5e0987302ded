#include "core/edit/cells/painting.h"
#include "core/starter/starter_art.h"
#include "core/terrain/neighbourhood.h"
#include "tests/support/json_schema.h"
#include "tests/support/mixed_ground.h"
#include "tests/support/platform_level.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/showcase_map.h"
#include "tests/support/suite.h"
#include "tests/support/tile_canvas.h"

namespace tilewright {
namespace {

QJsonObject exportedJson(const ScratchFolder& folder, const Map& map, int extrude = 0) {
    Task task;
    if (!writeMap(map, folder.path("map.json"), task, {}, {.extrude = extrude}))
        return {};
    return QJsonDocument::fromJson(folder.bytes("map.json")).object();
}

QJsonObject entryWith(const QJsonValue& list, const QString& key, const QJsonValue& value) {
    for (const auto& entry : list.toArray()) {
        if (entry.toObject().value(key) == value)
            return entry.toObject();
    }
    return {};
}

int tileShownAt(const QJsonObject& json, int tile, int milliseconds) {
    const QJsonArray frames = entryWith(json["animations"], "tile", tile)["frames"].toArray();
    for (int step = 0; !frames.isEmpty() && milliseconds >= 0; ++step) {
        const QJsonValue frame = frames[step % frames.size()];
        tile = frame["tile"].toInt();
        milliseconds -= frame["milliseconds"].toInt();
    }
    return tile;
}

QImage drawnFromJson(const ScratchFolder& folder, const QJsonObject& json, int milliseconds) {
    const QJsonValue atlas = json["atlas"];
    const QImage image(folder.path(atlas["image"].toString()));
    const auto picture = [&](int tile) {
        const int index = tileShownAt(json, tile, milliseconds);
        const int columns = atlas["columns"].toInt();
        const QPoint at =
            QPoint(index % columns, index / columns) * (32 + atlas["spacing"].toInt());
        return image.copy(at.x() + atlas["margin"].toInt(), at.y() + atlas["margin"].toInt(), 32,
                          32);
    };
    TileCanvas canvas(QSize(json["width"].toInt(), json["height"].toInt()) * 32);
    for (const QJsonValue layer : json["layers"].toArray()) {
        const QPointF offset(layer["offset_x"].toDouble(), layer["offset_y"].toDouble());
        const int width = layer["width"].toInt();
        for (const QJsonValue plane : layer["beneath"].toArray() + layer["tiles"]) {
            const QJsonArray tiles = plane.toArray();
            for (int cell = 0; cell < tiles.size(); ++cell) {
                if (tiles[cell] != -1)
                    canvas.draw(picture(tiles[cell].toInt()),
                                QPoint(cell % width, cell / width) * 32 + offset);
            }
        }
        for (const QJsonValue object : layer["objects"].toArray()) {
            if (object["shape"] == "tile")
                canvas.draw(picture(object["tile"].toInt()),
                            {object["x"].toDouble(), object["y"].toDouble() - 32});
        }
    }
    return canvas.image();
}

} // namespace

class PlainExportTest : public QObject {
    Q_OBJECT

private slots:
    void jsonDrawsAsTheMapAtAnyMoment() {
        const ScratchFolder folder;
        for (const Map& map : {showcaseMap(), strewnMap(1), meetingMap(1)}) {
            const QJsonObject json = exportedJson(folder, map, 1);
            for (const int milliseconds : {0, 260, 790})
                QCOMPARE(
                    differenceFromMap(drawnFromJson(folder, json, milliseconds), map, milliseconds),
                    "");
        }
    }

    void maskTablesAndTheTerrainGridGiveTheTiles() {
        const ScratchFolder folder;
        const Map map = meetingMap(3);
        const QJsonObject json = exportedJson(folder, map);
        const QJsonObject layer = entryWith(json["layers"], "role", "cells");
        const CellGrid& cells = *map.grid(map.layers[0].id);
        int checked = 0;
        for (int index = 0; index < map.size.area(); ++index) {
            const CellPos pos{index % map.size.width, index / map.size.width};
            const QJsonObject terrain =
                entryWith(json["terrains"], "number", layer["terrain"][index]);
            QCOMPARE(!terrain.isEmpty(), cells.at(pos).isTerrain());
            QCOMPARE(layer["pins"].toArray().contains(index), cells.at(pos).isPinned());
            if (terrain.isEmpty() || terrain["family"] == "corner" || cells.at(pos).isPinned())
                continue;
            const QJsonValue ruled = terrain["tile_of_mask"][maskAt(map, cells, pos)];
            const QJsonValue placed = layer["tiles"][index];
            const QJsonValue choices =
                entryWith(terrain["variants"], "tile", ruled).value("choices");
            QVERIFY(placed == ruled || !entryWith(choices, "tile", placed).isEmpty());
            QCOMPARE(json["solid_tiles"].toArray().contains(placed), terrain["solid"].toBool());
            ++checked;
        }
        QVERIFY(checked > 100);
    }

    void theSchemaDescribesWhatIsWritten() {
        TW_REQUIRE_JSON_SCHEMA();
        const ScratchFolder folder;
        const QString schema = sourcePath("resources/schemas/map-export.schema.json");
        Map map = showcaseMap();
        map.background = 0xff102030;
        map.layers.append({.id = LayerId{9}, .content = ImageLayer{{":/art/wall.png"}}});
        TW_VERIFY_OK(folder.save(map, "map.json"));
        QCOMPARE(schemaViolations(schema, folder.path("map.json")), "");
        const ScratchFolder other;
        Task task;
        TW_VERIFY_OK(writeMap(platform_level::map(), other.path("map.json"), task, {},
                              {.mergedCollision = true}));
        QCOMPARE(schemaViolations(schema, other.path("map.json")), "");
        folder.put("bad.json", folder.bytes("map.json").replace("\"pins\"", "\"pegs\""));
        QVERIFY(!schemaViolations(schema, folder.path("bad.json")).isEmpty());
    }

    void aLevelHasItsShapesEffectsAndDefaults() {
        const ScratchFolder folder;
        Task task;
        TW_VERIFY_OK(writeMap(platform_level::map(), folder.path("map.json"), task, {},
                              {.mergedCollision = true}));
        QCOMPARE(task.warnings(), QStringList());
        const QJsonDocument json = QJsonDocument::fromJson(folder.bytes("map.json"));
        const QJsonValue layers = json["layers"];
        const auto shapeAt = [&](int x, int y) {
            return entryWith(json["collision"], "tile", layers[1]["tiles"][y * 40 + x])
                .value("shapes")[0];
        };
        const auto pointsOf = [](const char* text) {
            return QJsonDocument::fromJson(text).array();
        };
        QCOMPARE(shapeAt(3, 7)["points"].toArray(), pointsOf("[[0,16],[16,0],[16,16]]"));
        QCOMPARE(shapeAt(4, 7)["points"].toArray(), pointsOf("[[0,16],[0,0],[16,16]]"));
        QCOMPARE(shapeAt(10, 4)["one_way"], true);
        QCOMPARE(shapeAt(30, 4)["physics_layer"], "Water");
        QCOMPARE(json["solid_tiles"].toArray(), QJsonArray{0});
        QCOMPARE(entryWith(layers[1]["outlines"], "one_way", true).value("rings")[0].toArray(),
                 pointsOf("[[160,64],[208,64],[208,68],[160,68]]"));
        QCOMPARE(layers[0]["parallax_x"], 0.25);
        QCOMPARE(layers[3]["blend"], "add");
        QCOMPARE(layers[2]["objects"][0]["properties"]["state"], "Shut");
        QCOMPARE(layers[2]["objects"][2]["text_style"]["across"], "end");
        QCOMPARE(json["types"]["Lock"]["choices"][1], "Shut");
    }

    void awkwardNamesStayText() {
        const ScratchFolder folder;
        const QJsonObject json = exportedJson(folder, awkwardShowcaseMap());
        QCOMPARE(json["terrains"][0]["name"].toString(), awkwardText());
        QCOMPARE(json["layers"][0]["name"].toString(), awkwardText());
        QCOMPARE(json["properties"][awkwardText()].toString(), awkwardText());
    }

    void csvFilesDrawAsTheMapWithFlipsBakedIn() {
        const ScratchFolder folder;
        TW_VERIFY_OK(folder.save(showcaseMap(), "m.csv"));
        const QStringList bottomFirst{"m.csv",
                                      "m.csv.layer2-patches_corners12-dunes.csv",
                                      "m.csv.layer2-patches_corners13-moss.csv",
                                      "m.csv.layer2-patches.csv",
                                      "m.csv.layer3-terrain.csv",
                                      "m.csv.layer5-props.csv"};
        QCOMPARE(folder.names().size(), bottomFirst.size() + 1);
        const QImage atlas(folder.path("m.csv.tiles.png"));
        const int columns = atlas.width() / 32;
        TileCanvas canvas(showcaseMap().pixelSize());
        for (const QString& name : bottomFirst) {
            const int shift = name.contains("corners") ? 16 : 0;
            const QByteArrayList rows = folder.bytes(name).trimmed().split('\n');
            QCOMPARE(rows.size(), shift == 0 ? 18 : 19);
            for (int y = 0; y < rows.size(); ++y) {
                for (int x = 0; const QByteArray& field : rows[y].split(',')) {
                    const int tile = field.toInt();
                    if (tile != -1)
                        canvas.draw(atlas.copy(tile % columns * 32, tile / columns * 32, 32, 32),
                                    QPoint(x * 32 - shift, y * 32 - shift));
                    ++x;
                }
            }
        }
        QCOMPARE(differenceFromMap(canvas.image(), withoutObjects(showcaseMap())), "");
    }

    void paintedLayersKeepTheirPlacesAndNumbersWhateverIsAdded() {
        const ScratchFolder folder;
        Map map = starterMap({4, 2});
        paintCells(map, map.layers[0].id, CellSet(CellRect{0, 0, 2, 2}),
                   Cell::ofTerrain(starter::water));
        const QJsonValue alone = exportedJson(folder, map).value("layers");
        paintCells(map, map.layers[0].id, CellSet(CellPos{2, 0}), Cell::ofTerrain(starter::sand));
        map.editGrid(map.layers[0].id)->set({3, 1}, Cell::ofTile({}, {.diagonal = true}));
        const QJsonValue layers = exportedJson(folder, map).value("layers");
        QCOMPARE(layers.toArray().size(), 1);
        QCOMPARE(layers[0]["beneath"].toArray().size(), 1);
        for (const int cell : {0, 1, 4, 5})
            QCOMPARE(layers[0]["tiles"][cell], alone[0]["tiles"][cell]);
    }
};

TW_REGISTER_TEST(PlainExportTest)

} // namespace tilewright

#include "plain_export_test.moc"
