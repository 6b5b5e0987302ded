#include "core/formats/tiled/parts/templates.h"

#include "core/formats/tiled/parts/fields.h"
#include "core/io/files.h"

namespace tilewright::tiled {
namespace {

constexpr std::array shapeKeys{"point", "ellipse", "capsule", "polygon", "polyline", "text"};

bool namesProperty(const QJsonArray& properties, const QJsonValue& name) {
    return std::any_of(properties.begin(), properties.end(),
                       [&](const QJsonValue& property) { return property["name"] == name; });
}

} // namespace

Result<QJsonObject> Templates::load(const QString& path) const {
    TW_ASSIGN(const Document document, readDocument(path, DocumentKind::Template));
    QJsonObject object = document.root["object"].toObject();
    for (const char* key : {"id", "x", "y"})
        object.remove(key);
    object["type"] = takeTypeName(object);
    const QJsonObject usual{
        {"name", ""}, {"width", 0}, {"height", 0}, {"rotation", 0}, {"visible", true}};
    for (auto entry = usual.begin(); entry != usual.end(); ++entry) {
        if (!object.contains(entry.key()))
            object[entry.key()] = *entry;
    }
    putProperties(object, takeProperties(object, path), m_mapPath);
    if (object.contains("gid")) {
        const QJsonValue tileset = document.root["tileset"];
        TW_ASSIGN(const Gid first,
                  m_firstGidOf(pathFromStored(tileset["source"].toString(), path)));
        object["gid"] = object.value("gid").toDouble() - tileset["firstgid"].toDouble(1) + first;
    }
    return object;
}

Result<QJsonObject> Templates::templateOf(const QJsonObject& instance) {
    const QString path = pathFromStored(instance["template"].toString(), m_mapPath);
    if (!m_loaded.contains(path))
        m_loaded.insert(path, load(path));
    return m_loaded.value(path);
}

Result<QJsonObject> Templates::expanded(const QJsonObject& instance) {
    if (!instance.contains("template"))
        return instance;
    TW_ASSIGN(QJsonObject object, templateOf(instance));
    if (std::ranges::any_of(shapeKeys, [&](const char* key) { return instance.contains(key); })) {
        for (const char* key : shapeKeys)
            object.remove(key);
    }
    QJsonArray properties = instance["properties"].toArray();
    for (const QJsonValue inherited : object.value("properties").toArray()) {
        if (!namesProperty(properties, inherited["name"]))
            properties.append(inherited);
    }
    for (auto entry = instance.begin(); entry != instance.end(); ++entry)
        object[entry.key()] = *entry;
    object["properties"] = properties;
    return object;
}

std::optional<QJsonObject> Templates::reduced(const QJsonObject& object) {
    const Result<QJsonObject> found = templateOf(object);
    if (!found)
        return std::nullopt;
    const QJsonObject& base = *found;
    QJsonObject instance = object;
    const QJsonArray properties = instance.take("properties").toArray();
    const QJsonArray inherited = base["properties"].toArray();
    for (auto entry = base.begin(); entry != base.end(); ++entry) {
        if (entry.key() != u"properties" && !object.contains(entry.key()))
            return std::nullopt;
        if (object[entry.key()] == *entry)
            instance.remove(entry.key());
    }
    // Tiled takes a size whole or not at all.
    if (instance.contains("width") || instance.contains("height")) {
        instance["width"] = object["width"];
        instance["height"] = object["height"];
    }
    for (const QJsonValue property : inherited) {
        if (!namesProperty(properties, property["name"]))
            return std::nullopt;
    }
    QJsonArray overrides;
    for (const QJsonValue property : properties) {
        if (!inherited.contains(property))
            overrides.append(property);
    }
    if (!overrides.isEmpty())
        instance["properties"] = overrides;
    return instance;
}

} // namespace tilewright::tiled
