#include "core/formats/tiled/document/type_files.h"

#include "core/base/tr.h"
#include "core/formats/tiled/document/schema.h"
#include "core/formats/tiled/document/xml_syntax.h"
#include "core/io/files.h"
#include "core/io/json.h"

#include <QDir>

namespace tilewright::tiled {
namespace {

/// Only a glance, which must not count as reading the map from that file.
bool isOwnProject(const QString& path) {
    constexpr qint64 tail = 64;
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.seek(std::max<qint64>(0, file.size() - tail)) &&
           file.read(tail).contains('"' + QByteArray(ownProjectKey) + "\": true");
}

QString projectNear(const QString& file) {
    QDir folder = QFileInfo(file).absoluteDir();
    do {
        for (const QString& name :
             folder.entryList({"*.tiled-project"}, QDir::Files | QDir::Hidden)) {
            if (!isOwnProject(folder.filePath(name)))
                return folder.filePath(name);
        }
    } while (!folder.isRoot() && folder.cdUp());
    return {};
}

QJsonObject classOfObjectType(const QJsonObject& type, const QJsonArray& properties) {
    QJsonArray members;
    for (const QJsonValue property : properties) {
        QJsonObject member = property.toObject();
        member.insert("propertyType", member.take("propertytype"));
        members.append(member);
    }
    return {{"type", "class"},
            {"name", type["name"]},
            {"color", type["color"]},
            {"members", members},
            {"useAs", QJsonArray{"object", "tile"}}};
}

QJsonObject withTypedDefault(QJsonObject property) {
    const QString text = property.take("default").toString();
    const QString type = property.value("type").toString("string");
    const double number = text.toDouble();
    property["type"] = type;
    if (type == u"bool")
        property["value"] = text == u"true" || text == u"1";
    else if (type == u"int" || type == u"float" || type == u"object")
        property["value"] = std::isfinite(number) ? number : 0;
    else
        property["value"] = text;
    return property;
}

Result<QJsonArray> objectTypesInXml(const QByteArray& text, const QString& path) {
    Document document{.path = path, .text = text};
    TW_TRY(parseXmlDocument(document));
    if (document.root.value("type") != "objecttypes")
        return fail(ErrorCode::Unsupported, Tr::tr("This file holds no custom types of Tiled."),
                    path);
    QJsonArray types;
    for (const QJsonValue type : document.root.value(unknownXmlKey).toArray()) {
        QJsonArray properties;
        for (const QJsonValue property : type["children"].toArray())
            properties.append(withTypedDefault(property["attributes"].toObject()));
        types.append(classOfObjectType(type["attributes"].toObject(), properties));
    }
    return types;
}

/// Sets `olderFile` to the file of object types that a project names.
Result<TypeList> readTypeList(const QString& path, QString& olderFile) {
    TW_ASSIGN(const QByteArray text, readFile(path));
    TypeList list{path, {}};
    if (path.endsWith(u".xml", Qt::CaseInsensitive)) {
        TW_ASSIGN(list.types, objectTypesInXml(text, path));
        return list;
    }
    TW_ASSIGN(const QJsonDocument json, parseJson(text, path));
    olderFile = pathFromStored(json["objectTypesFile"].toString(), path);
    for (const QJsonValue type : json.isArray() ? json.array() : json["propertyTypes"].toArray())
        list.types.append(type["properties"].isArray()
                              ? classOfObjectType(type.toObject(), type["properties"].toArray())
                              : type);
    return list;
}

} // namespace

TypeFiles TypeFiles::of(const QString& mapPath) {
    const QString project = projectNear(mapPath);
    return {project, mapPath + (project.isEmpty() ? ".tiled-project" : ".types.json")};
}

QStringList TypeFiles::present() const {
    QStringList paths{project, own};
    paths.removeIf([](const QString& path) { return !QFileInfo(path).isFile(); });
    return paths;
}

Result<QList<TypeList>> readTypeLists(const QString& path) {
    QString olderFile;
    TW_ASSIGN(const TypeList first, readTypeList(path, olderFile));
    if (!QFileInfo(olderFile).isFile())
        return QList{first};
    QString unused;
    TW_ASSIGN(const TypeList older, readTypeList(olderFile, unused));
    return QList{first, older};
}

} // namespace tilewright::tiled
