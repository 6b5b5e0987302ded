#include "core/formats/rpgmaker/data/json_codec.h"

#include "core/formats/rpgmaker/data/json_text.h"

#include <QJsonDocument>

namespace tilewright::rpgmaker {
namespace {

using Node = JsonText::Node;

// What the editor gives a new one of each, in its layout.

constexpr const char* newJsonMap =
    "{\n"
    R"("autoplayBgm":false,"autoplayBgs":false,"battleback1Name":"","battleback2Name":"",)"
    R"("bgm":{"name":"","pan":0,"pitch":100,"volume":90},)"
    R"("bgs":{"name":"","pan":0,"pitch":100,"volume":90},"disableDashing":false,"displayName":"",)"
    R"("encounterList":[],"encounterStep":30,"height":0,"note":"","parallaxLoopX":false,)"
    R"("parallaxLoopY":false,"parallaxName":"","parallaxShow":true,"parallaxSx":0,"parallaxSy":0,)"
    R"("scrollType":0,"specifyBattleback":false,"tilesetId":1,"width":0,)"
    "\n\"data\":[],\n\"events\":[\n]\n}";

constexpr const char* newJsonEvent =
    R"({"id":0,"name":"","note":"","pages":[{"conditions":{"actorId":1,"actorValid":false,)"
    R"("itemId":1,"itemValid":false,"selfSwitchCh":"A","selfSwitchValid":false,"switch1Id":1,)"
    R"("switch1Valid":false,"switch2Id":1,"switch2Valid":false,"variableId":1,)"
    R"("variableValid":false,"variableValue":0},"directionFix":false,"image":{"characterIndex":0,)"
    R"("characterName":"","direction":2,"pattern":0,"tileId":0},)"
    R"("list":[{"code":0,"indent":0,"parameters":[]}],"moveFrequency":3,)"
    R"("moveRoute":{"list":[{"code":0,"parameters":[]}],"repeat":true,"skippable":false,)"
    R"("wait":false},"moveSpeed":3,"moveType":0,"priorityType":0,"stepAnime":false,)"
    R"("through":false,"trigger":0,"walkAnime":true}],"x":0,"y":0})";

constexpr const char* newJsonTileset =
    R"({"id":0,"flags":[],"mode":1,"name":"","note":"","tilesetNames":[]})";

constexpr const char* newJsonIndexEntry =
    R"({"id":0,"expanded":false,"name":"","order":0,"parentId":0,"scrollX":0,"scrollY":0})";

constexpr int jsonPlanes = 6;

int integerAt(const JsonText& json, Node object, QByteArrayView key) {
    return json.integer(json.member(object, key)).value_or(0);
}

std::vector<int> integersOf(const JsonText& json, Node array) {
    std::vector<int> values;
    for (const Node node : json.elements(array))
        values.push_back(json.integer(node).value_or(0));
    return values;
}

QByteArrayList spelled(const std::vector<int>& values) {
    QByteArrayList texts;
    for (const int value : values)
        texts.append(QByteArray::number(value));
    return texts;
}

/// The objects of a list that is indexed by id.
QMap<int, Node> entriesById(const JsonText& json, Node array) {
    QMap<int, Node> entries;
    const std::vector<Node> nodes = json.elements(array);
    for (int id = 1; id < std::ssize(nodes); ++id) {
        if (json.isObject(nodes[id]))
            entries[id] = nodes[id];
    }
    return entries;
}

void putEntries(JsonText& json, Node array, const QMap<int, QByteArray>& entries) {
    const std::vector<Node> nodes = json.elements(array);
    QByteArrayList appended;
    for (const int id : entries.keys()) {
        if (id < std::ssize(nodes)) {
            json.replace(nodes[id], entries[id]);
        } else {
            appended.append(QByteArrayList(id - std::ssize(nodes) - appended.size(), "null"));
            appended.append(entries[id]);
        }
    }
    json.append(array, appended);
}

Result<JsonText> openList(const DataFile& file) {
    TW_ASSIGN(JsonText json,
              JsonText::parse(file.bytes.isEmpty() ? "[\nnull\n]" : file.bytes, file.path));
    if (!json.isArray(JsonText::root))
        return badField("[", file);
    return json;
}

void setEvent(JsonText& json, Node event, const EventRecord& record) {
    json.setString(json.member(event, "name"), record.name);
    json.setInteger(json.member(event, "x"), record.pos.x);
    json.setInteger(json.member(event, "y"), record.pos.y);
}

Result<void> writeJsonEvents(JsonText& json, Node array, const QMap<int, EventRecord>& events) {
    const QMap<int, Node> stored = entriesById(json, array);
    QMap<int, QByteArray> replaced;
    for (const int id : stored.keys()) {
        if (events.contains(id))
            setEvent(json, stored[id], events[id]);
        else
            replaced[id] = "null";
    }
    for (const int id : events.keys()) {
        if (stored.contains(id))
            continue;
        const QByteArray original = stored.contains(events[id].copyOf)
                                        ? json.source(stored[events[id].copyOf]).toByteArray()
                                        : events[id].source;
        TW_ASSIGN(JsonText event,
                  JsonText::parse(original.isEmpty() ? QByteArray(newJsonEvent) : original, {}));
        event.setInteger(event.member(JsonText::root, "id"), id);
        setEvent(event, JsonText::root, events[id]);
        replaced[id] = event.edited();
    }
    putEntries(json, array, replaced);
    return {};
}

void moveJsonPlace(JsonText& json, int mapId, Node x, Node y, const PlaceMover& move) {
    if (!json.integer(x) || !json.integer(y))
        return;
    const CellPos moved = move(mapId, {*json.integer(x), *json.integer(y)});
    json.setInteger(x, moved.x);
    json.setInteger(y, moved.y);
}

void moveJsonPlacesOf(JsonText& json, Node object, const PlaceMover& move) {
    if (const int mapId = integerAt(json, object, "startMapId"); mapId > 0)
        moveJsonPlace(json, mapId, json.member(object, "startX"), json.member(object, "startY"),
                      move);
    const auto place = placeParametersOf(Maker::Mv, integerAt(json, object, "code"));
    if (!place)
        return;
    const std::vector<Node> parameters = json.elements(json.member(object, "parameters"));
    if (std::ssize(parameters) <= place->x + 1 || json.integer(parameters[place->mode]) != 0)
        return;
    if (const int mapId = place->map ? json.integer(parameters[*place->map]).value_or(0) : 0;
        mapId > 0 || !place->map)
        moveJsonPlace(json, mapId, parameters[place->x], parameters[place->x + 1], move);
}

void setIndexEntry(JsonText& json, Node entry, const IndexRecord& record) {
    json.setString(json.member(entry, "name"), record.name);
    json.setInteger(json.member(entry, "order"), record.order);
    json.setInteger(json.member(entry, "parentId"), record.parentId);
}

class JsonCodec : public Codec {
public:
    Result<MapRecord> readMap(const DataFile& file) const override {
        TW_ASSIGN(const JsonText json, JsonText::parse(file.bytes, file.path));
        for (const char* key : {"width", "height"}) {
            if (!json.integer(json.member(JsonText::root, key)))
                return badField(key, file);
        }
        MapRecord map;
        map.size = {integerAt(json, JsonText::root, "width"),
                    integerAt(json, JsonText::root, "height")};
        map.planes = jsonPlanes;
        map.tilesetId = integerAt(json, JsonText::root, "tilesetId");
        map.scrollType = integerAt(json, JsonText::root, "scrollType");
        map.values = integersOf(json, json.member(JsonText::root, "data"));
        TW_TRY(checkValueCount(map, std::ssize(map.values), file));
        map.values.resize(map.size.area() * map.planes);
        const QMap<int, Node> events = entriesById(json, json.member(JsonText::root, "events"));
        for (const int id : events.keys()) {
            map.events[id] = {json.string(json.member(events[id], "name")),
                              {integerAt(json, events[id], "x"), integerAt(json, events[id], "y")}};
        }
        return map;
    }

    Result<QByteArray> writeMap(const DataFile& file, const MapRecord& map) const override {
        TW_ASSIGN(
            JsonText json,
            JsonText::parse(file.bytes.isEmpty() ? QByteArray(newJsonMap) : file.bytes, file.path));
        const auto field = [&](const char* key) { return json.member(JsonText::root, key); };
        const CellSize before{integerAt(json, JsonText::root, "width"),
                              integerAt(json, JsonText::root, "height")};
        json.setInteger(field("width"), map.size.width);
        json.setInteger(field("height"), map.size.height);
        json.setInteger(field("tilesetId"), map.tilesetId);
        json.setInteger(field("scrollType"), map.scrollType);
        if (before == map.size) {
            const std::vector<Node> stored = json.elements(field("data"));
            for (std::size_t index = 0; index < map.values.size(); ++index)
                json.setInteger(stored[index], map.values[index]);
        } else {
            json.replaceElements(field("data"), spelled(map.values));
        }
        if (json.isArray(field("events")))
            TW_TRY(writeJsonEvents(json, field("events"), map.events));
        else if (!map.events.isEmpty())
            return badField("events", file);
        return json.edited();
    }

    Result<QMap<int, QByteArray>> eventSources(const DataFile& file) const override {
        TW_ASSIGN(const JsonText json, JsonText::parse(file.bytes, file.path));
        QMap<int, QByteArray> sources;
        const QMap<int, Node> events = entriesById(json, json.member(JsonText::root, "events"));
        for (const int id : events.keys())
            sources[id] = json.source(events[id]).toByteArray();
        return sources;
    }

    QJsonObject readEvent(const QByteArray& source) const override {
        return QJsonDocument::fromJson(source).object();
    }

    Result<QByteArray> withPlacesMoved(const DataFile& file,
                                       const PlaceMover& move) const override {
        TW_ASSIGN(JsonText json, JsonText::parse(file.bytes, file.path));
        for (Node node = JsonText::root; node < json.nodeCount(); ++node) {
            if (json.isObject(node))
                moveJsonPlacesOf(json, node, move);
        }
        return json.edited();
    }

    Result<QMap<int, TilesetRecord>> readTilesets(const DataFile& file) const override {
        TW_ASSIGN(const JsonText json, openList(file));
        QMap<int, TilesetRecord> tilesets;
        const QMap<int, Node> entries = entriesById(json, JsonText::root);
        for (const int id : entries.keys()) {
            TilesetRecord& tileset = tilesets[id];
            tileset.id = id;
            tileset.name = json.string(json.member(entries[id], "name"));
            tileset.mode = json.integer(json.member(entries[id], "mode")).value_or(1);
            tileset.flags = integersOf(json, json.member(entries[id], "flags"));
            for (const Node name : json.elements(json.member(entries[id], "tilesetNames")))
                tileset.images.append(json.string(name));
            tileset.images.resize(9);
        }
        return tilesets;
    }

    Result<QByteArray> withTileset(const DataFile& file, int id,
                                   const TilesetRecord& tileset) const override {
        TW_ASSIGN(JsonText list, openList(file));
        const QByteArray present =
            list.source(entriesById(list, JsonText::root).value(id, JsonText::none)).toByteArray();
        TW_ASSIGN(JsonText entry,
                  JsonText::parse(present.isEmpty() ? QByteArray(newJsonTileset) : present, {}));
        const auto field = [&](const char* key) { return entry.member(JsonText::root, key); };
        if (!entry.isArray(field("flags")) || !entry.isArray(field("tilesetNames")))
            return badField("flags", file);
        entry.setInteger(field("id"), id);
        entry.setInteger(field("mode"), tileset.mode);
        entry.setString(field("name"), tileset.name);
        entry.replaceElements(field("flags"), spelled(tileset.flags));
        QByteArrayList names;
        for (const QString& name : tileset.images)
            names.append(JsonText::quoted(name));
        entry.replaceElements(field("tilesetNames"), names);
        putEntries(list, JsonText::root, {{id, entry.edited()}});
        return list.edited();
    }

    Result<QByteArray> withPassages(const DataFile& file,
                                    const TilesetRecord& tileset) const override {
        TW_ASSIGN(JsonText list, openList(file));
        const Node flags = list.member(
            entriesById(list, JsonText::root).value(tileset.id, JsonText::none), "flags");
        if (!list.isArray(flags))
            return badField("flags", file);
        const std::vector<Node> stored = list.elements(flags);
        for (int id = 0; id < std::ssize(stored); ++id)
            list.setInteger(stored[id], tileset.flagsOf(id));
        list.append(flags, spelled(tileset.flags).mid(std::ssize(stored)));
        return list.edited();
    }

    Result<QMap<int, IndexRecord>> readIndex(const DataFile& file) const override {
        TW_ASSIGN(const JsonText json, openList(file));
        QMap<int, IndexRecord> index;
        const QMap<int, Node> entries = entriesById(json, JsonText::root);
        for (const int id : entries.keys()) {
            const Node entry = entries[id];
            index[id] = {json.string(json.member(entry, "name")),
                         integerAt(json, entry, "parentId"), integerAt(json, entry, "order"),
                         json.source(json.member(entry, "expanded")).startsWith("true")};
        }
        return index;
    }

    Result<QByteArray> withIndex(const DataFile& file,
                                 const QMap<int, IndexRecord>& index) const override {
        TW_ASSIGN(JsonText list, openList(file));
        const QMap<int, Node> stored = entriesById(list, JsonText::root);
        QMap<int, QByteArray> replaced;
        for (const int id : stored.keys()) {
            if (index.contains(id))
                setIndexEntry(list, stored[id], index[id]);
            else
                replaced[id] = "null";
        }
        for (const int id : index.keys()) {
            if (stored.contains(id))
                continue;
            TW_ASSIGN(JsonText entry, JsonText::parse(newJsonIndexEntry, {}));
            entry.setInteger(entry.member(JsonText::root, "id"), id);
            setIndexEntry(entry, JsonText::root, index[id]);
            replaced[id] = entry.edited();
        }
        putEntries(list, JsonText::root, replaced);
        return list.edited();
    }
};

} // namespace

std::unique_ptr<Codec> jsonCodec() {
    return std::make_unique<JsonCodec>();
}

} // namespace tilewright::rpgmaker
