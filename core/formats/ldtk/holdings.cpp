#include "core/formats/ldtk/holdings.h"

#include "core/edit/tileset/swatches.h"
#include "core/formats/ldtk/marks.h"
#include "core/io/files.h"
#include "core/model/typed_values.h"
#include "core/model/value_walk.h"

namespace tilewright::ldtk {
namespace {

bool isSavedIn(const Map& map, const QString& path) {
    const QByteArray iid = markOf(map)["iid"].toString().toUtf8();
    return !iid.isEmpty() && readFile(path).value_or(QByteArray()).contains(iid);
}

/// Whether the test holds for each value of the map or an object that no field declares.
template <typename Test>
bool allUndeclared(const Map& map, Test test) {
    bool holds = true;
    const auto check = [&](const Properties& values, const QString& className) {
        for (const Property& property : values) {
            if (!fieldOf(map.tileset, className, property.name))
                forEachValue({property}, [&](const Value& value) { holds = holds && test(value); });
        }
    };
    check(map.properties, map.className);
    for (const Layer& layer : map.layers) {
        if (const auto* content = layer.as<ObjectLayer>()) {
            for (const MapObject& object : content->objects)
                check(object.properties, object.className);
        }
    }
    return holds;
}

/// `test` is asked of each value, at any depth.
template <typename Test>
bool allValues(const Map& map, Test test) {
    bool holds = true;
    forEachValue(map, [&](const Value& value, ValueOwner) { holds = holds && test(value); });
    return holds;
}

} // namespace

Features alwaysHeld() {
    using enum Feature;
    return {SeveralLayers,
            PlainTiles,
            Terrains,
            Pins,
            Joins,
            Variants,
            Rules,
            Swatches,
            Objects,
            Texts,
            Capsules,
            ObjectAnimation,
            ArtBeyondEdge,
            HiddenLayers,
            LayerStyles,
            Background,
            Properties,
            MapProperties,
            ObjectProperties,
            TileProperties,
            MemberTypes,
            NullValues,
            Defaults,
            ObjectTypes,
            ObjectLimits,
            Outside};
}

Features alsoHeld(const Map& map, const QString& path) {
    using enum Feature;
    Features held = isSavedIn(map, path)
                        ? Features{OddTiles, FlippedOddTiles, ImageLayers, RepeatingImages}
                        : Features{Collision, Origin};
    const auto holdIf = [&held](Feature feature, bool holds) {
        if (holds)
            held = held | Features{feature};
    };
    const Tileset& tileset = map.tileset;
    // Nothing shows beneath a swatch.
    holdIf(Feature::Meeting, std::ranges::all_of(tileset.terrains, isSwatch));
    holdIf(Parallax, std::ranges::all_of(map.layers, [&](const Layer& layer) {
               const QPointF factor = map.styleOf(layer).parallax - QPointF(1, 1);
               return std::abs(factor.x()) <= 1 && std::abs(factor.y()) <= 1;
           }));
    // The map's class is the level's fields.
    holdIf(Classes, tileset.classType(map.className) &&
                        std::ranges::all_of(map.layers, &QString::isEmpty, &Layer::className));
    holdIf(Types, std::ranges::all_of(tileset.classes, [&](const ClassType& type) {
               return type.object || type.name == map.className ||
                      !objectsOfClass(map, type.name).isEmpty();
           }));
    holdIf(FieldLimits, std::ranges::all_of(tileset.classes, [](const ClassType& type) {
               return std::ranges::all_of(type.fields, [](const FieldType& field) {
                   return field.targets.size() <= 1 || markOf(field).isObject();
               });
           }));
    // Where a level ends up in a new project after all, that warns of them itself.
    holdIf(Links, markOf(map).isObject());
    holdIf(TypeNames, allValues(map, [&](const Value& value) {
               return value.typeName.isEmpty() || tileset.enumType(value.typeName);
           }));
    holdIf(NestedValues,
           allUndeclared(map, [](const Value& value) { return !value.as<ValueList>(); }) &&
               allValues(map, [](const Value& value) { return value.kind() != ValueKind::Class; }));
    holdIf(PointValues,
           allUndeclared(map, [](const Value& value) { return !value.as<QPointF>(); }));
    holdIf(TileValues, allUndeclared(map, [](const Value& value) { return !value.as<Cell>(); }));
    return held;
}

} // namespace tilewright::ldtk
