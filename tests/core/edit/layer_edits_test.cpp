#include "core/edit/cells/painting.h"
#include "core/edit/layers/layer_list.h"
#include "core/edit/layers/layer_merge.h"
#include "core/edit/objects/objects.h"
#include "core/edit/tileset/palette_list.h"
#include "core/starter/starter_art.h"
#include "core/terrain/resolver.h"
#include "tests/support/suite.h"

#include <random>

namespace tilewright {
namespace {

using Side = LayerPlace::Side;

/// Bottom first, with members in brackets: "a g(b c)".
QString outline(const Map& map, LayerId parent = noLayer) {
    QStringList names;
    for (const Layer& layer : map.layers) {
        if (layer.parent == parent)
            names.append(layer.as<GroupLayer>() ? layer.name + '(' + outline(map, layer.id) + ')'
                                                : layer.name);
    }
    return names.join(u' ');
}

bool isWellNested(const Map& map) {
    int index = 0;
    while (index < map.layers.size() && map.layers[index].parent == noLayer)
        index = map.subtreeEnd(index);
    QSet<LayerId> ids;
    for (const Layer& layer : map.layers) {
        ids.insert(layer.id);
        if (layer.parent != noLayer && !map.layer(layer.parent)->as<GroupLayer>())
            return false;
    }
    return index == map.layers.size() && ids.size() == map.layers.size();
}

} // namespace

class LayerEditsTest : public QObject {
    Q_OBJECT

private slots:
    void aLayerStepsThroughGroups() {
        Map map = starterMap({8, 8});
        const LayerId ground = map.layers[0].id;
        const LayerId group = addLayer(map, {.name = "g", .content = GroupLayer{}}, {}).value();
        TW_VERIFY_OK(addLayer(map, {.name = "a"}, {Side::Inside, group}));
        TW_VERIFY_OK(addLayer(map, {.name = "e", .content = GroupLayer{}}, {}));
        const QStringList steps{"Ground g(a) e()", "g(Ground a) e()", "g(a Ground) e()",
                                "g(a) Ground e()", "g(a) e(Ground)",  "g(a) e() Ground"};
        QStringList seen{outline(map)};
        while (const auto place = placeAbove(map, ground)) {
            TW_VERIFY_OK(moveLayer(map, ground, *place));
            seen.append(outline(map));
        }
        QCOMPARE(seen, steps);
        seen = {outline(map)};
        while (const auto place = placeBelow(map, ground)) {
            TW_VERIFY_OK(moveLayer(map, ground, *place));
            seen.prepend(outline(map));
        }
        QCOMPARE(seen, steps);
    }

    void randomEditsKeepTheStackWellNested() {
        std::mt19937 random(7);
        Map map = starterMap({8, 8});
        const auto anyLayer = [&] {
            return map.layers.value(static_cast<int>(random() % (map.layers.size() + 1))).id;
        };
        for (int step = 0; step < 1500; ++step) {
            const LayerPlace place{static_cast<Side>(random() % 3), anyLayer()};
            const Map before = map;
            bool done = true;
            switch (random() % 6) {
            case 0:
                done = addLayer(map, {.name = "a"}, place).has_value();
                break;
            case 1:
                done = addLayer(map, {.name = "g", .content = GroupLayer{}}, place).has_value();
                break;
            case 2:
                done = duplicateLayer(map, anyLayer()).has_value();
                break;
            case 3:
                done = moveLayer(map, anyLayer(), place).has_value();
                break;
            case 4:
                done = mergeDown(map, anyLayer()).has_value();
                break;
            default:
                removeLayer(map, anyLayer());
            }
            QVERIFY(done || map == before);
            QVERIFY(isWellNested(map));
        }
    }

    void limitsAreKept() {
        Map map = starterMap({8, 8});
        LayerId innermost = noLayer;
        for (int depth = 0; depth < limits::groupDepth; ++depth)
            innermost = addLayer(map, {.content = GroupLayer{}}, {Side::Inside, innermost}).value();
        QVERIFY(!addLayer(map, {.content = GroupLayer{}}, {Side::Inside, innermost}));
        QVERIFY(!moveLayer(map, map.layers[1].id, {Side::Inside, innermost}));
        while (addLayer(map, {.name = QString::number(map.layers.size())}, {})) {
        }
        QCOMPARE(map.layers.size(), limits::layers);
    }

    void copiesOfObjectsGetTheirOwnIds() {
        Map map = starterMap({8, 8});
        const LayerId group = addLayer(map, {.name = "g", .content = GroupLayer{}}, {}).value();
        const LayerId things =
            addLayer(map, {.name = "o", .content = ObjectLayer{}}, {Side::Inside, group}).value();
        addObjects(map, things, {MapObject{.name = "door"}});
        TW_VERIFY_OK(duplicateLayer(map, group));
        QCOMPARE(outline(map), "Ground g(o) g 2(o 2)");
        const MapObject copy = objectsOn(map, map.layers.last().id).first();
        QCOMPARE(copy.name, "door");
        QVERIFY(copy.id != objectsOn(map, things).first().id);
    }

    void mergingJoinsBordersAndRespectsLocks() {
        Map map = starterMap({100, 8});
        Map expected = map;
        const LayerId lower = map.layers[0].id;
        const LayerId upper = addLayer(map, {.name = "u"}, {}).value();
        const Cell sand = Cell::ofTerrain(starter::sand);
        paintCells(map, lower, CellSet(CellRect{60, 1, 4, 3}), sand);
        paintCells(map, upper, CellSet(CellRect{64, 1, 4, 3}), sand);
        paintCells(expected, lower, CellSet(CellRect{60, 1, 8, 3}), sand);

        map.editLayer(lower)->locked = true;
        QVERIFY(!mergeDown(map, upper));
        map.editLayer(lower)->locked = false;
        map.editLayer(upper)->offset = {3, 0};
        QVERIFY(!mergeDown(map, upper));
        map.editLayer(upper)->offset = {};
        TW_VERIFY_OK(mergeDown(map, upper));
        expected.nextLayerId = map.nextLayerId;
        QVERIFY(map == expected);
    }

    void mergedObjectsStayInPlace() {
        Map map = starterMap({8, 8});
        const LayerId lower =
            addLayer(map, {.offset = {10, 0}, .content = ObjectLayer{}}, {}).value();
        const LayerId upper =
            addLayer(map, {.offset = {0, 4}, .content = ObjectLayer{}}, {}).value();
        addObjects(map, upper, {MapObject{.position = {20, 20}}});
        QVERIFY(!hasLayerToMergeInto(map, lower));
        TW_VERIFY_OK(mergeDown(map, upper));
        QCOMPARE(objectsOn(map, lower).first().position, QPointF(10, 24));
    }

    void removingATerrainOrSheetLeavesNoTrace() {
        Map map = starterMap({8, 8});
        const LayerId layer = map.layers[0].id;
        map.tileset.editTerrain(starter::dirt)->joins = {.anything = true,
                                                         .terrains = {starter::sand}};
        paintCells(map, layer, CellSet(map.bounds()), Cell::ofTerrain(starter::dirt));
        paintCells(map, layer, CellSet(CellPos{2, 2}), Cell::ofTerrain(starter::sand));
        paintCells(map, layer, CellSet(CellPos{5, 5}), Cell::ofTile({}));
        Task task;
        TW_VERIFY_OK(removeTerrain(map, starter::sand, task));
        TW_VERIFY_OK(removeSheet(map, {}, task));
        QVERIFY(!map.tileset.terrain(starter::sand) && map.tileset.sheets.isEmpty());
        QVERIFY(map.tileset.terrain(starter::dirt)->joins.terrains.isEmpty());
        QVERIFY(map.grid(layer)->at({2, 2}).isEmpty() && map.grid(layer)->at({5, 5}).isEmpty());
        QCOMPARE(countShapes(map).terrainCells, 62);
        QCOMPARE(countShapes(map).differing, 0);
    }
};

TW_REGISTER_TEST(LayerEditsTest)

} // namespace tilewright

#include "layer_edits_test.moc"
