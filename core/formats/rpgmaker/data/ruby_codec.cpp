#include "core/formats/rpgmaker/data/ruby_codec.h"

#include "core/base/tr.h"
#include "core/formats/rpgmaker/data/ruby_values.h"

#include <QSet>

namespace tilewright::rpgmaker {
namespace {

using marshal::Tag;
using marshal::Value;

std::optional<int> integerOf(const Value* value) {
    if (!value || value->tag != Tag::Integer || std::abs(value->number) >= 1 << 30)
        return std::nullopt;
    return static_cast<int>(value->number);
}

QString textOf(const Value* value) {
    return value && value->tag == Tag::String ? QString::fromUtf8(value->bytes) : QString();
}

/// The objects that a hash holds under positive ids. Whatever else it holds is left alone.
QMap<int, Value*> objectsById(const Value* hash) {
    QMap<int, Value*> objects;
    for (std::size_t key = 0; hash && hash->isHash() && key + 1 < hash->items.size(); key += 2) {
        const int id = integerOf(hash->items[key]).value_or(0);
        if (id > 0 && hash->items[key + 1]->tag == Tag::Object)
            objects[id] = hash->items[key + 1];
    }
    return objects;
}

void appendPair(Value& hash, Value* key, Value* value) {
    // A default value stays last.
    const auto pair = hash.items.insert(hash.items.end() - std::ssize(hash.items) % 2, value);
    hash.items.insert(pair, key);
}

void removePair(Value& hash, int id) {
    for (auto key = hash.items.begin(); hash.items.end() - key >= 2;)
        key = integerOf(*key) == id ? hash.items.erase(key, key + 2) : key + 2;
}

EventRecord rubyEventRecord(const Value& event) {
    return {textOf(event.field("@name")),
            {integerOf(event.field("@x")).value_or(0), integerOf(event.field("@y")).value_or(0)}};
}

class RubyCodec : public Codec {
public:
    explicit RubyCodec(Maker maker) : m_maker(maker) {}

    Result<MapRecord> readMap(const DataFile& file) const override {
        TW_ASSIGN(const auto document, marshal::Document::read(file.bytes, file.path));
        const Value& root = *document.root();
        if (!root.isA("RPG::Map"))
            return fail(ErrorCode::Unsupported,
                        Tr::tr("This file holds no map. Open one named like Map001.%1.")
                            .arg(factsOf(m_maker).extension),
                        file.path);
        MapRecord map;
        map.size = {integerOf(root.field("@width")).value_or(0),
                    integerOf(root.field("@height")).value_or(0)};
        std::optional<RubyTable> table = RubyTable::from(root.field("@data"));
        if (!table)
            return badField("@data", file);
        map.planes = std::max(table->depth, factsOf(m_maker).planes);
        TW_TRY(checkValueCount(map, std::ssize(table->values), file));
        if (map.size != CellSize{table->width, table->height})
            return badField("@data", file);
        map.values = std::move(table->values);
        map.tilesetId = integerOf(root.field("@tileset_id")).value_or(0);
        map.scrollType = integerOf(root.field("@scroll_type")).value_or(0);
        const QMap<int, Value*> events = objectsById(root.field("@events"));
        for (const int id : events.keys())
            map.events[id] = rubyEventRecord(*events[id]);
        return map;
    }

    Result<QByteArray> writeMap(const DataFile& file, const MapRecord& map) const override {
        TW_ASSIGN(auto document, open(file, Tag::Object));
        if (file.bytes.isEmpty()) {
            document.setRoot(newRubyMap(document, m_maker));
            document.root()->setField("@events", document.add({.tag = Tag::Hash}));
        }
        Value& root = *document.root();
        setInteger(document, root, "@width", map.size.width);
        setInteger(document, root, "@height", map.size.height);
        setInteger(document, root, "@tileset_id", map.tilesetId);
        setInteger(document, root, "@scroll_type", map.scrollType);
        const RubyTable table{3, map.size.width, map.size.height, map.planes, map.values};
        if (Value* stored = root.field("@data"); stored && stored->isA("Table"))
            stored->bytes = table.addTo(document)->bytes;
        else
            root.setField("@data", table.addTo(document));
        if (Value* events = root.field("@events"); events && events->isHash())
            TW_TRY(writeEvents(document, *events, map.events));
        else if (!map.events.isEmpty())
            return badField("@events", file);
        return document.write();
    }

    Result<QMap<int, QByteArray>> eventSources(const DataFile& file) const override {
        TW_ASSIGN(auto document, marshal::Document::read(file.bytes, file.path));
        QMap<int, QByteArray> sources;
        const QMap<int, Value*> events = objectsById(document.root()->field("@events"));
        // Links let a small file repeat one large value in any number of events.
        qint64 room = 16 * file.bytes.size();
        for (auto event = events.begin(); event != events.end() && room > 0; ++event) {
            document.setRoot(*event);
            sources[event.key()] = document.write().value_or(QByteArray());
            room -= sources[event.key()].size();
        }
        return sources;
    }

    QJsonObject readEvent(const QByteArray& source) const override {
        const auto document = marshal::Document::read(source, {});
        return document ? jsonOfRuby(*document->root()).toObject() : QJsonObject();
    }

    Result<QByteArray> withPlacesMoved(const DataFile& file,
                                       const PlaceMover& move) const override {
        TW_ASSIGN(auto document, marshal::Document::read(file.bytes, file.path));
        // Two commands may share their parameters.
        QSet<const Value*> moved;
        const std::size_t count = document.values().size();
        for (std::size_t index = 0; index < count; ++index) {
            Value& value = document.values()[index];
            moveStart(document, value, move);
            if (Value* parameters = value.field("@parameters");
                parameters && value.isA("RPG::EventCommand") && !moved.contains(parameters)) {
                moved.insert(parameters);
                moveParameters(document, integerOf(value.field("@code")).value_or(0),
                               parameters->items, move);
            }
        }
        return document.write();
    }

    Result<QMap<int, TilesetRecord>> readTilesets(const DataFile& file) const override {
        TW_ASSIGN(const auto document, open(file, Tag::Array));
        QMap<int, TilesetRecord> tilesets;
        const std::vector<Value*>& items = document.root()->items;
        // Links let a small file repeat one large entry any number of times.
        qint64 flagCount = 0;
        for (int id = 1; id < std::ssize(items); ++id) {
            if (items[id]->tag != Tag::Object)
                continue;
            tilesets[id] = tilesetRecord(*items[id]);
            tilesets[id].id = id;
            if (flagCount += std::ssize(tilesets[id].flags) + std::ssize(tilesets[id].priorities);
                flagCount > maxDataFileBytes)
                return badField("RPG::Tileset", file);
        }
        return tilesets;
    }

    Result<QByteArray> withTileset(const DataFile& file, int id,
                                   const TilesetRecord& tileset) const override {
        TW_ASSIGN(auto document, open(file, Tag::Array));
        std::vector<Value*>& items = document.root()->items;
        while (std::ssize(items) <= id)
            items.push_back(document.add({}));
        if (items[id]->tag != Tag::Object)
            items[id] = newRubyTileset(document, m_maker);
        Value& entry = *items[id];
        setInteger(document, entry, "@id", id);
        setText(document, entry, "@name", tileset.name);
        Value* names = document.add({.tag = Tag::Array});
        for (const QString& name : tileset.images)
            names->items.push_back(document.string(name, m_maker == Maker::VxAce));
        RubyTable table{1, static_cast<int>(tileset.flags.size()), 1, 1, tileset.flags};
        if (m_maker == Maker::VxAce) {
            setInteger(document, entry, "@mode", tileset.mode);
            entry.setField("@tileset_names", names);
            entry.setField("@flags", table.addTo(document));
            return document.write();
        }
        entry.setField("@tileset_name", names->items.back());
        names->items.pop_back();
        entry.setField("@autotile_names", names);
        entry.setField("@passages", table.addTo(document));
        std::ranges::fill(table.values, 0);
        entry.setField("@terrain_tags", table.addTo(document));
        // The empty tile lies above everything, so that it never decides whether one can pass.
        table.values.front() = 5;
        entry.setField("@priorities", table.addTo(document));
        return document.write();
    }

    Result<QByteArray> withPassages(const DataFile& file,
                                    const TilesetRecord& tileset) const override {
        TW_ASSIGN(auto document, open(file, Tag::Array));
        const std::vector<Value*>& items = document.root()->items;
        if (tileset.id >= std::ssize(items))
            return badField("RPG::Tileset", file);
        Value& entry = *items[tileset.id];
        const auto store = [&](QByteArrayView field, const std::vector<int>& values) {
            if (RubyTable::from(entry.field(field)).value_or(RubyTable()).values != values)
                entry.setField(
                    field,
                    RubyTable{1, static_cast<int>(values.size()), 1, 1, values}.addTo(document));
        };
        store(m_maker == Maker::Xp ? "@passages" : "@flags", tileset.flags);
        store("@priorities", tileset.priorities);
        return document.write();
    }

    Result<QMap<int, IndexRecord>> readIndex(const DataFile& file) const override {
        TW_ASSIGN(const auto document, open(file, Tag::Hash));
        QMap<int, IndexRecord> index;
        const QMap<int, Value*> entries = objectsById(document.root());
        for (const int id : entries.keys()) {
            const Value& entry = *entries[id];
            const Value* expanded = entry.field("@expanded");
            index[id] = {textOf(entry.field("@name")),
                         integerOf(entry.field("@parent_id")).value_or(0),
                         integerOf(entry.field("@order")).value_or(0),
                         expanded && expanded->tag == Tag::True};
        }
        return index;
    }

    Result<QByteArray> withIndex(const DataFile& file,
                                 const QMap<int, IndexRecord>& index) const override {
        TW_ASSIGN(auto document, open(file, Tag::Hash));
        const QMap<int, Value*> stored = objectsById(document.root());
        for (const int id : stored.keys()) {
            if (!index.contains(id))
                removePair(*document.root(), id);
        }
        for (const int id : index.keys()) {
            Value* entry = stored.value(id);
            if (!entry) {
                entry = newRubyIndexEntry(document, m_maker);
                appendPair(*document.root(), document.integer(id), entry);
            }
            setText(document, *entry, "@name", index[id].name);
            setInteger(document, *entry, "@parent_id", index[id].parentId);
            setInteger(document, *entry, "@order", index[id].order);
        }
        return document.write();
    }

private:
    static Result<marshal::Document> open(const DataFile& file, Tag rootTag) {
        marshal::Document document;
        document.setRoot(document.add({.tag = rootTag}));
        if (!file.bytes.isEmpty()) {
            TW_ASSIGN(document, marshal::Document::read(file.bytes, file.path));
        }
        const Value& root = *document.root();
        if (rootTag == Tag::Hash ? !root.isHash() : root.tag != rootTag)
            return badField(rootTag == Tag::Hash ? "RPG::MapInfo" : "RPG::Tileset", file);
        return document;
    }

    static void setInteger(marshal::Document& document, Value& object, QByteArrayView field,
                           int number) {
        if (integerOf(object.field(field)).value_or(0) != number)
            object.setField(field, document.integer(number));
    }

    /// The new string takes the form of the old one, which other objects may share.
    static void setText(marshal::Document& document, Value& object, QByteArrayView field,
                        const QString& text) {
        if (const Value* old = object.field(field); old && textOf(old) != text)
            object.setField(field, document.string(text, old->hasAttributes));
    }

    static void moveStart(marshal::Document& document, Value& owner, const PlaceMover& move) {
        const int mapId = integerOf(owner.field("@start_map_id")).value_or(0);
        if (mapId <= 0)
            return;
        const CellPos moved = move(mapId, {integerOf(owner.field("@start_x")).value_or(0),
                                           integerOf(owner.field("@start_y")).value_or(0)});
        setInteger(document, owner, "@start_x", moved.x);
        setInteger(document, owner, "@start_y", moved.y);
    }

    void moveParameters(marshal::Document& document, int code, std::vector<Value*>& parameters,
                        const PlaceMover& move) const {
        const std::optional<PlaceParameters> place = placeParametersOf(m_maker, code);
        if (!place || std::ssize(parameters) <= place->x + 1 ||
            integerOf(parameters[place->mode]) != 0)
            return;
        const int mapId = place->map ? integerOf(parameters[*place->map]).value_or(0) : 0;
        const std::optional<int> x = integerOf(parameters[place->x]);
        const std::optional<int> y = integerOf(parameters[place->x + 1]);
        if (!x || !y || (place->map && mapId <= 0))
            return;
        const CellPos moved = move(mapId, {*x, *y});
        parameters[place->x] = document.integer(moved.x);
        parameters[place->x + 1] = document.integer(moved.y);
    }

    Result<Value*> newEvent(marshal::Document& document, const Value* original,
                            const QByteArray& source) const {
        if (original)
            return document.copyOf(*original);
        return source.isEmpty() ? newRubyEvent(document, m_maker) : document.adopt(source);
    }

    Result<void> writeEvents(marshal::Document& document, Value& hash,
                             const QMap<int, EventRecord>& events) const {
        const QMap<int, Value*> stored = objectsById(&hash);
        for (const int id : stored.keys()) {
            if (!events.contains(id))
                removePair(hash, id);
        }
        for (const int id : events.keys()) {
            const EventRecord record = events[id];
            Value* event = stored.value(id);
            if (!event) {
                TW_ASSIGN(event, newEvent(document, stored.value(record.copyOf), record.source));
                setInteger(document, *event, "@id", id);
                appendPair(hash, document.integer(id), event);
            }
            setText(document, *event, "@name", record.name);
            setInteger(document, *event, "@x", record.pos.x);
            setInteger(document, *event, "@y", record.pos.y);
        }
        return {};
    }

    TilesetRecord tilesetRecord(const Value& entry) const {
        const bool isXp = m_maker == Maker::Xp;
        TilesetRecord tileset;
        tileset.name = textOf(entry.field("@name"));
        tileset.mode = integerOf(entry.field("@mode")).value_or(1);
        const Value* names = entry.field(isXp ? "@autotile_names" : "@tileset_names");
        for (std::size_t slot = 0; slot < (isXp ? 7 : 9); ++slot)
            tileset.images +=
                textOf(names && slot < names->items.size() ? names->items[slot] : nullptr);
        if (isXp)
            tileset.images += textOf(entry.field("@tileset_name"));
        if (const auto table = RubyTable::from(entry.field(isXp ? "@passages" : "@flags")))
            tileset.flags = table->values;
        if (const auto table = RubyTable::from(entry.field("@priorities")))
            tileset.priorities = table->values;
        return tileset;
    }

    Maker m_maker;
};

} // namespace

std::unique_ptr<Codec> rubyCodec(Maker maker) {
    return std::make_unique<RubyCodec>(maker);
}

} // namespace tilewright::rpgmaker
