#include "core/formats/ldtk/reading/type_reader.h"

#include "core/formats/exporting/export_names.h"
#include "core/formats/ldtk/marks.h"
#include "core/formats/value_json.h"
#include "core/model/enum_names.h"
#include "core/model/project.h"
#include "core/model/typed_values.h"

#include <QColor>
#include <QJsonDocument>

namespace tilewright::ldtk {
namespace {

Value blankOfType(QString type) {
    using enum ValueKind;
    static const QHash<QString, ValueKind> kinds{
        {"Int", Int},     {"Float", Float},   {"Bool", Bool},        {"Color", Color},
        {"Point", Point}, {"FilePath", File}, {"EntityRef", Object}, {"Tile", Tile}};
    if (type.startsWith(u"Array<"))
        type = type.mid(6).chopped(type.endsWith(u'>') ? 1 : 0);
    return {Value::blank(kinds.value(type, Text)).data, type.section(u'.', 1)};
}

QStringList targetsOf(const QJsonValue& field, const QJsonValue& owner, const QJsonValue& all) {
    const QJsonValue allowed = field["allowedRefs"];
    const QJsonArray wanted = field["allowedRefTags"].toArray();
    QStringList names;
    for (const QJsonValue entity : all.toArray()) {
        const QJsonArray tags = entity["tags"].toArray();
        const bool isTagged = std::any_of(
            tags.begin(), tags.end(), [&](const QJsonValue& tag) { return wanted.contains(tag); });
        if ((allowed == "OnlySame" && entity["uid"] == owner["uid"]) ||
            (allowed == "OnlySpecificEntity" && entity["uid"] == field["allowedRefsEntityUid"]) ||
            (allowed == "OnlyTags" && isTagged))
            names.append(entity["identifier"].toString());
    }
    return names;
}

QSizeF entitySize(const QJsonValue& json) {
    return {static_cast<double>(std::max(1, json["width"].toInt())),
            static_cast<double>(std::max(1, json["height"].toInt()))};
}

QPolygonF pointsOfText(const QString& text) {
    QPolygonF points;
    for (const QJsonValue point : QJsonDocument::fromJson(text.toUtf8()).array())
        points.append({point[0].toDouble(), point[1].toDouble()});
    return points;
}

/// Undoes what `Entities` does with all that an entity has no place for.
void takeObjectFields(MapObject& object) {
    const auto take = [&](const char* name, auto& member) {
        using Kind = std::remove_reference_t<decltype(member)>;
        const QString field = objectFieldPrefix + QLatin1String(name);
        const Value* value = valueNamed(object.properties, field);
        if (!value || !value->as<Kind>())
            return false;
        member = *value->as<Kind>();
        object.properties.removeIf([&](const Property& own) { return own.name == field; });
        return true;
    };
    QString text;
    bool isHidden = false;
    take("name", object.name);
    take("rotation", object.rotation);
    take("hidden", isHidden);
    object.visible = !isHidden;
    if (take("tile", object.tile) && object.tile.isTile())
        object.shape = ObjectShape::Tile;
    if (take("text", object.text))
        object.shape = ObjectShape::Text;
    const QPointF topLeft = object.position + object.localBounds().topLeft();
    if (take("anchor", text)) {
        const QPointF fromTopLeft = pointsOfText(text).value(0);
        object.position = topLeft + fromTopLeft;
        object.anchor = {fromTopLeft.x() / object.size.width(),
                         fromTopLeft.y() / object.size.height()};
    }
    if (take("points", text)) {
        object.points = pointsOfText(text).translated(topLeft - object.position);
        object.shape = ObjectShape::Polygon;
    }
    if (take("shape", text) && namesOf<ObjectShape>().contains(text))
        object.shape = static_cast<ObjectShape>(namesOf<ObjectShape>().indexOf(text));
}

bool isObjectField(const QString& name) {
    static const QStringList endings{"name", "rotation", "hidden", "tile",
                                     "text", "anchor",   "points", "shape"};
    return name.startsWith(objectFieldPrefix) &&
           endings.contains(name.mid(objectFieldPrefix.size()));
}

} // namespace

void TypeReader::read(const QJsonValue& definitions) {
    m_definitions = definitions;
    UniqueNames names;
    for (const char* key : {"enums", "externalEnums"}) {
        for (const QJsonValue json : definitions[QLatin1String(key)].toArray()) {
            EnumType type = enumOf(json);
            type.name = names.take(type.name);
            m_tileset.enums.append(type);
        }
    }
    for (const QJsonValue json : definitions["entities"].toArray()) {
        ClassType type = classOf(json);
        type.name = names.take(type.name);
        m_entities[json["uid"].toInt()] = type;
        m_tileset.classes.append(type);
    }
    ClassType level{.name = names.take("Level")};
    for (const QJsonValue json : definitions["levelFields"].toArray())
        level.fields.append(fieldTypeOf(json));
    if (!level.fields.isEmpty()) {
        m_levelClass = level.name;
        m_tileset.classes.append(level);
    }
}

EnumType TypeReader::enumOf(const QJsonValue& json) {
    EnumType type{.name = typeNameOfEnum(json["identifier"].toString("Enum"), m_definitions),
                  .foreign = marked({{"uid", json["uid"]},
                                     {"identifier", json["identifier"]},
                                     {"external", json["externalRelPath"].isString()}})};
    for (const QJsonValue value : json["values"].toArray()) {
        const QJsonValue old = value["__tileSrcRect"];
        const QJsonValue icon = value["tileRect"].isObject()
                                    ? value["tileRect"]
                                    : QJsonObject{{"tilesetUid", json["iconTilesetUid"]},
                                                  {"x", old[0]},
                                                  {"y", old[1]},
                                                  {"w", old[2]},
                                                  {"h", old[3]}};
        type.choices.append({value["id"].toString(),
                             QColor(static_cast<QRgb>(value["color"].toInt())).rgb(),
                             m_sheets.visiblePicture(icon)});
    }
    return type;
}

ClassType TypeReader::classOf(const QJsonValue& entity) {
    MapObject model{.shape = ObjectShape::Rectangle,
                    .size = entitySize(entity),
                    .anchor = {entity["pivotX"].toDouble(), entity["pivotY"].toDouble()}};
    if (entity["renderMode"] == "Tile")
        model.tile = m_sheets.visiblePicture(entity["tileRect"]);
    if (model.tile.isTile())
        model.shape = ObjectShape::Tile;
    else if (entity["renderMode"] == "Ellipse" || entity["renderMode"] == "Cross")
        model.shape = entity["renderMode"] == "Cross" ? ObjectShape::Point : ObjectShape::Ellipse;
    constexpr int highestLimit = 1'000'000'000;
    ClassType type{.name = entity["identifier"].toString("Entity"),
                   .color = QColor::fromString(entity["color"].toString()).rgb(),
                   .object =
                       ObjectType{model, std::clamp(entity["maxCount"].toInt(), 0, highestLimit)}};
    // A map's limit cannot be that of each of its layers.
    if (entity["limitScope"] == "PerLayer")
        type.object->limit = 0;
    QJsonArray objectFields;
    bool fieldGivesTile = false;
    for (const QJsonValue json : entity["fieldDefs"].toArray()) {
        FieldType field = fieldTypeOf(json);
        if (field.item.value_or(field.initial).as<ObjectRef>())
            field.targets = targetsOf(json, entity, m_definitions["entities"]);
        if (isObjectField(field.name)) {
            objectFields.append(json);
        } else {
            type.fields.append(field);
            fieldGivesTile |= json["editorDisplayMode"] == "EntityTile";
        }
    }
    type.foreign =
        marked({{"uid", entity["uid"]},
                {"tags", entity["tags"]},
                {"fixed_size", !entity["resizableX"].toBool() || !entity["resizableY"].toBool()},
                {"field_gives_tile", fieldGivesTile},
                {"object_fields", objectFields}});
    return type;
}

FieldType TypeReader::fieldTypeOf(const QJsonValue& json) {
    Value blank = blankOfType(json["__type"].toString());
    if (blank.isEnum())
        blank.typeName = typeNameOfEnum(blank.typeName, m_definitions);
    const bool isArray = json["isArray"].toBool();
    const bool isNullable = json["canBeNull"].toBool();
    const bool hasDefault = json["defaultOverride"].isObject();
    const auto bound = [&](const char* ofList, const char* ofNumber) {
        const QJsonValue number = json[QLatin1String(isArray ? ofList : ofNumber)];
        return number.isDouble() ? std::optional(number.toDouble()) : std::nullopt;
    };
    FieldType field{.name = json["identifier"].toString(),
                    .initial = hasDefault ? valueOf(defaultValueOf(json), blank, {}) : blank,
                    .least = bound("arrayMinLength", "min"),
                    .most = bound("arrayMaxLength", "max"),
                    .isPath =
                        isArray && json["editorDisplayMode"].toString().startsWith(u"PointPath"),
                    .description = json["doc"].toString(),
                    .foreign = marked({{"uid", json["uid"]},
                                       {"type", json["__type"]},
                                       {"tileset", json["tilesetUid"]},
                                       {"nullable", isNullable},
                                       {"unset", !hasDefault}})};
    // Numbers, texts and colours that must have a value start as zero or empty.
    field.required = !isNullable && !hasDefault && !isArray &&
                     (blank.isEnum() || blank.kind() > ValueKind::Color);
    if (isArray)
        field.item = std::exchange(field.initial, {ValueList()});
    m_fields[json["uid"].toInt()] = field;
    return field;
}

Value TypeReader::valueOf(const QJsonValue& json, const Value& blank, const ValuePlace& place) {
    if (json.isNull() || json.isUndefined())
        return Value::blank(ValueKind::Null);
    switch (blank.kind()) {
    case ValueKind::Point:
        return {place.layerOffset +
                QPointF(json["cx"].toInt() + 0.5, json["cy"].toInt() + 0.5) * place.gridSize};
    case ValueKind::Tile:
        return {m_sheets.picture(json)};
    case ValueKind::Object:
        if (const auto found = place.objects.find(json["entityIid"].toString());
            found != place.objects.end())
            return {ObjectRef{*found}};
        return {ObjectRef{objectIdOf(json["entityIid"].toString()),
                          mapIdFor(json["levelIid"].toString())}};
    default:
        return {valueOfPlainJson(json, blank.kind(), m_path).data, blank.typeName};
    }
}

Properties TypeReader::valuesOf(const QJsonValue& owner, const ValuePlace& place) {
    Properties values;
    for (const QJsonValue json : owner["fieldInstances"].toArray()) {
        const auto field = m_fields.constFind(json["defUid"].toInt(-1));
        if (field == m_fields.cend() || valueNamed(values, field->name))
            continue;
        Value value;
        if (const std::optional<Value>& item = field->item) {
            ValueList items;
            for (const QJsonValue stored : json["__value"].toArray())
                items.append(valueOf(stored, *item, place));
            value.data = items;
        } else {
            value = valueOf(json["__value"], field->initial, place);
        }
        if (value.kind() != ValueKind::Null &&
            (json["realEditorValues"][0].isObject() || value != field->initial))
            values.append({field->name, value});
    }
    return values;
}

std::optional<MapObject> TypeReader::objectOf(const QJsonValue& entity, const ValuePlace& place) {
    const ClassType type = m_entities.value(entity["defUid"].toInt(-1));
    if (!type.object)
        return std::nullopt;
    MapObject object = type.object->model;
    object.className = type.name;
    object.position = {entity["px"][0].toDouble(), entity["px"][1].toDouble()};
    if (entity["width"].isDouble())
        object.size = entitySize(entity);
    object.properties = valuesOf(entity, place);
    if (const Cell tile = markOf(type)["field_gives_tile"].toBool()
                              ? m_sheets.visiblePicture(entity["__tile"])
                              : Cell();
        tile.isTile()) {
        object.shape = ObjectShape::Tile;
        object.tile = tile;
    }
    takeObjectFields(object);
    return object;
}

} // namespace tilewright::ldtk
