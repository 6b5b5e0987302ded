#pragma once

#include "core/model/fields/field_rule.h"

namespace tilewright {

template <>
struct Fields<TextStyle> {
    static void each(auto field) {
        field("family", &TextStyle::family, {});
        field("pixel_size", &TextStyle::pixelSize, {1, limits::imageSide});
        field("color", &TextStyle::color, {});
        field("bold", &TextStyle::bold, {});
        field("italic", &TextStyle::italic, {});
        field("underline", &TextStyle::underline, {});
        field("strike_out", &TextStyle::strikeOut, {});
        field("kerning", &TextStyle::kerning, {});
        field("wrap", &TextStyle::wrap, {});
        field("across", &TextStyle::across, {});
        field("down", &TextStyle::down, {});
    }
};

template <>
struct Fields<MapObject> {
    static void each(auto field) {
        field("id", &MapObject::id, rules::positiveId);
        field("shape", &MapObject::shape, {});
        field("name", &MapObject::name, {});
        field("class", &MapObject::className, {});
        field("position", &MapObject::position, {});
        field("size", &MapObject::size, {});
        field("anchor", &MapObject::anchor, {});
        field("rotation", &MapObject::rotation, {});
        field("across", &MapObject::across, rules::version3());
        field("down", &MapObject::down, rules::version3());
        field("visible", &MapObject::visible, {});
        field("points", &MapObject::points, {});
        field("tile", &MapObject::tile, {});
        field("text", &MapObject::text, {});
        field("text_style", &MapObject::textStyle, rules::version3());
        field("opacity", &MapObject::opacity, rules::version3({0, 1}));
        field("properties", &MapObject::properties, {});
        field("foreign", &MapObject::foreign, {});
    }
};

template <>
struct Fields<CollisionShape> {
    static void each(auto field) {
        field("outline", &CollisionShape::outline, {});
        field("one_way", &CollisionShape::oneWay, {});
        field("physics_layer", &CollisionShape::physicsLayer, {});
    }
};

template <>
struct Fields<ShapeCollision> {
    static void each(auto field) {
        field("shape", &ShapeCollision::shape, {0, autotile::maxShapeCount - 1, true});
        field("collision", &ShapeCollision::collision, {});
    }
};

} // namespace tilewright
