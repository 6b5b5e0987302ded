#include "core/formats/ldtk/writing/field_set.h"

#include "core/formats/ldtk/marks.h"
#include "core/formats/ldtk/numbering.h"
#include "core/formats/ldtk/project_file.h"
#include "core/formats/ldtk/writing/defaults.h"

namespace tilewright::ldtk {
namespace {

QJsonValue boundJson(std::optional<double> bound, bool isWhole) {
    if (!bound)
        return {};
    return isWhole ? std::round(*bound) : *bound;
}

const char* displayModeOf(const FieldType& field, FieldKind kind) {
    if (kind.item == ValueKind::Point)
        return field.isPath ? "PointPath" : "PointStar";
    return kind.item == ValueKind::Object ? "RefLinkBetweenCenters" : "Hidden";
}

} // namespace

FieldSet::Slot& FieldSet::add(const QString& name, FieldKind kind, const QJsonValue& mark) {
    const QString identifier = m_identifiers.take(identifierOf(name, "field"));
    const int uid =
        m_values->naming().uidOf(m_entity ? Naming::Scope::EntityField : Naming::Scope::LevelField,
                                 identifier, mark, m_entity.value_or(0));
    const QJsonObject names{
        {"uid", uid},
        {"identifier", identifier},
        {"doc", identifier == name ? QJsonValue() : name},
        {"canBeNull", kind.item != ValueKind::Bool && kind.item != ValueKind::Color},
        {"editorDisplayMode", "Hidden"}};
    m_places.insert(name, m_slots.size());
    m_slots.append(
        {name, kind, withDefaults("field", withMembers(m_values->typeJson(kind), names))});
    return m_slots.last();
}

void FieldSet::declare(const FieldType& field, const QJsonObject& extra) {
    using enum ValueKind;
    const FieldKind kind = m_values->kindOf(field);
    const QJsonValue mark = markOf(field);
    Slot& slot = add(field.name, kind, mark);
    QJsonObject& json = slot.definition;
    if (kind.item == Text && mark["type"].toString().contains(u"Multilines") && !kind.enumType)
        json["__type"] = json["__type"].toString().replace("String", "Multilines");
    if (!field.description.isEmpty())
        json["doc"] = field.description;
    json["editorDisplayMode"] = displayModeOf(field, kind);
    json["tilesetUid"] = mark["tileset"].isDouble() ? mark["tileset"] : QJsonValue();
    if (kind.isArray || kind.item == Int || kind.item == Float) {
        json[kind.isArray ? "arrayMinLength" : "min"] = boundJson(field.least, kind.isArray);
        json[kind.isArray ? "arrayMaxLength" : "max"] = boundJson(field.most, kind.isArray);
    }

    const bool isFlags = kind.enumType && kind.enumType->isFlags;
    const Value first = kind.isArray && !isFlags ? field.item.value_or(Value()) : field.initial;
    const bool takesDefault =
        !isFlags && kind.item != File && kind.item != Object && kind.item != Point;
    const bool isUnset = first.data == Value::blank(first.kind()).data &&
                         mark["unset"].toBool(true) &&
                         !(kind.enumType && kind.enumType->isNumbered);
    if (const auto stored = takesDefault && !isUnset
                                ? m_values->stored(first, {kind.item, kind.enumType})
                                : std::nullopt) {
        json["defaultOverride"] = stored->editorValues.at(0);
        if (kind.item == Tile && stored->value.isObject())
            json["tilesetUid"] = stored->value["tilesetUid"];
    }
    if ((kind.isArray || !takesDefault) &&
        field.initial.data != Value::blank(field.initial.kind()).data)
        slot.writtenOut = field.initial;
    // A number, text or colour that cannot be null starts as zero or empty; the rest must be given.
    const bool hasNoZero = kind.enumType || kind.item > Color;
    json["canBeNull"] = !field.required && ((hasNoZero && isUnset && !kind.isArray) ||
                                            mark["nullable"].toBool(hasNoZero));
    json = withMembers(json, extra);
}

std::optional<StoredValue> FieldSet::storedIn(const Slot& slot, const Value& value,
                                              PointGrid grid) const {
    std::optional<StoredValue> stored = m_values->stored(value, slot.kind, grid);
    const QJsonValue tileset = slot.definition["tilesetUid"];
    if (!stored || slot.kind.item != ValueKind::Tile || tileset.isNull())
        return stored;
    // A field's tiles are all of one tileset.
    for (const QJsonValue rect :
         slot.kind.isArray ? stored->value.toArray() : QJsonArray{stored->value}) {
        if (rect.isObject() && rect["tilesetUid"] != tileset)
            return std::nullopt;
    }
    return stored;
}

qsizetype FieldSet::placeOf(const Property& property, PointGrid grid) const {
    QList<qsizetype> places = m_places.values(property.name);
    std::ranges::sort(places);
    for (const qsizetype place : std::as_const(places)) {
        if (storedIn(m_slots[place], property.value, grid))
            return place;
    }
    return -1;
}

void FieldSet::admit(const Properties& values, PointGrid grid) {
    for (const Property& property : values) {
        const qsizetype place = placeOf(property, grid);
        Slot& slot =
            place < 0 ? add(property.name, m_values->kindOf(property.value), {}) : m_slots[place];
        const auto stored =
            slot.kind.item == ValueKind::Tile ? storedIn(slot, property.value, grid) : std::nullopt;
        if (const QJsonValue rect = !stored             ? QJsonValue()
                                    : slot.kind.isArray ? stored->value[0]
                                                        : stored->value;
            rect.isObject())
            slot.definition["tilesetUid"] = rect["tilesetUid"];
    }
}

QJsonArray FieldSet::definitions() const {
    QJsonArray all;
    for (const Slot& slot : m_slots)
        all.append(slot.definition);
    return all;
}

QJsonArray FieldSet::instances(const Properties& values, PointGrid grid) const {
    QList<const Value*> byPlace(m_slots.size());
    for (const Property& property : values) {
        if (const qsizetype place = placeOf(property, grid); place >= 0)
            byPlace[place] = &property.value;
    }
    QJsonArray fields;
    for (qsizetype place = 0; place < m_slots.size(); ++place) {
        const Slot& slot = m_slots[place];
        const Value* value =
            !byPlace[place] && slot.writtenOut ? &*slot.writtenOut : byPlace[place];
        QJsonObject json = unsetFieldOf(slot.definition);
        if (const auto stored = value ? storedIn(slot, *value, grid) : std::nullopt) {
            json["__value"] = stored->value;
            json["realEditorValues"] = stored->editorValues;
            if (slot.definition["editorDisplayMode"] == "EntityTile")
                json["__tile"] = stored->value;
        }
        fields.append(json);
    }
    return fields;
}

QJsonObject unsetFieldOf(const QJsonValue& definition) {
    static const QJsonObject zeros{{"Int", 0},     {"Float", 0},       {"Bool", false},
                                   {"String", ""}, {"Multilines", ""}, {"Color", "#000000"}};
    const QString type = definition["__type"].toString();
    QJsonValue value = defaultValueOf(definition);
    if (definition["isArray"].toBool())
        value = QJsonArray();
    else if (value.isNull() && !definition["canBeNull"].toBool() && zeros.contains(type))
        value = zeros[type];
    return {{"defUid", definition["uid"]},
            {"__identifier", definition["identifier"]},
            {"__type", type},
            {"__tile", QJsonValue()},
            {"__value", value},
            {"realEditorValues", QJsonArray()}};
}

} // namespace tilewright::ldtk
