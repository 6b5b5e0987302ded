#include "core/formats/tiled/types/type_saving.h"

#include "core/base/tr.h"
#include "core/formats/tiled/document/property_elements.h"
#include "core/formats/tiled/types/type_elements.h"
#include "core/io/files.h"
#include "core/io/json.h"
#include "core/model/value_walk.h"

#include <QFileInfo>

namespace tilewright::tiled {
namespace {

using TypeElements = QMap<QString, QJsonObject>;

/// Unset if there is no project, or it cannot be read.
std::optional<TypeElements> typesOfProject(const QString& project, const QString& owner) {
    Tileset stored;
    if (project.isEmpty() || !addTypesIn(project, stored))
        return std::nullopt;
    return typeElements(stored, owner);
}

/// Of the map's types, those that `stored` does not have alike.
TypeElements typesToAdd(const Map& map, const TypeElements& stored, const QString& owner) {
    TypeElements types = typeElements(map.tileset, owner);
    types.removeIf([&](TypeElements::iterator type) { return stored.value(type.key()) == *type; });
    bool hasPoints = false;
    if (!types.isEmpty())
        forEachValue(map,
                     [&](const Value& value, ValueOwner) { hasPoints |= !!value.as<QPointF>(); });
    if (hasPoints)
        types[pointTypeName] = pointTypeElement();
    return types;
}

bool hasType(const Tileset& tileset, const QString& name) {
    return tileset.enumType(name) || tileset.classType(name);
}

/// Each takes the place and id of its namesake, or else a new id.
QJsonArray withTypes(QJsonArray list, TypeElements types) {
    qint64 lastId = 0;
    for (QJsonValueRef entry : list) {
        const QJsonObject former = entry.toObject();
        lastId = std::max<qint64>(lastId, former["id"].toInt());
        if (QJsonObject type = types.take(former["name"].toString()); !type.isEmpty()) {
            type.insert("id", former["id"]);
            entry = type;
        }
    }
    for (QJsonObject& type : types) {
        type["id"] = ++lastId;
        list.append(type);
    }
    return list;
}

Result<void> updateProject(const Map& map, const QString& path, const TypeElements& stored,
                           FileBatch& files) {
    TW_ASSIGN(const QByteArray text, readFile(path));
    TW_ASSIGN(const QJsonDocument former, parseJson(text, path));
    QJsonArray kept;
    for (const QJsonValue type :
         withTypes(former["propertyTypes"].toArray(), typesToAdd(map, stored, path))) {
        const QString name = type["name"].toString();
        if (!stored.contains(name) || hasType(map.tileset, name))
            kept.append(type);
    }
    if (kept == former["propertyTypes"].toArray())
        return {};
    QJsonObject project = former.object();
    project["propertyTypes"] = kept;
    // Tiled lays its projects out with the same call.
    QByteArray bytes = QJsonDocument(project).toJson();
    return files.add(path, text.contains("\r\n") ? bytes.replace("\n", "\r\n") : bytes);
}

} // namespace

QString differingProject(const Map& map, const QString& mapPath) {
    const QString project = TypeFiles::of(mapPath).project;
    const std::optional<TypeElements> stored = typesOfProject(project, project);
    const auto isKept = [&](const QString& name) { return hasType(map.tileset, name); };
    const bool differs = stored && (!typesToAdd(map, *stored, project).isEmpty() ||
                                    !std::all_of(stored->keyBegin(), stored->keyEnd(), isKept));
    return differs ? project : QString();
}

Result<void> saveTypes(const Map& map, const QString& mapPath, const LinkChoices& links,
                       FileBatch& files, Task& task) {
    const auto [project, own] = TypeFiles::of(mapPath);
    const LinkChoice choice = links.value(project);
    const auto stored = typesOfProject(project, choice == LinkChoice::Update ? project : own);
    QJsonArray types;
    if (stored && choice == LinkChoice::Update)
        TW_TRY(updateProject(map, project, *stored, files));
    else if (choice != LinkChoice::Keep)
        types = withTypes({}, typesToAdd(map, stored.value_or(TypeElements()), own));
    const bool exists = QFileInfo::exists(own);
    if (types.isEmpty() && !exists)
        return {};
    if (project.isEmpty()) {
        const QJsonObject ours{
            {"folders", QJsonArray{"."}}, {"propertyTypes", types}, {ownProjectKey, true}};
        return files.add(own, QJsonDocument(ours).toJson());
    }
    if (!exists)
        task.warn(
            Tr::tr("%1 was left as it is. Import %2 in Tiled's Custom Types Editor to get the "
                   "types that it lacks.")
                .arg(QFileInfo(project).fileName(), QFileInfo(own).fileName()));
    return files.add(own, QJsonDocument(types).toJson());
}

} // namespace tilewright::tiled
