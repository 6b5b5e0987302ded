#pragma once

#include "core/edit/objects/objects.h"
#include "core/starter/starter_art.h"
#include "tests/gui/support/editor_fixture.h"

namespace tilewright {

inline constexpr LayerId thingsLayer{2};
inline constexpr ObjectId crate{7};

/// A rectangle of 3x2 cells at (10, 2).
inline Map mapWithCrate() {
    Map map = starterMap({20, 14});
    map.layers.append({.id = thingsLayer,
                       .name = "Things",
                       .content = ObjectLayer{{{.id = crate,
                                                .shape = ObjectShape::Rectangle,
                                                .position = {320, 64},
                                                .size = {96, 64}}}}});
    return map;
}

class ObjectEditor : public EditorFixture {
public:
    explicit ObjectEditor(const Map& map = mapWithCrate()) : EditorFixture(map) {
        session().setStamp(Stamp::of(Cell::ofTile({SheetId{0}, {1, 0}})));
        session().setCurrentLayer(thingsLayer);
    }

    QList<MapObject> objects() { return objectsOn(map(), thingsLayer); }
    QPoint pixel(QPointF point) { return session().viewport().toWidget(point).toPoint(); }
    void clickPixel(QPointF point) { user::drag(canvas(), {pixel(point)}); }
    void dragPixels(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {}) {
        user::drag(canvas(), {pixel(from), pixel(to)}, modifiers);
    }
    void doubleClickPixel(QPointF point) {
        clickPixel(point);
        QTest::mouseDClick(&canvas(), Qt::LeftButton, {}, pixel(point));
        QTest::mouseRelease(&canvas(), Qt::LeftButton, {}, pixel(point));
    }
};

} // namespace tilewright
