#include "core/formats/ldtk/fields.h"

#include "core/formats/exporting/exported_json.h"

#include <QJsonDocument>

namespace tilewright::ldtk {
namespace {

FieldValue referenceField(const Project& project, const ObjectLayers& objects,
                          const Property& property) {
    const auto target = objects.find(static_cast<ObjectId>(property.value.toInt()));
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

QJsonValue editorValueOf(const FieldValue& field) {
    if (field.editorValue.isNull())
        return {};
    const QHash<QString, QString> wrappers{
        {"Int", "V_Int"}, {"Color", "V_Int"}, {"Float", "V_Float"}, {"Bool", "V_Bool"}};
    return QJsonObject{{"id", wrappers.value(field.type, "V_String")},
                       {"params", QJsonArray{field.editorValue}}};
}

} // namespace

FieldValue fieldOf(const Project& project, const ObjectLayers& objects, const Property& property) {
    const auto plain = [&](const char* type, const QJsonValue& value) {
        return FieldValue{property.name, type, value, value};
    };
    const QJsonValue value = exportedValue(property, project.job().path());
    switch (property.type) {
    case PropertyType::Int:
        return plain("Int", value);
    case PropertyType::Float:
        return plain("Float", value);
    case PropertyType::Bool:
        return plain("Bool", value);
    case PropertyType::File:
        return plain("Path", value.toString().isEmpty() ? QJsonValue() : value);
    case PropertyType::Object:
        return referenceField(project, objects, property);
    case PropertyType::Class:
        return plain("Text", QString::fromUtf8(openedJson(value.toObject()) + '}'));
    case PropertyType::Color:
        // LDtk's colours are opaque and never unset; any other stays text.
        if (const QColor color(value.toString()); color.isValid() && color.alpha() == 255)
            return {property.name, "Color", color.name(), static_cast<int>(color.rgb() & RGB_MASK)};
        break;
    case PropertyType::String:
        break;
    }
    return plain("Text", value.toString());
}

void FieldSet::declare(Project& project, const QList<FieldValue>& values) {
    for (const FieldValue& field : values) {
        if (m_places.contains({field.name, field.type}))
            continue;
        m_places.insert({field.name, field.type}, m_definitions.size());
        const QString identifier = m_names.take(asciiIdentifier(field.name, "field"));
        const bool isTile = field.type == "Tile";
        m_definitions.append(
            withDefaults("field", {{"uid", project.takeUid()},
                                   {"identifier", identifier},
                                   {"doc", identifier == field.name ? QJsonValue() : field.name},
                                   {"type", "F_" + field.type},
                                   {"__type", publicTypeOf(field.type)},
                                   {"canBeNull", field.type != "Bool" && field.type != "Color"},
                                   {"editorDisplayMode", isTile ? "EntityTile" : "Hidden"},
                                   {"tilesetUid", isTile ? tilesetUid : QJsonValue()}}));
    }
}

QJsonArray FieldSet::instances(const QList<FieldValue>& values) const {
    QList<FieldValue> byPlace(m_definitions.size());
    for (const FieldValue& field : values)
        byPlace[m_places[{field.name, field.type}]] = field;
    const QHash<QString, QJsonValue> neverNull{{"Bool", false}, {"Color", "#000000"}};
    QJsonArray fields;
    for (qsizetype place = 0; place < byPlace.size(); ++place) {
        const FieldValue& field = byPlace[place];
        const QJsonObject definition = m_definitions[place].toObject();
        const QString type = definition["__type"].toString();
        fields.append(
            QJsonObject{{"defUid", definition["uid"]},
                        {"__identifier", definition["identifier"]},
                        {"__type", type},
                        {"__tile", field.type == "Tile" ? field.value : QJsonValue()},
                        {"__value", field.value.isNull() ? neverNull.value(type) : field.value},
                        {"realEditorValues", QJsonArray{editorValueOf(field)}}});
    }
    return fields;
}

} // namespace tilewright::ldtk
