#include "core/edit/cells/clip.h"
#include "core/edit/objects/objects.h"
#include "core/edit/tileset/palette_list.h"
#include "core/edit/tileset/tileset_change.h"
#include "core/edit/types/placing.h"
#include "core/edit/types/type_edits.h"
#include "core/edit/types/value_problems.h"
#include "core/merge/tileset_merge.h"
#include "core/model/typed_values.h"
#include "core/model/value_walk.h"
#include "core/project/map_storage.h"
#include "core/starter/starter_art.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace tilewright {

class TypesTest : public QObject {
    Q_OBJECT

    static constexpr LayerId things{9};

    struct Names {
        QString type = "Lamp";
        QString field = "mode";
        QString choices = "Mode";
        QString choice = "Dim";
    };

    /// Every kind of owner has a lamp's values: by its class, and deep in a value.
    static Map mapOfLamps(const Names& names) {
        const Property mode{names.field, {names.choice, names.choices}};
        const Properties values{mode, {"spares", {ValueList{{Properties{mode}, names.type}}}}};
        const auto fill = [&](auto& owner) {
            owner.className = names.type;
            owner.properties = values;
        };
        Map map = starterMap({4, 4});
        Tileset& tileset = map.tileset;
        MapObject lamp{.id = ObjectId{1}};
        fill(lamp);
        TileData& tile = tileset.sheets[0].tiles[{0, 0}];
        fill(tile);
        tile.collision = {{lamp}};
        fill(map);
        fill(map.layers[0]);
        fill(tileset.sheets[0]);
        fill(tileset.terrains[0]);
        tileset.terrains[0].collision = {{0, {{lamp}}}};
        const MapObject byItsTile{.id = ObjectId{2},
                                  .shape = ObjectShape::Tile,
                                  .tile = Cell::ofTile({tileset.sheets[0].id, {0, 0}}),
                                  .properties = values};
        map.layers.append({.id = things, .content = ObjectLayer{{lamp, byItsTile}}});
        tileset.enums = {{names.choices, {{"Off"}, {names.choice}}}};
        tileset.classes = {
            {.name = names.type,
             .fields = {{names.field, {"Off", names.choices}}},
             .object = ObjectType{{.properties = values}}},
            {"Room",
             {{"light", {Properties{mode}, names.type}},
              {.name = "more", .initial = {ValueList()}, .item = mode.value},
              {.name = "switch", .initial = {ObjectRef()}, .targets = {names.type}}}}};
        return map;
    }

    static void renameAll(Map& map, const Names& names) {
        changeTypes(map, [&](Tileset& types) { renameAmong(types.classes, 0, names.type); });
        changeTypes(map, [&](Tileset& types) { renameAmong(types.enums, 0, names.choices); });
        changeTypes(map,
                    [&](Tileset& types) { renameAmong(types.classes[0].fields, 0, names.field); });
        changeTypes(map,
                    [&](Tileset& types) { renameAmong(types.enums[0].choices, 1, names.choice); });
    }

    static Map mapWith(const QList<FieldType>& fields, const QList<Properties>& values) {
        Map map = starterMap({4, 4});
        map.tileset.classes = {{.name = "Door", .fields = fields, .object = ObjectType()}};
        ObjectLayer doors;
        for (const Properties& own : values)
            doors.objects.append({.id = static_cast<ObjectId>(doors.objects.size() + 1),
                                  .className = "Door",
                                  .properties = own});
        map.layers.append({.id = things, .content = doors});
        return map;
    }

    const Names m_newNames{"Torch", "glow", "Glow", "Faint"};

private slots:
    void defaultsLieBeneathTheTilesValuesAndTheObjectsOwn() {
        Map map = mapWith({{"a", {1}}, {"b", {1}}, {"lock", {Properties{{"x", {5}}}, "Lock"}}}, {});
        map.tileset.classes.append(
            {"Lock", {{"x", {0}}, {"y", {0}}, {"next", {Properties(), "Lock"}}}});
        TileSheet& sheet = map.tileset.sheets[0];
        sheet.tiles[{0, 0}] = {.className = "Door", .properties = {{"a", {2}}, {"b", {2}}}};
        const MapObject door{
            .tile = Cell::ofTile({sheet.id, {0, 0}}),
            .properties = {{"lock", {Properties{{"y", {7}}}, "Lock"}}, {"b", {3}}}};
        const Properties lock{{"x", {5}}, {"y", {7}}, {"next", {Properties(), "Lock"}}};
        QCOMPARE(effectiveValues(map.tileset, door),
                 (Properties{{"a", {2}}, {"b", {3}}, {"lock", {lock, "Lock"}}}));
    }

    void renamingCarriesEveryValueAlong() {
        Map map = mapOfLamps({});
        renameAll(map, m_newNames);
        QVERIFY(map == mapOfLamps(m_newNames));
    }

    void mapsThatShareTheTypesFollowWhetherOpenOrClosed() {
        const ScratchFolder folder;
        Map edited = mapOfLamps({});
        edited.tileset.file = folder.path("all.twtiles");
        const Map before = edited;
        TW_VERIFY_OK(folder.save(before, "closed.twmap"));
        renameAll(edited, {"On", "the", "way", "there"});
        renameAll(edited, m_newNames);
        Task task;
        TW_VERIFY_OK(saveTileset(edited.tileset, task));
        const Result<Map> reopened = folder.load("closed.twmap");
        TW_VERIFY_OK(reopened);
        QVERIFY(reopened->layers == mapOfLamps(m_newNames).layers);
        Map open = before;
        changeTileset(open, edited.tileset);
        QVERIFY(open == edited);
        changeTileset(open, before.tileset);
        QVERIFY(open == before);
    }

    void numbersFollowTheirChoices() {
        Map map = starterMap({4, 4});
        map.tileset.enums = {{"One", {{"a"}, {"b"}, {"c"}}, false, true},
                             {"Any", {{"a"}, {"b"}, {"c"}}, true, true}};
        map.properties = {{"one", {2, "One"}}, {"any", {0b110, "Any"}}, {"lost", {0, "One"}}};
        changeTypes(map, [](Tileset& types) {
            types.enums[0].choices.removeFirst();
            types.enums[1].choices.move(2, 0);
        });
        QCOMPARE(
            map.properties,
            (Properties{{"one", {1, "One"}}, {"any", {0b101, "Any"}}, {"lost", {"a", "One"}}}));
        QCOMPARE(valueProblems(map), {"The map, “lost”: “a” is no choice of One."});
        changeTypes(map, [](Tileset& types) { types.enums[1].isNumbered = false; });
        QCOMPARE(map.properties[1].value, (Value{"c,b", "Any"}));
    }

    void anotherKindConvertsWhatLosesNothing_data() {
        QTest::addColumn<Value>("from");
        QTest::addColumn<Value>("kind");
        QTest::addColumn<Value>("to");
        QTest::newRow("text to whole") << Value{"12"} << Value{0} << Value{12};
        QTest::newRow("words stay") << Value{"many"} << Value{0} << Value{"many"};
        QTest::newRow("whole to decimal") << Value{3} << Value{0.0} << Value{3.0};
        QTest::newRow("decimal to whole") << Value{3.0} << Value{0} << Value{3};
        QTest::newRow("fractions stay") << Value{2.5} << Value{0} << Value{2.5};
        QTest::newRow("text to flag") << Value{"True"} << Value{false} << Value{true};
        QTest::newRow("text to colour")
            << Value{"#ff0000"} << Value{ColorValue()} << Value{ColorValue{0xffff0000}};
        QTest::newRow("text to choice") << Value{"b"} << Value{0, "One"} << Value{1, "One"};
        QTest::newRow("choice to text") << Value{1, "One"} << Value{""} << Value{"b"};
        QTest::newRow("one to list") << Value{4} << Value{ValueList()} << Value{ValueList{{4}}};
        QTest::newRow("list to one") << Value{ValueList{{4}}} << Value{""} << Value{"4"};
    }

    void anotherKindConvertsWhatLosesNothing() {
        QFETCH(Value, from);
        QFETCH(Value, kind);
        QFETCH(Value, to);
        Map map = mapWith({{"f", from}}, {{{"f", from}}});
        map.tileset.enums = {{"One", {{"a"}, {"b"}}, false, true}};
        changeTypes(map,
                    [&](Tileset& types) { setFieldKind(types, types.classes[0].fields[0], kind); });
        QCOMPARE(objectsOn(map, things)[0].properties[0].value, to);
        QCOMPARE(map.tileset.classes[0].fields[0].initial, from == to ? kind : to);
        QCOMPARE(valueProblems(map).size(), from == to ? 1 : 0);
    }

    void aRemovedFieldTakesItsValues() {
        Map map = mapOfLamps({});
        removeField(map, "Lamp", "mode");
        int left = 0;
        forEachValue(map, [&](const Value& value, ValueOwner) { left += value.isEnum() ? 1 : 0; });
        // The item that a room's list starts with.
        QCOMPARE(left, 1);
    }

    void brokenRulesAreNamed() {
        Map map = mapWith(
            {{.name = "hp", .initial = {5}, .least = 1, .most = 9},
             {.name = "key", .initial = {ObjectRef()}, .required = true, .targets = {"Key"}}},
            {{{"hp", {0}}},
             {{"key", {ObjectRef{ObjectId{1}}}}},
             {{"key", {ObjectRef{ObjectId{8}}}}}});
        map.tileset.classes[0].object = ObjectType{.limit = 2};
        QCOMPARE(valueProblems(map),
                 (QStringList{"The map has 3 objects of the type “Door”, and may have 2.",
                              "Object 1 “Door”, “hp”: It must be 1 or more.",
                              "Object 1 “Door”, “key”: It needs a value.",
                              "Object 2 “Door”, “key”: It must refer to one of: Key.",
                              "Object 3 “Door”, “key”: The map has no object 8."}));
    }

    void atTheLimitPlacingMovesTheOneThereIs() {
        Map map = mapWith({}, {{{"hp", {3}}}});
        map.tileset.classes[0].object = ObjectType{.limit = 1};
        map.layers.append({.id = LayerId{10}, .content = ObjectLayer()});
        MapObject door = objectsOn(map, things)[0];
        door.position = {40, 8};
        QCOMPARE(placeObjectOfType(map, LayerId{10}, {.className = "Door", .position = {40, 8}}),
                 door.id);
        QVERIFY(objectsOn(map, things).isEmpty());
        QVERIFY(objectsOn(map, LayerId{10}) == QList{door});
    }

    void pastingBringsTheTypesAndTheirPictures() {
        Map source = mapWith({{"lock", {Properties(), "Lock"}}}, {{}});
        const Cell picture = Cell::ofTile({source.tileset.sheets[0].id, {1, 0}});
        source.tileset.classes += {{"Lock", {{"metal", {"Iron", "Metal"}}}}, {"Unused"}};
        source.tileset.enums = {{"Metal", {{"Iron", std::nullopt, picture}}}};
        Map map = Map::blank({4, 4});
        TW_VERIFY_OK(map.tileset.addSheet({.image = {"/other.png"}}));
        Map clip = clipOfObjects(source, things, {ObjectId{1}});
        TW_VERIFY_OK(adoptClip(map, clip));
        QVERIFY(map.tileset.classes == source.tileset.classes.first(2));
        const SheetId sheet = map.tileset.sheets.last().id;
        QCOMPARE(map.tileset.enums[0].choices[0].icon, Cell::ofTile({sheet, {1, 0}}));
        Task task;
        TW_VERIFY_OK(removeSheet(map, sheet, task));
        QVERIFY(map.tileset.enums[0].choices[0].icon.isEmpty());
    }

    void twoPeoplesTypesAreMerged() {
        const Tileset base{.classes = {{"A"}, {"B"}}};
        const Tileset ours{.classes = {{"A", {{"x"}}}, {"B"}, {"C"}}};
        const Tileset theirs{.classes = {{"A"}, {"B", {{"y"}}}}};
        QVERIFY(mergeTilesets(ours, base, theirs).classes ==
                (QList<ClassType>{{"A", {{"x"}}}, {"B", {{"y"}}}, {"C"}}));
    }
};

TW_REGISTER_TEST(TypesTest)

} // namespace tilewright

#include "types_test.moc"
