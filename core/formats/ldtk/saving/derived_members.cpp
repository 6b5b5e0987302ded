#include "core/formats/ldtk/saving/derived_members.h"

#include "core/art/sheet_image.h"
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

QJsonObject movedTo(QJsonObject level, QPoint position) {
    const std::array<std::pair<QString, double>, 2> shifts{
        {{"__worldX", position.x() - level.value("worldX").toDouble()},
         {"__worldY", position.y() - level.value("worldY").toDouble()}}};
    QJsonArray layers;
    for (const QJsonValue layer : level.value("layerInstances").toArray()) {
        QJsonArray entities;
        for (const QJsonValue stored : layer["entityInstances"].toArray()) {
            QJsonObject entity = stored.toObject();
            for (const auto& [key, shift] : shifts) {
                if (stored[key].isDouble())
                    entity[key] = stored[key].toDouble() + shift;
            }
            entities.append(entity);
        }
        layers.append(withMembers(layer.toObject(), {{"entityInstances", entities}}));
    }
    return withMembers(
        std::move(level),
        {{"worldX", position.x()}, {"worldY", position.y()}, {"layerInstances", layers}});
}

QJsonObject withBackgroundPlaced(QJsonObject level, const QString& projectPath) {
    const QJsonValue json = level;
    if (!json["__bgPos"].isObject())
        return level;
    const auto facts = readImageFacts({pathFromStored(json["bgRelPath"].toString(), projectPath)});
    if (!facts)
        return level;
    const QSizeF image = facts->size;
    const QSizeF room(json["pxWid"].toInt(), json["pxHei"].toInt());
    const QSizeF drawn = json["bgPos"] == "Contain" ? image.scaled(room, Qt::KeepAspectRatio)
                         : json["bgPos"] == "Cover"
                             ? image.scaled(room, Qt::KeepAspectRatioByExpanding)
                         : json["bgPos"] == "CoverDirty" ? room
                                                         : image;
    const QPointF scale(drawn.width() / image.width(), drawn.height() / image.height());
    const QPointF pivot(json["bgPivotX"].toDouble(), json["bgPivotY"].toDouble());
    const QSizeF shown = drawn.boundedTo(room);
    const QSizeF crop(shown.width() / scale.x(), shown.height() / scale.y());
    level["__bgPos"] = QJsonObject{
        {"topLeftPx", QJsonArray{std::trunc(pivot.x() * (room - shown).width()),
                                 std::trunc(pivot.y() * (room - shown).height())}},
        {"scale", QJsonArray{scale.x(), scale.y()}},
        {"cropRect", QJsonArray{pivot.x() * (image - crop).width(),
                                pivot.y() * (image - crop).height(), crop.width(), crop.height()}}};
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
