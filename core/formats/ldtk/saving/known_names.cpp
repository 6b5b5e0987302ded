#include "core/formats/ldtk/saving/known_names.h"

#include "core/art/sheet_image.h"
#include "core/base/tr.h"
#include "core/formats/exporting/export_names.h"
#include "core/formats/ldtk/marks.h"
#include "core/formats/ldtk/writing/defaults.h"
#include "core/io/paths.h"
#include "core/model/typed_values.h"

#include <QUuid>

namespace tilewright::ldtk {
namespace {

/// Adds "enumTags" and "customData". False if the tiles have properties that are neither.
bool addTileNotes(QJsonObject& json, const TileSheet& sheet, const ValueWriter& values) {
    const TileNumbering numbering = TileNumbering::of(json);
    const EnumType* tagType = nullptr;
    QMap<QString, QJsonArray> tagged;
    QJsonArray notes;
    bool holdsAll = true;
    for (const auto [pos, data] : sheet.tiles.asKeyValueRange()) {
        holdsAll &= data.className.isEmpty();
        for (const auto& [name, value] : data.properties) {
            if (name == dataProperty && value.as<QString>()) {
                notes.append(
                    QJsonObject{{"tileId", numbering.idOf(pos)}, {"data", *value.as<QString>()}});
                continue;
            }
            for (const Value& tag :
                 value.as<ValueList>() ? *value.as<ValueList>() : ValueList{value}) {
                const EnumType* type = values.naming().map().tileset.enumType(tag.typeName);
                if (name != tagsProperty || !type || (tagType && tagType != type)) {
                    holdsAll = false;
                    continue;
                }
                tagType = type;
                for (const QString& choice : chosenNames(*type, tag))
                    tagged[choice].append(numbering.idOf(pos));
            }
        }
    }
    QJsonArray tags;
    if (tagType) {
        json["tagsSourceEnumUid"] = values.uidOf(*tagType);
        for (const EnumChoice& choice : tagType->choices)
            tags.append(QJsonObject{{"enumValueId", values.idOf(*tagType, choice.name)},
                                    {"tileIds", tagged.value(choice.name)}});
    }
    json["enumTags"] = tags;
    json["customData"] = notes;
    return holdsAll;
}

} // namespace

KnownNames::KnownNames(const Map& map, const JsonFile& project, const LevelEntry& level,
                       const QList<LevelEntry>& levels, Task& task)
    : m_map(map),
      m_project(project),
      m_level(level),
      m_levels(levels),
      m_task(task),
      m_nextUid(std::max(1, project.json["nextUid"].toInt())) {
    for (const Layer& layer : map.layers) {
        if (const auto* content = layer.as<ObjectLayer>()) {
            for (const MapObject& object : content->objects)
                m_objects[object.id] = {layer.id, &object};
        }
    }
    noteLinksOf(level.json);
    for (const QJsonValue layer : level.json["layerInstances"].toArray()) {
        for (const QJsonValue entity : layer["entityInstances"].toArray())
            noteLinksOf(entity);
    }
    UniqueNames identifiers;
    for (const TileSheet& sheet : map.tileset.sheets)
        m_tilesets.emplace(sheet.id,
                           describe(sheet, identifiers.take(identifierOf(sheet.name, "Tiles"))));
}

void KnownNames::noteLinksOf(const QJsonValue& owner) {
    for (const QJsonValue field : owner["fieldInstances"].toArray()) {
        const QJsonValue value = field["__value"];
        for (const QJsonValue iids : value.isArray() ? value.toArray() : QJsonArray{value}) {
            if (iids["entityIid"].isString())
                m_storedLinks[{mapIdFor(iids["levelIid"].toString()),
                               objectIdOf(iids["entityIid"].toString())}] = iids.toObject();
        }
    }
}

QJsonValue KnownNames::storedList(Scope scope, int owner) const {
    const QJsonValue definitions = project()["defs"];
    switch (scope) {
    case Scope::Enum: {
        QJsonArray all = definitions["enums"].toArray();
        for (const QJsonValue external : definitions["externalEnums"].toArray())
            all.append(external);
        return all;
    }
    case Scope::Entity:
        return definitions["entities"];
    case Scope::EntityField:
        return itemWith(definitions["entities"], "uid", owner)["fieldDefs"];
    case Scope::LevelField:
        return definitions["levelFields"];
    case Scope::Layer:
        return definitions["layers"];
    case Scope::Tileset:
        break;
    }
    return definitions["tilesets"];
}

int KnownNames::uidOf(Scope scope, const QString& identifier, const QJsonValue& mark, int owner) {

    const QJsonValue list = storedList(scope, owner);
    const auto isFree = [this](const QJsonValue& item) {
        return item.isObject() && !m_taken.contains(item["uid"].toInt());
    };
    const QJsonValue byMark = itemWith(list, "uid", mark["uid"]);
    const QJsonValue stored = isFree(byMark) ? byMark : itemWith(list, "identifier", identifier);
    const int uid = isFree(stored) ? stored["uid"].toInt() : static_cast<int>(m_nextUid++);
    return *m_taken.insert(uid);
}

QString KnownNames::iidOf(const MapObject& object) const {
    const int id = static_cast<int>(object.id);
    return markOf(object)["id"] == id ? markOf(object)["iid"].toString()
                                      : iidForObject(m_level.iid, object.id);
}

QString KnownNames::instanceIid(int layerUid) const {
    return itemWith(m_level.json["layerInstances"], "layerDefUid", layerUid)["iid"].toString(
        newIid(m_level.iid, "layer", layerUid));
}

QJsonObject KnownNames::targetOf(ObjectRef reference) const {
    if (m_storedLinks.contains({reference.map, reference.id}))
        return m_storedLinks[{reference.map, reference.id}];
    if (reference.isLink()) {
        const auto level = std::ranges::find(
            m_levels, reference.map, [](const LevelEntry& entry) { return mapIdFor(entry.iid); });
        return level == m_levels.end() ? QJsonObject() : targetIn(*level, reference.id);
    }
    const auto found = m_objects.find(reference.id);
    if (found == m_objects.end())
        return {};
    return {{"entityIid", iidOf(*found->second.second)},
            {"layerIid", instanceIid(m_layerUids[found->second.first])},
            {"levelIid", m_level.iid},
            {"worldIid", m_level.worldIid}};
}

/// An object that is yet to be saved there will have the iid that its id gives.
QJsonObject KnownNames::targetIn(const LevelEntry& level, ObjectId id) const {
    QJsonObject iids{
        {"entityIid", iidForObject(level.iid, id)},
        {"layerIid",
         itemWith(level.json["layerInstances"], "__type", "Entities")["iid"].toString()},
        {"levelIid", level.iid},
        {"worldIid", level.worldIid}};
    for (const QJsonValue layer : level.json["layerInstances"].toArray()) {
        for (const QJsonValue entity : layer["entityInstances"].toArray()) {
            if (objectIdOf(entity["iid"].toString()) == id)
                return withMembers(iids,
                                   {{"entityIid", entity["iid"]}, {"layerIid", layer["iid"]}});
        }
    }
    return iids;
}

QJsonValue KnownNames::rectOf(Cell tile) {
    if (!tile.isTile())
        return {};
    if (const TileData* picture = tileDataOf(m_map.tileset, tile);
        picture &&
        itemWith(storedList(Scope::Tileset, 0), "uid", markOf(*picture)["uid"]).isObject())
        return rectJson(markOf(*picture)["uid"].toInt(), picture->imageRect);
    const Result<KnownTileset> tileset = tilesetOf(tile.tile().sheet);
    if (!tileset || tile.flips().any())
        m_task.warn(Tr::tr("An entity's picture must be an unflipped part of a tileset. Some "
                           "objects are saved without theirs, or unflipped."));
    return tileset ? rectJson(tileset->uid, tileset->numbering.grid.tileRect(tile.tile().pos))
                   : QJsonValue();
}

Result<QJsonObject> KnownNames::describe(const TileSheet& sheet, const QString& identifier) {
    const QJsonValue list = storedList(Scope::Tileset, 0);
    const bool hasFile = !sheet.image.path.isEmpty() && !sheet.image.isBuiltIn();
    const QSize tileSize = sheet.grid.tileSize;
    if (!itemWith(list, "uid", markOf(sheet)["uid"]).isObject() &&
        (!hasFile || sheet.image.colorKey || tileSize.width() != tileSize.height()))
        return fail(
            ErrorCode::Unsupported,
            Tr::tr("the sheet “%1” is not one image file of square tiles without a colour key")
                .arg(sheet.name));
    const int uid = uidOf(Scope::Tileset, identifier, markOf(sheet), 0);
    QJsonObject json = itemWith(list, "uid", uid).toObject();
    if (!json.isEmpty() && TileNumbering::of(json).grid != sheet.grid)
        return fail(ErrorCode::Unsupported,
                    Tr::tr("the sheet “%1” is cut otherwise than in the project").arg(sheet.name));
    if (json.isEmpty()) {
        TW_ASSIGN(const ImageFacts facts, readImageFacts(sheet.image));
        json = withDefaults("tileset", {{"uid", uid},
                                        {"pxWid", facts.size.width()},
                                        {"pxHei", facts.size.height()},
                                        {"tileGridSize", tileSize.width()},
                                        {"padding", sheet.grid.margin},
                                        {"spacing", sheet.grid.spacing},
                                        {"tagsSourceEnumUid", QJsonValue()}});
        const QSize count = TileNumbering::of(json).count;
        json = withMembers(json, {{"__cWid", count.width()}, {"__cHei", count.height()}});
    }
    json["identifier"] = identifier;
    if (hasFile)
        json["relPath"] = pathToStore(sheet.image.path, path());
    return json;
}

Result<KnownNames::KnownTileset> KnownNames::tilesetOf(SheetId sheet) const {
    const auto found = m_tilesets.find(sheet);
    if (found == m_tilesets.end())
        return fail(ErrorCode::Unsupported, Tr::tr("it has tiles of a sheet that is gone"));
    return found->second.map([](const QJsonObject& json) {
        return KnownTileset{json["uid"].toInt(), TileNumbering::of(json),
                            json["relPath"].toString()};
    });
}

QJsonArray KnownNames::tilesetDefinitions(const ValueWriter& values) const {
    QJsonArray all;
    for (const TileSheet& sheet : m_map.tileset.sheets) {
        Result<QJsonObject> json = m_tilesets.at(sheet.id);
        if (!json) {
            // The reader's own collection holds only parts of tilesets, and the background.
            if (!markOf(sheet).isObject() || !sheet.isCollection())
                m_task.warn(Tr::tr("Not saved in the LDtk project: %1.").arg(json.error().text()));
            continue;
        }
        if (!addTileNotes(*json, sheet, values))
            m_task.warn(Tr::tr("A tile in LDtk has only “tags” of one enumeration and a text named "
                               "“data”. Other properties of tiles are not saved."));
        all.append(*json);
    }
    return all;
}

QString newIid(const QString& levelIid, const char* kind, int number) {
    return QUuid::createUuidV5(QUuid(), levelIid + u'/' + kind + QString::number(number))
        .toString(QUuid::WithoutBraces);
}

} // namespace tilewright::ldtk
