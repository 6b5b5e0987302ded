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

QString overrideNameOf(const QJsonValue& property) {
    return "properties/" + property["name"].toString();
}

QJsonArray needlessOverrides(const QJsonObject& instance, const QJsonObject& base) {
    QJsonArray names;
    for (auto entry = instance.begin(); entry != instance.end(); ++entry) {
        if (entry.key() != u"properties" && base[entry.key()] == *entry)
            names.append(entry.key());
    }
    for (const QJsonValue property : instance["properties"].toArray()) {
        if (base["properties"].toArray().contains(property))
            names.append(overrideNameOf(property));
    }
    return names;
}

QJsonObject withTilesFrom(Gid firstGid, QJsonObject object) {
    if (object.contains("gid"))
        object["gid"] = object.value("gid").toDouble() - 1 + firstGid;
    return object;
}

} // namespace

Result<Template> Template::load(const QString& name, const QString& mapPath) {
    const QString path = pathFromStored(name, mapPath);
    TW_ASSIGN(const Document document, readDocument(path, DocumentKind::Template));
    QJsonObject object = document.root["object"].toObject();
    for (const char* key : {"id", "x", "y"})
        object.remove(key);
    object["type"] = takeTypeName(object);
    const QJsonObject usual = placeholder().object;
    for (auto entry = usual.begin(); entry != usual.end(); ++entry) {
        if (!object.contains(entry.key()))
            object[entry.key()] = *entry;
    }
    putProperties(object, takeProperties(object, path), mapPath);
    if (!object.contains("gid"))
        return Template{object};
    const QJsonValue tileset = document.root["tileset"];
    object["gid"] = object.value("gid").toDouble() + 1 - tileset["firstgid"].toDouble(1);
    return Template{object,
                    pathToStore(pathFromStored(tileset["source"].toString(), path), mapPath)};
}

Template Template::placeholder() {
    return {{{"name", ""},
             {"type", ""},
             {"width", 0},
             {"height", 0},
             {"rotation", 0},
             {"visible", true}},
            {},
            true};
}

Template Template::fromJson(const QJsonValue& kept) {
    return kept["unread"].toBool()
               ? placeholder()
               : Template{kept["object"].toObject(), kept["tileset"].toString()};
}

QJsonObject Template::toJson() const {
    return isPlaceholder ? QJsonObject{{"unread", true}}
                         : QJsonObject{{"object", object}, {"tileset", tileset}};
}

QJsonObject Template::expanded(const QJsonObject& instance, Gid firstGid) const {
    QJsonObject whole = withTilesFrom(firstGid, object);
    if (const QJsonArray overrides = needlessOverrides(instance, whole); !overrides.isEmpty())
        whole[overridesKey] = overrides;
    if (std::ranges::any_of(shapeKeys, [&](const char* key) { return instance.contains(key); })) {
        for (const char* key : shapeKeys)
            whole.remove(key);
    }
    QJsonArray properties = instance["properties"].toArray();
    for (const QJsonValue inherited : object.value("properties").toArray()) {
        if (!namesProperty(properties, inherited["name"]))
            properties.append(inherited);
    }
    for (auto entry = instance.begin(); entry != instance.end(); ++entry)
        whole[entry.key()] = *entry;
    whole["properties"] = properties;
    return whole;
}

std::optional<QJsonObject> Template::reduced(const QJsonObject& whole, Gid firstGid) const {
    const QJsonObject base = withTilesFrom(firstGid, object);
    QJsonObject instance = whole;
    if (base.value("opacity").toDouble(1) != 1 && !whole.contains("opacity"))
        instance["opacity"] = 1;
    const QJsonArray stated = instance.take(overridesKey).toArray();
    const QJsonArray properties = instance.take("properties").toArray();
    const QJsonArray inherited = base["properties"].toArray();
    for (auto entry = base.begin(); entry != base.end(); ++entry) {
        if (entry.key() != u"properties" && !instance.contains(entry.key()))
            return std::nullopt;
        if (whole[entry.key()] == *entry && !stated.contains(entry.key()))
            instance.remove(entry.key());
    }
    // Tiled takes a size whole or not at all.
    if (instance.contains("width") || instance.contains("height")) {
        instance["width"] = whole["width"];
        instance["height"] = whole["height"];
    }
    for (const QJsonValue property : inherited) {
        if (!namesProperty(properties, property["name"]))
            return std::nullopt;
    }
    QJsonArray overrides;
    for (const QJsonValue property : properties) {
        if (!inherited.contains(property) || stated.contains(overrideNameOf(property)))
            overrides.append(property);
    }
    if (!overrides.isEmpty())
        instance["properties"] = overrides;
    return instance;
}

} // namespace tilewright::tiled
