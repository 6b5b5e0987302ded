#include "core/edit/cells/clip.h"
#include "core/edit/layers/layer_list.h"
#include "core/edit/layers/layer_merge.h"
#include "core/edit/map/relocation.h"
#include "core/edit/objects/references.h"
#include "core/edit/tileset/palette_list.h"
#include "tests/support/suite.h"

namespace tilewright {

class ReferencesTest : public QObject {
    Q_OBJECT

    static constexpr LayerId group{2};
    static constexpr LayerId doors{3};
    static constexpr LayerId levers{4};
    static constexpr ObjectId door{1};
    static constexpr ObjectId lever{2};
    static constexpr Cell icon = Cell::ofTile({SheetId{0}, {1, 0}});

    /// In a class in a list in a class.
    static Properties buried(const Value::Data& data) {
        return {{"outer", {Properties{{"list", {ValueList{{Properties{{"inner", {data}}}}}}}}}}};
    }
    static Properties to(ObjectId id) { return buried(ObjectRef{id}); }

    /// The map, the group and the lever all refer to the door, which refers to the lever.
    static Map dungeon() {
        Map map = Map::blank({8, 8});
        map.tileset.sheets = {{.image = {"/art/props.png"}, .tileCount = {2, 1}}};
        map.properties = to(door);
        const MapObject doorObject{.id = door,
                                   .shape = ObjectShape::Tile,
                                   .name = "Door",
                                   .position = {200, 200},
                                   .size = {8, 8},
                                   .tile = icon,
                                   .properties = to(lever)};
        const MapObject leverObject{.id = lever, .position = {8, 8}, .properties = to(door)};
        map.layers +=
            {{.id = group, .properties = to(door), .content = GroupLayer{}},
             {.id = doors, .parent = group, .name = "Doors", .content = ObjectLayer{{doorObject}}},
             {.id = levers,
              .parent = group,
              .name = "Levers",
              .content = ObjectLayer{{leverObject}}}};
        return map;
    }
    static MapObject lastOn(const Map& map, LayerId layer) { return objectsOn(map, layer).last(); }
    static bool paste(Map& map, Map clip) {
        return adoptClip(map, clip) && pasteClip(map, levers, clip, {});
    }

private slots:
    void everyWayOfRemovingAnObjectEmptiesItsReferences() {
        QList<Map> maps(5, dungeon());
        removeObjects(maps[0], doors, {door});
        removeLayer(maps[1], doors);
        Task task;
        TW_VERIFY_OK(removeSheet(maps[2], SheetId{0}, task));
        maps[3] = relocated(dungeon(), Relocation{{2, 2}}, task).value();
        eraseArea(maps[4], {{doors}, CellSet(maps[4].bounds())});
        for (const Map& map : maps) {
            QCOMPARE(map.properties, to({}));
            QCOMPARE(map.layer(group)->properties, to({}));
            QCOMPARE(lastOn(map, levers).properties, to({}));
        }
    }

    void movingOrMergingLayersKeepsReferences() {
        Map map = dungeon();
        TW_VERIFY_OK(moveLayer(map, doors, {LayerPlace::Side::Above, levers}));
        TW_VERIFY_OK(mergeDown(map, doors));
        QCOMPARE(map.properties, to(door));
        QCOMPARE(lastOn(map, levers).properties, to(lever));
    }

    void aDuplicatedGroupRefersToItsOwnObjects() {
        Map map = dungeon();
        const int copy = map.layerIndex(duplicateLayer(map, group).value());
        const MapObject newDoor = lastOn(map, map.layers[copy + 1].id);
        const MapObject newLever = lastOn(map, map.layers[copy + 2].id);
        QVERIFY(newDoor.id != door && newLever.id != lever);
        QCOMPARE(map.layers[copy].properties, to(newDoor.id));
        QCOMPARE(newLever.properties, to(newDoor.id));
        QCOMPARE(newDoor.properties, to(newLever.id));
        QCOMPARE(lastOn(map, levers).properties, to(door));
        QCOMPARE(map.properties, to(door));
    }

    void objectsPastedTogetherReferToEachOtherAcrossLayers() {
        Map map = dungeon();
        QVERIFY(paste(map, clipOfArea(map, {{doors, levers}, CellSet(map.bounds())})));
        QVERIFY(lastOn(map, doors).id != door);
        QCOMPARE(lastOn(map, levers).properties, to(lastOn(map, doors).id));
        QCOMPARE(lastOn(map, doors).properties, to(lastOn(map, levers).id));
    }

    void aPastedReferenceKeepsItsTargetOnlyWhereThatIs() {
        Map same = dungeon();
        const Map clip = clipOfObjects(same, levers, {lever});
        Map other = dungeon();
        editObjects(other, doors, {door}, [](MapObject& object) { object.name = "Dragon"; });
        Map without = dungeon();
        removeLayer(without, doors);
        QVERIFY(paste(same, clip) && paste(other, clip) && paste(without, clip));
        QCOMPARE(lastOn(same, levers).properties, to(door));
        QCOMPARE(lastOn(other, levers).properties, to({}));
        QCOMPARE(lastOn(without, levers).properties, to({}));
    }

    void aTileValueFollowsItsSheet() {
        Map source = dungeon();
        editObjects(source, levers, {lever}, [](MapObject& it) { it.properties = buried(icon); });
        Map other = dungeon();
        other.tileset.sheets[0].image.path = "/art/other.png";
        QVERIFY(paste(other, clipOfObjects(source, levers, {lever})));
        QCOMPARE(lastOn(other, levers).properties, buried(Cell::ofTile({SheetId{1}, {1, 0}})));
        Task task;
        TW_VERIFY_OK(removeSheet(other, SheetId{1}, task));
        QCOMPARE(lastOn(other, levers).properties, buried(Cell()));
    }

    void whatRefersToNothingLostStaysSharedWithUndo() {
        const Map before = dungeon();
        Map map = before;
        const ObjectRenumbering renumbering{{lever, ObjectId{9}}};
        changeValues(map, followingReferences(renumbering));
        QCOMPARE(lastOn(map, doors).properties, to(ObjectId{9}));
        QVERIFY(objectsOn(map, levers).isSharedWith(objectsOn(before, levers)));
    }
};

TW_REGISTER_TEST(ReferencesTest)

} // namespace tilewright

#include "references_test.moc"
