#include "core/formats/ldtk/saving/derived_members.h"

#include "core/formats/ldtk/marks.h"
#include "core/formats/ldtk/writing/rule_json.h"
#include "core/io/paths.h"
#include "core/model/rule_layers.h"

namespace tilewright::ldtk {
namespace {

QJsonArray autoTilesOf(const Map& map, const Layer& layer, const QJsonValue& instance,
                       const QJsonValue& project) {
    const TileNumbering numbering = TileNumbering::of(
        itemWith(project["defs"]["tilesets"], "uid", instance["__tilesetDefUid"]));
    const AutoTileGrid grid{map.tileSize.width(), layer.as<GridLayer>()->span,
                            instance["__cWid"].toInt()};
    const bool storesAlpha = storesTileAlpha(versionOf(project));
    QJsonArray tiles;
    for (const RuleTile& placed : RuleEngine(map, layer.id).tilesFrom(map.bounds())) {
        QJsonObject json = autoTileJson(placed, grid, numbering);
        if (!storesAlpha)
            json.remove("a");
        tiles.append(json);
    }
    return tiles;
}

QJsonObject contentsEntryOf(const QJsonValue& entity, const QJsonValue& definition,
                            const LevelEntry& level, const QJsonValue& layer) {
    QJsonObject fields;
    for (const QJsonValue field : entity["fieldInstances"].toArray()) {
        if (itemWith(definition["fieldDefs"], "uid", field["defUid"])["exportToToc"].toBool())
            fields[field["__identifier"].toString()] = field["__value"];
    }
    return {{"iids", QJsonObject{{"worldIid", level.worldIid},
                                 {"levelIid", level.iid},
                                 {"layerIid", layer["iid"]},
                                 {"entityIid", entity["iid"]}}},
            {"worldX", entity["px"][0].toDouble() + level.place.x()},
            {"worldY", entity["px"][1].toDouble() + level.place.y()},
            {"widPx", entity["width"]},
            {"heiPx", entity["height"]},
            {"fields", fields}};
}

/// `isPath` tells that a text here is one.
QJsonValue movedPaths(const QJsonValue& json, bool isPath, const QString& from, const QString& to) {
    if (json.isString() && isPath)
        return json.toString().contains(u"://")
                   ? json
                   : pathToStore(pathFromStored(json.toString(), from), to);
    if (json.isArray()) {
        QJsonArray items;
        for (const QJsonValue item : json.toArray())
            items.append(movedPaths(item, isPath, from, to));
        return items;
    }
    if (!json.isObject())
        return json;
    static const QStringList paths{"relPath", "bgRelPath", "externalRelPath", "__tilesetRelPath"};
    static const QStringList values{"__value", "realEditorValues", "params"};
    static const QStringList large{"intGridCsv", "autoLayerTiles", "gridTiles"};
    const bool holdsPaths = isPath || json["__type"].toString().contains(u"FilePath");
    QJsonObject moved = json.toObject();
    for (const QString& key : moved.keys()) {
        if (!large.contains(key))
            moved[key] = movedPaths(
                json[key], paths.contains(key) || (holdsPaths && values.contains(key)), from, to);
    }
    return moved;
}

} // namespace

QJsonObject withAutoTiles(QJsonObject level, const Map& map, const QJsonValue& project) {
    QJsonArray instances;
    for (const QJsonValue instance : level["layerInstances"].toArray()) {
        const auto layer = std::ranges::find_if(map.layers, [&](const Layer& other) {
            return ruleSourceOf(&other) && markOf(other)["uid"] == instance["layerDefUid"];
        });
        const QJsonArray tiles =
            layer == map.layers.end() ? QJsonArray() : autoTilesOf(map, *layer, instance, project);
        instances.append(withMembers(instance.toObject(), {{"autoLayerTiles", tiles}}));
    }
    level["layerInstances"] = instances;
    return level;
}

QJsonArray tableOfContents(const QJsonValue& project, const QList<LevelEntry>& levels) {
    const bool hasData = versionOf(project) >= QVersionNumber(1, 5);
    const bool hasOldForm =
        !hasData || project["flags"].toArray().contains("ExportOldTableOfContentData");
    QJsonArray table;
    for (const QJsonValue definition : project["defs"]["entities"].toArray()) {
        if (!definition["exportToToc"].toBool())
            continue;
        QJsonArray data;
        QJsonArray references;
        for (const LevelEntry& level : levels) {
            for (const QJsonValue layer : level.json["layerInstances"].toArray()) {
                for (const QJsonValue entity : layer["entityInstances"].toArray()) {
                    if (entity["defUid"] != definition["uid"])
                        continue;
                    const QJsonObject entry = contentsEntryOf(entity, definition, level, layer);
                    data.append(entry);
                    references.append(entry["iids"]);
                }
            }
        }
        QJsonObject entry{{"identifier", definition["identifier"]},
                          {"instances", hasOldForm ? references : QJsonArray()}};
        if (hasData)
            entry["instancesData"] = data;
        table.append(entry);
    }
    return table;
}

QJsonValue withPathsMoved(const QJsonValue& json, const QString& from, const QString& to) {
    return movedPaths(json, false, from, to);
}

} // namespace tilewright::ldtk
