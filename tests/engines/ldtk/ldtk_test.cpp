#include "core/collision/polygons.h"
#include "core/edit/tileset/swatches.h"
#include "core/model/rule_layers.h"
#include "tests/support/json_schema.h"
#include "tests/support/ldtk_samples.h"
#include "tests/support/mixed_ground.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/showcase_map.h"
#include "tests/support/suite.h"
#include "tests/support/tile_canvas.h"

namespace tilewright {
namespace {

QJsonValue withMember(const QJsonValue& list, const QString& key, const QJsonValue& value) {
    for (const QJsonValue item : list.toArray()) {
        if (item[key] == value)
            return item;
    }
    return {};
}

/// Every value that one of these keys has, at any depth.
QJsonArray valuesOfKeys(const QJsonValue& json, const QStringList& keys) {
    QJsonArray found;
    QJsonArray children = json.toArray();
    const QJsonObject object = json.toObject();
    for (auto member = object.begin(); member != object.end(); ++member) {
        if (keys.contains(member.key()) && !member->isNull())
            found.append(member.value());
        else if (member.key() != "intGridValuesGroups")
            children.append(member.value());
    }
    for (const QJsonValue child : children) {
        for (const QJsonValue value : valuesOfKeys(child, keys))
            found.append(value);
    }
    return found;
}

/// An IntGrid layer, judged as the LDtk editor does.
struct RuledLayer {
    QJsonValue definition;
    QJsonArray values;
    int width = 0;

    bool satisfies(int value, int wanted) const {
        if (wanted == 1000001)
            return value != 0;
        if (wanted < 1000)
            return value == wanted;
        return withMember(definition["intGridValues"], "value", value)["groupUid"] ==
               wanted / 1000 - 1;
    }

    bool matches(const QJsonValue& rule, int cell) const {
        const QJsonArray pattern = rule["pattern"].toArray();
        for (int place = 0; place < 9; ++place) {
            const int x = cell % width + place % 3 - 1;
            const int y = cell / width + place / 3 - 1;
            const bool inside = x >= 0 && y >= 0 && x < width && y < values.size() / width;
            const QJsonValue value = inside ? values[y * width + x] : rule["outOfBoundsValue"];
            const int wanted = pattern[place].toInt();
            if (wanted != 0 &&
                (value.isNull() || satisfies(value.toInt(), std::abs(wanted)) != (wanted > 0)))
                return false;
        }
        return true;
    }

    QJsonValue firstMatch(int cell) const {
        for (const QJsonValue group : definition["autoRuleGroups"].toArray()) {
            for (const QJsonValue rule : group["rules"].toArray()) {
                if (matches(rule, cell))
                    return rule;
            }
        }
        return {};
    }
};

} // namespace

class LdtkTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

    QString m_warnings;

    QJsonValue exported(const Map& map, const ExportOptions& options = {}) {
        Task task;
        if (!writeMap(map, m_folder.path("map.ldtk"), task, {}, options))
            return {};
        m_warnings = task.warnings().join(u'\n');
        return QJsonDocument::fromJson(m_folder.bytes("map.ldtk")).object();
    }

private slots:
    void passesTheOfficialSchema() {
        TW_REQUIRE_SHARED();
        TW_REQUIRE_JSON_SCHEMA();
        for (const Map& map : {awkwardShowcaseMap(), strewnMap(0), meetingMap(0), typedRuleMap(),
                               Map::blank({1, 1})}) {
            QVERIFY(exported(map).isObject());
            QCOMPARE(schemaViolations(sharedPath("data/maps/ldtk/docs/JSON_SCHEMA.json"),
                                      m_folder.path("map.ldtk")),
                     "");
        }
        m_folder.put("bad.ldtk", m_folder.bytes("map.ldtk").replace("\"seed\"", "\"weed\""));
        QVERIFY(schemaViolations(sharedPath("data/maps/ldtk/docs/JSON_SCHEMA.json"),
                                 m_folder.path("bad.ldtk"))
                    .contains("eed'"));
    }

    void noIdDanglesOrRepeats() {
        const QJsonValue project = exported(showcaseMap());
        const QJsonArray ids = valuesOfKeys(project, {"uid", "iid", "dummyWorldIid"});
        for (const QJsonValue id : ids) {
            QCOMPARE(std::count(ids.begin(), ids.end(), id), 1);
            QVERIFY(id.toInt() < project["nextUid"].toInt());
        }
        const QJsonValue defs = project["defs"];
        const auto uidsIn = [](const QJsonValue& json) { return valuesOfKeys(json, {"uid"}); };
        const QList<std::pair<QStringList, QJsonArray>> references{
            {{"layerDefUid", "autoTilesKilledByOtherLayerUid"}, uidsIn(defs["layers"])},
            {{"tilesetDefUid", "__tilesetDefUid", "tilesetUid"}, uidsIn(defs["tilesets"])},
            {{"defUid"}, uidsIn(QJsonArray{defs["entities"], defs["levelFields"]})},
            {{"tagsSourceEnumUid"}, uidsIn(defs["enums"])},
            {{"levelId"}, uidsIn(project["levels"])},
            {{"entityIid", "layerIid", "levelIid", "worldIid"}, ids}};
        for (const auto& [keys, targets] : references) {
            QVERIFY(!valuesOfKeys(project, keys).isEmpty());
            for (const QJsonValue reference : valuesOfKeys(project, keys))
                QVERIFY2(targets.contains(reference), qPrintable(keys.first()));
        }
    }

    void tilesDrawAsTheMapByEitherOfTheirDescriptions() {
        for (int extrude = 0;
             const Map& map : {showcaseMap(), strewnMap(2), strewnMap(4), meetingMap(1)}) {
            const QJsonValue project = exported(map, {.extrude = extrude++});
            const QJsonValue tileset = project["defs"]["tilesets"][0];
            const QImage atlas(m_folder.path(tileset["relPath"].toString()));
            QCOMPARE(atlas.size(), QSize(tileset["pxWid"].toInt(), tileset["pxHei"].toInt()));
            const int padding = tileset["padding"].toInt();
            const int stride = 32 + tileset["spacing"].toInt();
            const int columns = (atlas.width() - 2 * padding + stride - 1) / stride;
            const QJsonArray layers = project["levels"][0]["layerInstances"].toArray();
            TileCanvas canvas(map.pixelSize());
            for (qsizetype index = layers.size() - 1; index >= 0; --index) {
                const QJsonValue layer = layers[index];
                const int width = (map.pixelSize().width() - layer["pxOffsetX"].toInt() + 31) / 32;
                QCOMPARE(layer["__cWid"], width);
                const QPoint offset(layer["__pxTotalOffsetX"].toInt(),
                                    layer["__pxTotalOffsetY"].toInt());
                const bool ruled = layer["__type"] == "IntGrid";
                for (const QJsonValue tile :
                     layer[ruled ? "autoLayerTiles" : "gridTiles"].toArray()) {
                    const int cell = tile["d"][ruled ? 1 : 0].toInt();
                    const int id = tile["t"].toInt();
                    const QPoint at(cell % width * 32, cell / width * 32);
                    const QPoint source(padding + id % columns * stride,
                                        padding + id / columns * stride);
                    QCOMPARE(tile["px"].toArray(), QJsonArray({at.x(), at.y()}));
                    QCOMPARE(tile["src"].toArray(), QJsonArray({source.x(), source.y()}));
                    canvas.draw(atlas.copy({source, QSize(32, 32)}), at + offset,
                                {(tile["f"].toInt() & 1) != 0, (tile["f"].toInt() & 2) != 0});
                }
            }
            QCOMPARE(differenceFromMap(canvas.image(), withoutObjects(map)), "");
        }
    }

    void rulesGiveTheTiles() {
        for (const Map& map : {showcaseMap(), strewnMap(0), strewnMap(1), strewnMap(2)}) {
            const QJsonValue project = exported(map);
            const QJsonValue layers = project["levels"][0]["layerInstances"];
            int ruledCells = 0;
            for (const QJsonValue layer : layers.toArray()) {
                const RuledLayer ruled{
                    withMember(project["defs"]["layers"], "uid", layer["layerDefUid"]),
                    layer["intGridCsv"].toArray(), layer["__cWid"].toInt()};
                const QJsonValue killer = withMember(
                    layers, "layerDefUid", ruled.definition["autoTilesKilledByOtherLayerUid"]);
                const QJsonArray tiles = layer["autoLayerTiles"].toArray();
                int next = 0;
                for (int cell = 0; cell < ruled.values.size(); ++cell) {
                    const QJsonValue rule = ruled.firstMatch(cell);
                    if (rule.isNull() ||
                        withMember(killer["gridTiles"], "d", QJsonArray{cell}).isObject())
                        continue;
                    const QJsonValue tile = tiles.at(next++);
                    QCOMPARE(tile["d"].toArray(), QJsonArray({rule["uid"], cell}));
                    QVERIFY(rule["tileRectsIds"].toArray().contains(QJsonArray{tile["t"]}));
                }
                QCOMPARE(next, tiles.size());
                ruledCells += next;
            }
            QVERIFY(ruledCells > 100);
        }
    }

    void onlyThePinOverridesTheRules() {
        const QJsonValue layers = exported(showcaseMap())["levels"][0]["layerInstances"];
        const auto fixedTiles = [&](const char* name) {
            return valuesOfKeys(withMember(layers, "__identifier", name), {"d"});
        };
        QCOMPARE(fixedTiles("Ground_tiles"), QJsonArray());
        QCOMPARE(fixedTiles("Terrain_tiles").size(), 1);
        QCOMPARE(fixedTiles("Terrain_tiles").at(0)[0], 15 * 24 + 11);
    }

    void objectsAreEntitiesAndAwkwardNamesStayText() {
        const QJsonValue project = exported(awkwardShowcaseMap());
        const QRegularExpression identifier("^[A-Za-z_][A-Za-z0-9_]*$");
        for (const QJsonValue name : valuesOfKeys(project, {"identifier", "__identifier"}))
            QVERIFY2(name.toString().contains(identifier), qPrintable(name.toString()));
        QCOMPARE(project["defs"]["layers"][0]["doc"].toString(), awkwardText());
        const QJsonValue entities = project["levels"][0]["layerInstances"][0]["entityInstances"];
        const QJsonValue door = entities[1];
        const auto field = [&](const char* name) {
            return withMember(door["fieldInstances"], "__identifier", name)["__value"];
        };
        QCOMPARE(door["px"].toArray(), QJsonArray({448, 256}));
        QCOMPARE(door["width"], 64);
        QCOMPARE(field("object_name").toString(), awkwardText());
        QCOMPARE(field("glow"), "#3366cc");
        QCOMPARE(field("speed"), 1.5);
        QCOMPARE(field("leads_to")["entityIid"], entities[0]["iid"]);
        QCOMPARE(entities[5]["px"].toArray(), QJsonArray({590, 498}));
    }

    void rulesStayRulesWhereTheyGiveTheSameTiles() {
        Map map = typedRuleMap();
        const auto comesBackWithRules = [&](bool expected) {
            QVERIFY(exported(map).isObject());
            Map again = m_folder.load("map.ldtk").value();
            QCOMPARE(
                std::ranges::any_of(again.layers, [](auto& layer) { return ruleSourceOf(&layer); }),
                expected);
            QCOMPARE(m_warnings.contains("without its rules"), !expected);
            again.background.reset();
            QCOMPARE(differenceFromMap(renderMap(again), map), "");
        };
        comesBackWithRules(true);
        QCOMPARE(m_warnings, "");
        QList<Rule>& rules = map.tileset.ruleSets[0].groups[0].rules;
        rules.removeFirst();
        map.layers[1].as<GridLayer>()->cells.set({7, 5}, Cell::erased());
        map.layers[1].as<GridLayer>()->cells.set({7, 6}, Cell::ofTile({}));
        comesBackWithRules(true);
        map.tileset.ruleSets[0].groups[0].rules[1].choices[0].weight = 0.3;
        comesBackWithRules(false);
    }

    void aLevelOfLdtksOwnLooksTheSameInANewProject() {
        TW_REQUIRE_SHARED();
        for (const QString name :
             {"AutoLayers_2_stamps", "Test_file_for_API_showing_all_features"}) {
            Task task;
            const Map map = readMap(sharedPath("data/ldtk/" + name + ".ldtk"), task).value();
            QVERIFY(exported(map).isObject());
            QCOMPARE(m_warnings.contains("without its rules"), name.startsWith("Test"));
            QCOMPARE(imageDifference(renderMap(withCellsOnly(m_folder.load("map.ldtk").value())),
                                     renderMap(withCellsOnly(map))),
                     "");
        }
    }

    void typesAreDefinitions() {
        const Map map = typedRuleMap();
        const QJsonValue defs = exported(map)["defs"];
        const QJsonValue key = withMember(defs["entities"], "identifier", "Key");
        const QJsonValue fields = withMember(defs["entities"], "identifier", "Door")["fieldDefs"];
        QCOMPARE(key["maxCount"], 1);
        QCOMPARE(key["fieldDefs"][0]["__type"], "LocalEnum.Metal");
        QCOMPARE(fields[0]["defaultOverride"]["params"][0], 3);
        QCOMPARE(fields[0]["max"], 9);
        QCOMPARE(fields[1]["allowedRefsEntityUid"], key["uid"]);
        QCOMPARE(fields[1]["canBeNull"], false);
        QCOMPARE(fields[2]["editorDisplayMode"], "PointPath");
        QCOMPARE(withMember(defs["layers"], "identifier", "Decor")["parallaxFactorX"], 0.5);
        QCOMPARE(withMember(defs["layers"], "identifier", "Ground")["tilesetDefUid"], QJsonValue());

        const Map again = m_folder.load("map.ldtk").value();
        const QList<MapObject>& was = map.layers.last().as<ObjectLayer>()->objects;
        const QList<MapObject>& now = again.layers.last().as<ObjectLayer>()->objects;
        QCOMPARE(now[0].bounds(), was[0].bounds());
        QVERIFY(now[0].properties == was[0].properties);
        QVERIFY(now[1].properties ==
                Properties({{"key", {ObjectRef{now[0].id}}}, was[1].properties[1]}));
    }

    void collisionIsCustomDataAndOutlines() {
        Map map = typedRuleMap();
        map.tileset.terrains[0].solid = true;
        map.tileset.sheets[0].tiles[{3, 3}].collision = {
            polygonShape(QPolygonF({{0, 8}, {8, 0}, {8, 8}}))};
        const QJsonValue project = exported(map, {.mergedCollision = true});
        QVERIFY2(m_warnings.contains("collision shapes"), qPrintable(m_warnings));
        const QJsonValue note =
            withMember(project["defs"]["tilesets"][0]["customData"], "tileId", 15);
        QCOMPARE(QJsonDocument::fromJson(note["data"].toString().toUtf8())["collision"][0]["points"]
                     .toArray()
                     .size(),
                 3);
        const QJsonArray outlines =
            withMember(project["levels"][0]["layerInstances"], "__identifier",
                       "Ground_collision")["entityInstances"]
                .toArray();
        QCOMPARE(outlines.size(), 1);
        QCOMPARE(outlines[0]["px"].toArray(), QJsonArray({0, 40}));
        QCOMPARE(outlines[0]["width"], 96);
    }

    void oblongTilesAreRefused() {
        const ScratchFolder folder;
        const auto refused = folder.save(Map::blank({2, 2}, {16, 24}), "map.ldtk");
        QVERIFY(failureText(refused).contains("16x24"));
        QCOMPARE(folder.names(), QStringList());
    }
};

TW_REGISTER_TEST(LdtkTest)

} // namespace tilewright

#include "ldtk_test.moc"
