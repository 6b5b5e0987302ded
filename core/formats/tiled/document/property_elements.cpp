#include "core/formats/tiled/document/property_elements.h"

#include "core/formats/tiled/document/schema.h"
#include "core/formats/tiled/document/type_files.h"
#include "core/formats/value_json.h"
#include "core/model/enum_names.h"

namespace tilewright::tiled {
namespace {

QJsonObject elementOfValue(const Value& given, const QString& owner) {
    const Value value = given.as<std::monostate>() ? Value() : asClassIfPointOrTile(given);
    QJsonObject element{{"type", nameOf(value.kind())}};
    if (!value.typeName.isEmpty() || given.as<QPointF>())
        element["propertytype"] = value.typeName.isEmpty() ? pointTypeName : value.typeName;
    if (const auto* members = value.as<Properties>()) {
        element["properties"] = propertyElements(*members, owner);
    } else if (const auto* items = value.as<ValueList>()) {
        QJsonArray elements;
        for (const Value& item : *items)
            elements.append(elementOfValue(item, owner));
        element["value"] = elements;
    } else {
        element["value"] = plainJsonOf(value, owner);
    }
    return element;
}

template <typename Convert>
QJsonObject withItemsConverted(QJsonObject list, Convert convert) {
    QJsonArray items;
    for (const QJsonValue item : list.value("value").toArray())
        items.append(convert(item));
    list["value"] = items;
    return list;
}

/// For a value that comes without its type.
QJsonObject elementOfPlain(const QJsonValue& json) {
    return {{"type", json.isNull()     ? "string"
                     : json.isObject() ? "class"
                     : json.isArray()  ? "list"
                                       : nameOf(valueOfPlainJson(json).kind())},
            {"value", json}};
}

} // namespace

std::optional<Value> valueOfElement(const QJsonObject& element, const QString& owner) {
    const auto kind = enumNamed<ValueKind>(element["type"].toString("string"));
    if (!kind || *kind > ValueKind::List || element.contains(unknownXmlKey))
        return std::nullopt;
    Value value = Value::blank(*kind);
    if (auto* members = value.as<Properties>(); members && !element.contains("value")) {
        for (const QJsonValue member : element["properties"].toArray()) {
            const std::optional<Value> held = valueOfElement(member.toObject(), owner);
            if (!held)
                return std::nullopt;
            members->append({member["name"].toString(), *held});
        }
    } else if (auto* items = value.as<ValueList>(); items && element["value"].isArray()) {
        for (const QJsonValue item : element["value"].toArray()) {
            const std::optional<Value> held =
                item.isObject() ? valueOfElement(item.toObject(), owner) : valueOfPlainJson(item);
            if (!held)
                return std::nullopt;
            items->append(*held);
        }
    } else {
        value = valueOfPlainJson(element["value"], *kind, owner);
    }
    value.typeName = element["propertytype"].toString();
    if (value.typeName != pointTypeName || !value.as<Properties>())
        return value;
    const QJsonValue point = plainJsonOf(value, owner);
    const auto along = [&](const char* axis) {
        return std::clamp(point[axis].toDouble(), -1e9, 1e9);
    };
    return Value{QPointF(along("x"), along("y"))};
}

QJsonArray propertyElements(const Properties& properties, const QString& owner) {
    QJsonArray elements;
    for (const Property& property : properties) {
        QJsonObject element = elementOfValue(property.value, owner);
        element["name"] = property.name;
        elements.append(element);
    }
    return elements;
}

ClassTypes ClassTypes::around(const QString& file) {
    ClassTypes types;
    for (const QString& path : TypeFiles::of(file).present()) {
        for (const TypeList& list : readTypeLists(path).value_or(QList<TypeList>()))
            types.add(list.types);
    }
    return types;
}

void ClassTypes::add(const QJsonArray& types) {
    for (const QJsonValue type : types) {
        for (const QJsonValue member : type["members"].toArray())
            m_members[type["name"].toString()][member["name"].toString()] = member.toObject();
    }
}

QJsonObject ClassTypes::withTypedMembers(QJsonObject element) const {
    if (element.value("type") == "list" && element.value("value").isArray()) {
        return withItemsConverted(element, [this](const QJsonValue& item) {
            return withTypedMembers(item["type"].isString() ? item.toObject()
                                                            : elementOfPlain(item));
        });
    }
    if (element.value("type") != "class" || !element.value("value").isObject())
        return element;
    const auto declared = m_members.value(element.value("propertytype").toString());
    const QJsonObject values = element.take("value").toObject();
    QJsonArray members;
    for (auto entry = values.begin(); entry != values.end(); ++entry) {
        QJsonObject member = elementOfPlain(*entry);
        member["name"] = entry.key();
        const QJsonObject declaration = declared.value(entry.key());
        if (enumNamed<ValueKind>(declaration["type"].toString()))
            member["type"] = declaration["type"];
        member.insert("propertytype", declaration["propertyType"]);
        members.append(withTypedMembers(member));
    }
    element["properties"] = members;
    return element;
}

bool ClassTypes::restores(const Value& value, const QString& owner) const {
    const QJsonObject element = elementOfValue(value, owner);
    return valueOfElement(withTypedMembers(withPlainMembers(element)), owner) ==
           valueOfElement(element, owner);
}

QJsonObject withPlainMembers(QJsonObject element) {
    if (element.value("type") == "list" && element.value("value").isArray()) {
        return withItemsConverted(
            element, [](const QJsonValue& item) { return withPlainMembers(item.toObject()); });
    }
    if (element.value("type") != "class" || element.contains("value"))
        return element;
    QJsonObject values;
    for (const QJsonValue member : element.take("properties").toArray())
        values.insert(member["name"].toString(),
                      withPlainMembers(member.toObject()).value("value"));
    element["value"] = values;
    return element;
}

} // namespace tilewright::tiled
