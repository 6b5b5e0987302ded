#include "core/edit/cells/clip.h"
#include "core/edit/map/relocation.h"
#include "core/edit/objects/arrangement.h"
#include "core/edit/objects/point_values.h"
#include "core/model/object_index.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace tilewright {

class ObjectEditsTest : public QObject {
    Q_OBJECT

    static constexpr LayerId layer{1};
    static constexpr ObjectId guard{1};

    /// It stands at (100, 100) of the map, and walks 40 to the right and then 20 down.
    static Map mapWithGuard() {
        Map map = Map::blank({20, 20}, {16, 16});
        const Value path{ValueList{{QPointF(140, 100)}, {QPointF(140, 120)}}};
        map.layers[0].offset = {4, 0};
        map.layers[0].content =
            ObjectLayer{{{.id = guard,
                          .position = {96, 100},
                          .properties = {{"ai", {Properties{{"path", path}}}}}}}};
        return map;
    }
    /// As seen from the last object.
    static QPolygonF pathOf(const Map& map) {
        const MapObject& object = objectsOn(map, layer).last();
        return pointRunsOf(map.tileset, object)
            .value(0)
            .points.translated(-object.position - map.layers[0].offset);
    }

private slots:
    void theIndexFindsWhatAScanFinds() {
        QRandomGenerator random(5);
        const auto anyObject = [&] {
            return MapObject{.shape = ObjectShape::Rectangle,
                             .position = QPointF(random.bounded(-500, 500), random.bounded(500)),
                             .size = QSizeF(random.bounded(3) * 20, random.bounded(3) * 90),
                             .rotation = random.bounded(3) * 40.0};
        };
        Layer things{.content = ObjectLayer{}};
        QList<MapObject>& objects = things.as<ObjectLayer>()->objects;
        ObjectIndex index;
        for (int step = 0; step < 90; ++step) {
            for (int added = step % 9 == 0 ? 131 : step % 2; added > 0; --added)
                objects.append(anyObject());
            objects[random.bounded(objects.size())] = anyObject();
            if (step % 7 == 6)
                objects.removeAt(random.bounded(objects.size()));
            const QRectF area = anyObject().bounds();
            std::vector<const MapObject*> expected;
            for (const MapObject& object : std::as_const(objects)) {
                if (const QRectF box = object.bounds();
                    box.left() <= area.right() && box.right() >= area.left() &&
                    box.top() <= area.bottom() && box.bottom() >= area.top())
                    expected.push_back(&object);
            }
            QCOMPARE(index.objectsIn(things, area), expected);
        }
    }

    void pointsGoWithTheirObject() {
        const QPolygonF path(QList<QPointF>{{40, 0}, {40, 20}});
        Map map = mapWithGuard();
        moveObjects(map, layer, {guard}, {7, -3});
        QCOMPARE(pathOf(map), path);
        duplicateObjects(map, layer, {guard}, {16, 16});
        QCOMPARE(pathOf(map), path);

        map = mapWithGuard();
        turnObjects(map, layer, {guard}, {50, 50}, Turn::FlipHorizontally);
        QCOMPARE(pathOf(map), QPolygonF(QList<QPointF>{{-40, 0}, {-40, 20}}));
        Map rotated = map;
        turnObjects(map, layer, {guard}, {50, 50}, Turn::RotateRight);
        rotateObjects(rotated, layer, {guard}, {50, 50}, 90);
        QCOMPARE(pathOf(map), QPolygonF(QList<QPointF>{{0, -40}, {-20, -40}}));
        QCOMPARE(rotated, map);
    }

    void pointsArePastedIntoAMapOfAnotherScale() {
        Map clip = clipOfObjects(mapWithGuard(), layer, {guard});
        Map map = Map::blank({20, 20}, {32, 32});
        map.layers[0].content = ObjectLayer{};
        map.layers[0].offset = {0, 9};
        TW_VERIFY_OK(adoptClip(map, clip));
        TW_VERIFY_OK(pasteClip(map, layer, clip, {3, 2}));
        QCOMPARE(pathOf(map), QPolygonF(QList<QPointF>{{80, 0}, {80, 40}}));
    }

    void resizingTheMapMovesEveryPoint() {
        Map map = mapWithGuard();
        map.properties = map.layers[0].properties = {{"start", {QPointF(1, 2)}}};
        map.layers[0].parallax = {0.5, 1};
        Task task;
        const Map moved = relocated(map, {{22, 21}, {2, 1}}, task).value();
        QCOMPARE(pathOf(moved), pathOf(map));
        QCOMPARE(moved.properties[0].value, Value{QPointF(33, 18)});
        QCOMPARE(moved.layers[0].properties, moved.properties);
        QCOMPARE(moved.parallaxOrigin, QPointF(32, 16));
    }

    void manyCopiesGetIdsOfTheirOwn() {
        Map map = mapWithGuard();
        ObjectIds ids = addObjects(map, layer, QList<MapObject>(3000));
        ids += duplicateObjects(map, layer, ids, {});
        QCOMPARE(QSet<ObjectId>(ids.cbegin(), ids.cend()).size(), 6000);
        removeObjects(map, layer, ids);
        QCOMPARE(map, mapWithGuard());
    }
};

TW_REGISTER_TEST(ObjectEditsTest)

} // namespace tilewright

#include "object_edits_test.moc"
