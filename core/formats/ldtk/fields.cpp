#include "core/formats/ldtk/fields.h"

#include "core/formats/exporting/exported_json.h"

#include <QJsonDocument>

namespace tilewright::ldtk {
namespace {

FieldValue referenceField(const Project& project, const ObjectLayers& objects,
                          const Property& property) {
    const auto target = objects.find(property.value.as<ObjectRef>()->id);
    if (target == objects.end())
        return {property.name, "EntityRef"};
    const QString iid = project.iid("object", static_cast<int>(target->first));
    return {property.name, "EntityRef",
            QJsonObject{{"entityIid", iid},
                        {"layerIid", project.iid("layer", static_cast<int>(target->second))},
                        {"levelIid", project.iid("level")},
                        {"worldIid", project.iid("world")}},
            iid};
}

QString publicTypeOf(const QString& type) {
    return QHash<QString, QString>{{"Text", "String"}, {"Path", "FilePath"}}.value(type, type);
}

QJsonArray editorValuesOf(const FieldValue& field) {
    const QHash<QString, QString> wrappers{
        {"Int", "V_Int"}, {"Color", "V_Int"}, {"Float", "V_Float"}, {"Bool", "V_Bool"}};
    QJsonArray wrapped;
    for (const QJsonValue value :
         field.isArray ? field.editorValue.toArray() : QJsonArray{field.editorValue}) {
        wrapped.append(value.isNull() ? QJsonValue()
                                      : QJsonObject{{"id", wrappers.value(field.type, "V_String")},
                                                    {"params", QJsonArray{value}}});
    }
    return wrapped;
}

/// Unset unless all items are of one type that is no array itself.
std::optional<FieldValue> arrayField(const Project& project, const ObjectLayers& objects,
                                     const Property& property) {
    QString type = "Text";
    QJsonArray values;
    QJsonArray editorValues;
    for (const Value& item : *property.value.as<ValueList>()) {
        const FieldValue field = fieldOf(project, objects, {property.name, item});
        if (field.isArray || (std::exchange(type, field.type) != field.type && !values.isEmpty()))
            return std::nullopt;
        values.append(field.value);
        editorValues.append(field.editorValue);
    }
    return FieldValue{property.name, type, values, editorValues, true};
}

} // namespace

FieldValue fieldOf(const Project& project, const ObjectLayers& objects, const Property& property) {
    const auto plain = [&](const char* type, const QJsonValue& value) {
        return FieldValue{property.name, type, value, value};
    };
    const QJsonValue value = plainJsonOf(property.value, project.job().path());
    switch (property.value.kind()) {
    case ValueKind::Int:
        return plain("Int", value);
    case ValueKind::Float:
        return plain("Float", value);
    case ValueKind::Bool:
        return plain("Bool", value);
    case ValueKind::File:
        return plain("Path", value.toString().isEmpty() ? QJsonValue() : value);
    case ValueKind::Object:
        return referenceField(project, objects, property);
    case ValueKind::List:
        return arrayField(project, objects, property)
            .value_or(plain(
                "Text",
                QString::fromUtf8(QJsonDocument(value.toArray()).toJson(QJsonDocument::Compact))));
    case ValueKind::Class:
    case ValueKind::Point: // LDtk's points are whole cells.
    case ValueKind::Tile:
        return plain("Text", QString::fromUtf8(openedJson(value.toObject()) + '}'));
    case ValueKind::Color:
        // LDtk's colours are opaque and never unset; any other stays text.
        if (const QColor color(value.toString()); color.isValid() && color.alpha() == 255)
            return {property.name, "Color", color.name(), static_cast<int>(color.rgb() & RGB_MASK)};
        break;
    case ValueKind::Text:
    case ValueKind::Null:
        break;
    }
    return plain("Text", value);
}

void FieldSet::declare(Project& project, const QList<FieldValue>& values) {
    for (const FieldValue& field : values) {
        if (m_places.contains({field.name, field.type, field.isArray}))
            continue;
        m_places.insert({field.name, field.type, field.isArray}, m_definitions.size());
        const QString identifier = m_names.take(asciiIdentifier(field.name, "field"));
        const bool isTile = field.type == "Tile";
        const QString type = publicTypeOf(field.type);
        m_definitions.append(
            withDefaults("field", {{"uid", project.takeUid()},
                                   {"identifier", identifier},
                                   {"doc", identifier == field.name ? QJsonValue() : field.name},
                                   {"type", "F_" + field.type},
                                   {"__type", field.isArray ? "Array<" + type + u'>' : type},
                                   {"isArray", field.isArray},
                                   {"canBeNull", field.type != "Bool" && field.type != "Color"},
                                   {"editorDisplayMode", isTile ? "EntityTile" : "Hidden"},
                                   {"tilesetUid", isTile ? tilesetUid : QJsonValue()}}));
    }
}

QJsonArray FieldSet::instances(const QList<FieldValue>& values) const {
    QList<FieldValue> byPlace(m_definitions.size());
    for (const FieldValue& field : values)
        byPlace[m_places[{field.name, field.type, field.isArray}]] = field;
    const QHash<QString, QJsonValue> neverNull{{"Bool", false}, {"Color", "#000000"}};
    QJsonArray fields;
    for (qsizetype place = 0; place < byPlace.size(); ++place) {
        FieldValue& field = byPlace[place];
        const QJsonObject definition = m_definitions[place].toObject();
        if (definition["isArray"].toBool() && !std::exchange(field.isArray, true))
            field.value = QJsonArray();
        const QString type = definition["__type"].toString();
        fields.append(
            QJsonObject{{"defUid", definition["uid"]},
                        {"__identifier", definition["identifier"]},
                        {"__type", type},
                        {"__tile", field.type == "Tile" ? field.value : QJsonValue()},
                        {"__value", field.value.isNull() ? neverNull.value(type) : field.value},
                        {"realEditorValues", editorValuesOf(field)}});
    }
    return fields;
}

} // namespace tilewright::ldtk
