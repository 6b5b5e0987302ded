#include "core/edit/types/type_edits.h"

#include "core/base/tr.h"
#include "core/edit/objects/objects.h"
#include "core/edit/types/type_following.h"
#include "core/edit/types/type_transfer.h"
#include "core/edit/types/value_conversion.h"
#include "core/model/find_by_id.h"
#include "core/model/typed_values.h"
#include "core/model/value_walk.h"

#include <QColor>

namespace tilewright {
namespace {

/// A former name is no use once it is another's, or when no other map can hold it.
template <typename Named>
void dropUselessNames(QList<Named>& siblings, bool isShared) {
    for (Named& named : siblings) {
        named.formerNames.removeIf(
            [&](const QString& name) { return !isShared || findByName(siblings, name); });
    }
}

/// References and points mean something only in one place of one map.
bool belongsToItsPlace(const Value& value) {
    bool found = false;
    forEachValue({{{}, value}}, [&](const Value& inner) {
        found = found || inner.as<ObjectRef>() || inner.as<QPointF>();
    });
    return found;
}

FieldType fieldLike(const Property& property) {
    const auto blankLike = [](const Value& value) {
        return value.isEnum() ? value : Value{Value::blank(value.kind()).data, value.typeName};
    };
    const Value& value = property.value;
    FieldType field{property.name, belongsToItsPlace(value) ? blankLike(value) : value};
    const auto* items = value.as<ValueList>();
    if (items && !items->isEmpty() && std::ranges::all_of(*items, [&](const Value& item) {
            return hasKindOf(item, items->first());
        }))
        field.item = blankLike(items->first());
    return field;
}

} // namespace

void changeTypes(Map& map, const std::function<void(Tileset&)>& edit) {
    const Tileset before = map.tileset;
    Tileset& tileset = map.tileset;
    edit(tileset);
    followTypes(tileset, before);
    followTypes(map, before);
    dropUselessNames(tileset.enums, tileset.isShared());
    dropUselessNames(tileset.classes, tileset.isShared());
    for (EnumType& type : tileset.enums)
        dropUselessNames(type.choices, tileset.isShared());
    for (ClassType& type : tileset.classes)
        dropUselessNames(type.fields, tileset.isShared());
}

QString unusedName(const QString& stem, const std::function<bool(const QString&)>& isTaken) {
    QString name = stem;
    for (int number = 2; isTaken(name); ++number)
        name = stem + QString::number(number);
    return name;
}

bool isTypeName(const Tileset& tileset, const QString& name) {
    return tileset.enumType(name) || tileset.classType(name);
}

ClassType newObjectType(const Map& map, const QString& name) {
    constexpr int goldenAngle = 137;
    const int hue = (205 + goldenAngle * static_cast<int>(map.tileset.classes.size())) % 360;
    return {.name = name,
            .color = QColor::fromHsv(hue, 160, 240).rgb(),
            .object = ObjectType{{.shape = ObjectShape::Rectangle, .size = map.tileSize}}};
}

void setFieldKind(const Tileset& tileset, FieldType& field, const Value& blank,
                  const std::optional<Value>& item) {
    const bool isBlank = field.initial == Value::blank(field.initial.kind());
    field.initial = isBlank ? blank : convertedValue(tileset, field.initial, blank).value_or(blank);
    field.item = item;
    if (auto* items = field.initial.as<ValueList>(); items && item) {
        for (Value& one : *items)
            one = convertedValue(tileset, one, *item).value_or(*item);
    }
    const Value& single = item ? *item : blank;
    const bool isNumber = !blank.isEnum() && (blank.as<qint64>() || blank.as<double>());
    field.isPath = field.isPath && item && item->as<QPointF>();
    if (!single.as<ObjectRef>())
        field.targets.clear();
    if (!isNumber && !blank.as<ValueList>())
        field.least = field.most = std::nullopt;
}

void removeField(Map& map, const QString& className, const QString& name) {
    const auto isIt = [&](const auto& named) { return named.name == name; };
    const auto fromOwner = [&, types = map.tileset](QString& own, Properties& values, Cell tile) {
        if (classOf(types, {.className = own, .tile = tile}) == className)
            values.removeIf(isIt);
    };
    const auto fromClassValue = [&](const Value& value) -> std::optional<Value::Data> {
        const auto* members = value.as<Properties>();
        if (!members || value.typeName != className || !valueNamed(*members, name))
            return std::nullopt;
        Properties rest = *members;
        rest.removeIf(isIt);
        return rest;
    };
    changeOwners(map, fromOwner);
    changeOwners(map.tileset, fromOwner);
    changeValues(map, fromClassValue);
    changeValues(map.tileset, fromClassValue);
    for (ClassType& type : map.tileset.classes) {
        if (type.name != className)
            continue;
        type.fields.removeIf(isIt);
        if (type.object)
            type.object->model.properties.removeIf(isIt);
    }
}

QString makeTypeOfObject(Map& map, LayerId layer, ObjectId id) {
    MapObject object = objectsAmong(map, layer, {id}).value(0);
    const QString own = classOf(map.tileset, object);
    ClassType type;
    if (const ClassType* known = map.tileset.classType(own)) {
        type = *known;
    } else {
        const QString stem = !own.isEmpty()           ? own
                             : !object.name.isEmpty() ? object.name
                                                      : Tr::tr("Object");
        type = newObjectType(map, unusedName(stem, std::bind_front(isTypeName, map.tileset)));
    }
    for (const Property& property : std::as_const(object.properties)) {
        if (!findByName(type.fields, property.name))
            type.fields.append(fieldLike(property));
    }
    MapObject model = object;
    model.id = {};
    model.name = model.className = {};
    model.position = {};
    model.properties = {};
    model.foreign = {};
    ObjectType placed = type.object.value_or(ObjectType());
    placed.model = model;
    type.object = placed;
    changeTypes(map, [&](Tileset& tileset) { addTypes(tileset, {.classes = {type}}); });
    const TileData* tile = tileDataOf(map.tileset, object.tile);
    editObjects(map, layer, {id}, [&](MapObject& source) {
        source.className = type.name;
        source.properties.removeIf([&](const Property& property) {
            const FieldType* field = findByName(type.fields, property.name);
            return field && !field->required && field->initial == property.value &&
                   !(tile && valueNamed(tile->properties, property.name));
        });
    });
    return type.name;
}

} // namespace tilewright
