#include "core/formats/tiled/types/type_elements.h"

#include "core/formats/tiled/document/property_elements.h"
#include "core/formats/tiled/parts/fields.h"
#include "core/io/files.h"

#include <QColor>

namespace tilewright::tiled {
namespace {

QJsonArray everyUse() {
    return {"property", "map", "layer", "object", "tile", "tileset", "wangcolor", "wangset"};
}

EnumType enumFrom(QJsonObject element) {
    EnumType type{.name = element.take("name").toString()};
    for (const QJsonValue choice : element.take("values").toArray())
        type.choices.append({.name = choice.toString()});
    type.isFlags = element.take("valuesAsFlags").toBool();
    type.isNumbered = element.take("storageType") == "int";
    type.foreign = keep(element);
    return type;
}

/// Members of a type that the model lacks stay in the element.
ClassType classFrom(QJsonObject element, const ClassTypes& classes, const QString& owner) {
    ClassType type{.name = element.take("name").toString()};
    QJsonArray others;
    QSet<QString> names;
    for (const QJsonValue stored : element.take("members").toArray()) {
        QJsonObject member = stored.toObject();
        member.insert("propertytype", member.take("propertyType"));
        const QString name = stored["name"].toString();
        const auto initial = valueOfElement(classes.withTypedMembers(member), owner);
        if (initial && !name.isEmpty() && !names.contains(name))
            type.fields.append({.name = name, .initial = *initial});
        else
            others.append(stored);
        names.insert(name);
    }
    if (!others.isEmpty())
        element["members"] = others;
    if (element.value("useAs") == everyUse())
        element.remove("useAs");
    type.color = takeColor(element, "color");
    type.foreign = keep(element);
    return type;
}

QJsonObject enumElement(const EnumType& type) {
    QJsonArray choices;
    for (const EnumChoice& choice : type.choices)
        choices.append(choice.name);
    QJsonObject element = keptIn(type.foreign);
    element["type"] = "enum";
    element["name"] = type.name;
    element["values"] = choices;
    element["valuesAsFlags"] = type.isFlags;
    element["storageType"] = type.isNumbered ? "int" : "string";
    return element;
}

QJsonObject classElement(const ClassType& type, const QString& owner) {
    QJsonObject element = keptIn(type.foreign);
    QJsonArray members = element.value("members").toArray();
    for (const FieldType& field : type.fields) {
        QJsonObject member =
            withPlainMembers(propertyElements({{field.name, field.initial}}, owner)[0].toObject());
        member.insert("propertyType", member.take("propertytype"));
        members.append(member);
    }
    element["type"] = "class";
    element["name"] = type.name;
    element["members"] = members;
    element["useAs"] = element.value("useAs").toArray(everyUse());
    if (type.color)
        element["color"] = QColor::fromRgba(*type.color).name(QColor::HexArgb);
    return element;
}

} // namespace

Result<void> addTypesIn(const QString& path, Tileset& tileset) {
    TW_ASSIGN(const QList<TypeList> lists, readTypeLists(path));
    ClassTypes classes = ClassTypes::around(path);
    for (const TypeList& list : lists)
        classes.add(list.types);
    Tileset read;
    // Tiled lets classes for different uses share a name. The first stands for them all.
    QSet<QString> names{QString(), pointTypeName};
    for (const TypeList& list : lists) {
        for (const QJsonValue type : list.types) {
            const QString name = type["name"].toString();
            if (names.contains(name))
                continue;
            names.insert(name);
            QJsonObject element = type.toObject();
            element.remove("id");
            if (element.take("type") == "class")
                read.classes.append(classFrom(element, classes, list.path));
            else
                read.enums.append(enumFrom(element));
        }
    }
    const auto isReplaced = [&](const auto& type) { return names.contains(type.name); };
    tileset.enums.removeIf(isReplaced);
    tileset.classes.removeIf(isReplaced);
    tileset.enums += read.enums;
    tileset.classes += read.classes;
    return {};
}

void addTypesNear(const QString& path, Tileset& tileset, Task& task) {
    for (const QString& named : TypeFiles::of(path).present()) {
        if (const auto added = addTypesIn(findLinkedFile(named, task).value_or(named), tileset);
            !added)
            task.warn(added.error().text());
    }
}

QMap<QString, QJsonObject> typeElements(const Tileset& tileset, const QString& owner) {
    QMap<QString, QJsonObject> elements;
    for (const EnumType& type : tileset.enums)
        elements[type.name] = enumElement(type);
    for (const ClassType& type : tileset.classes) {
        const bool isTemplate =
            type.object && keptIn(type.object->model.foreign).contains("template");
        if (!isTemplate || !type.fields.isEmpty() || type.color || cameFromTiled(type.foreign))
            elements[type.name] = classElement(type, owner);
    }
    return elements;
}

QJsonObject pointTypeElement() {
    return classElement({.name = pointTypeName,
                         .fields = {{"x", {0.0}}, {"y", {0.0}}},
                         .foreign = keep({{"useAs", QJsonArray{"property"}}})},
                        {});
}

} // namespace tilewright::tiled
