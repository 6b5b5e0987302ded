#include "core/formats/rpgmaker/data/ruby_values.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

namespace tilewright::rpgmaker {
namespace {

constexpr qsizetype tableHeaderBytes = 20;

// Ruby objects are written below as JSON, with their class under "class".

constexpr const char* xpMap = R"({"class": "RPG::Map", "tileset_id": 1, "width": 0, "height": 0,
    "data": null, "events": null, "autoplay_bgm": false, "autoplay_bgs": false,
    "bgm": {"class": "RPG::AudioFile", "name": "", "volume": 100, "pitch": 100},
    "bgs": {"class": "RPG::AudioFile", "name": "", "volume": 80, "pitch": 100},
    "encounter_list": [], "encounter_step": 30})";

constexpr const char* aceMap = R"({"class": "RPG::Map", "tileset_id": 1, "width": 0, "height": 0,
    "data": null, "events": null, "autoplay_bgm": false, "autoplay_bgs": false,
    "bgm": {"class": "RPG::BGM", "name": "", "volume": 100, "pitch": 100},
    "bgs": {"class": "RPG::BGS", "name": "", "volume": 80, "pitch": 100},
    "encounter_list": [], "encounter_step": 30, "display_name": "", "note": "", "scroll_type": 0,
    "disable_dashing": false, "specify_battleback": false, "battleback1_name": "",
    "battleback2_name": "", "parallax_name": "", "parallax_loop_x": false,
    "parallax_loop_y": false, "parallax_sx": 0, "parallax_sy": 0, "parallax_show": false})";

constexpr const char* xpEvent = R"({"class": "RPG::Event", "id": 0, "name": "", "x": 0, "y": 0,
    "pages": [{"class": "RPG::Event::Page",
      "condition": {"class": "RPG::Event::Page::Condition", "switch1_valid": false,
        "switch2_valid": false, "variable_valid": false, "self_switch_valid": false,
        "switch1_id": 1, "switch2_id": 1, "variable_id": 1, "variable_value": 0,
        "self_switch_ch": "A"},
      "graphic": {"class": "RPG::Event::Page::Graphic", "tile_id": 0, "character_name": "",
        "character_hue": 0, "direction": 2, "pattern": 0, "opacity": 255, "blend_type": 0},
      "move_route": {"class": "RPG::MoveRoute", "repeat": true, "skippable": false,
        "list": [{"class": "RPG::MoveCommand", "code": 0, "parameters": []}]},
      "move_type": 0, "move_speed": 3, "move_frequency": 3, "walk_anime": true,
      "step_anime": false, "direction_fix": false, "through": false, "always_on_top": false,
      "trigger": 0,
      "list": [{"class": "RPG::EventCommand", "code": 0, "indent": 0, "parameters": []}]}]})";

constexpr const char* aceEvent = R"({"class": "RPG::Event", "id": 0, "name": "", "x": 0, "y": 0,
    "pages": [{"class": "RPG::Event::Page",
      "condition": {"class": "RPG::Event::Page::Condition", "switch1_valid": false,
        "switch2_valid": false, "variable_valid": false, "self_switch_valid": false,
        "item_valid": false, "actor_valid": false, "switch1_id": 1, "switch2_id": 1,
        "variable_id": 1, "variable_value": 0, "self_switch_ch": "A", "item_id": 1, "actor_id": 1},
      "graphic": {"class": "RPG::Event::Page::Graphic", "tile_id": 0, "character_name": "",
        "character_index": 0, "direction": 2, "pattern": 0},
      "move_route": {"class": "RPG::MoveRoute", "repeat": true, "skippable": false, "wait": false,
        "list": [{"class": "RPG::MoveCommand", "code": 0, "parameters": []}]},
      "move_type": 0, "move_speed": 3, "move_frequency": 3, "walk_anime": true,
      "step_anime": false, "direction_fix": false, "through": false, "priority_type": 0,
      "trigger": 0,
      "list": [{"class": "RPG::EventCommand", "code": 0, "indent": 0, "parameters": []}]}]})";

constexpr const char* xpTileset = R"({"class": "RPG::Tileset", "id": 0, "name": "",
    "tileset_name": "", "autotile_names": [], "passages": null, "priorities": null,
    "terrain_tags": null, "panorama_name": "", "panorama_hue": 0, "fog_name": "", "fog_hue": 0,
    "fog_opacity": 64, "fog_blend_type": 0, "fog_zoom": 200, "fog_sx": 0, "fog_sy": 0,
    "battleback_name": ""})";

constexpr const char* aceTileset = R"({"class": "RPG::Tileset", "id": 0, "name": "", "mode": 1,
    "tileset_names": [], "flags": null, "note": ""})";

constexpr const char* rubyIndexEntry = R"({"class": "RPG::MapInfo", "name": "", "parent_id": 0,
    "order": 0, "expanded": false, "scroll_x": 0, "scroll_y": 0})";

marshal::Value* rubyValueOf(marshal::Document& document, const QJsonValue& json, Maker maker) {
    using marshal::Tag;
    if (json.isString())
        return document.string(json.toString(), maker == Maker::VxAce);
    if (json.isDouble())
        return document.integer(json.toInt());
    marshal::Value* value = document.add({});
    if (json.isBool()) {
        value->tag = json.toBool() ? Tag::True : Tag::False;
    } else if (json.isArray()) {
        value->tag = Tag::Array;
        for (const auto& item : json.toArray())
            value->items.push_back(rubyValueOf(document, item, maker));
    } else if (json.isObject()) {
        QJsonObject fields = json.toObject();
        value->tag = Tag::Object;
        value->className = document.symbol(fields.take(u"class").toString().toUtf8());
        for (const QString& name : fields.keys()) {
            value->items.push_back(document.symbol('@' + name.toUtf8()));
            value->items.push_back(rubyValueOf(document, fields.value(name), maker));
        }
    }
    return value;
}

marshal::Value* rubyObjectOf(marshal::Document& document, const char* json, Maker maker) {
    return rubyValueOf(document, QJsonDocument::fromJson(json).object(), maker);
}

/// Links may lead in circles, or repeat one value any number of times.
QJsonValue jsonWithin(const marshal::Value& value, int depth, int& budget) {
    using marshal::Tag;
    if (depth == 0 || --budget < 0)
        return {};
    if (value.tag == Tag::Integer)
        return value.number;
    if (value.tag == Tag::String)
        return QString::fromUtf8(value.bytes.left(1024));
    if (value.tag == Tag::Array) {
        QJsonArray items;
        for (std::size_t index = 0; index < value.items.size() && budget > 0; ++index)
            items.append(jsonWithin(*value.items[index], depth - 1, budget));
        return items;
    }
    if (value.tag != Tag::Object)
        return {};
    QJsonObject fields;
    for (std::size_t key = 0; key + 1 < value.items.size() && budget > 0; key += 2)
        fields[QString::fromUtf8(value.items[key]->bytes.mid(1, 64))] =
            jsonWithin(*value.items[key + 1], depth - 1, budget);
    return fields;
}

} // namespace

QJsonValue jsonOfRuby(const marshal::Value& value) {
    int budget = 20'000;
    return jsonWithin(value, 10, budget);
}

std::optional<RubyTable> RubyTable::from(const marshal::Value* value) {
    if (!value || !value->isA("Table") || value->bytes.size() < tableHeaderBytes)
        return std::nullopt;
    std::array<qint32, 5> header{};
    qFromLittleEndian<qint32>(value->bytes.constData(), header.size(), header.data());
    const auto [dimensions, width, height, depth, count] = header;
    if (std::min({width, height, depth}) < 0 || 1.0 * width * height * depth != count ||
        value->bytes.size() != tableHeaderBytes + 2 * qint64{count})
        return std::nullopt;
    std::vector<qint16> stored(count);
    if (count > 0)
        qFromLittleEndian<qint16>(value->bytes.constData() + tableHeaderBytes, count,
                                  stored.data());
    return RubyTable{dimensions, width, height, depth, {stored.begin(), stored.end()}};
}

marshal::Value* RubyTable::addTo(marshal::Document& document) const {
    const std::array header{dimensions, width, height, depth, static_cast<int>(values.size())};
    const std::vector<qint16> stored(values.begin(), values.end());
    QByteArray bytes(tableHeaderBytes + 2 * std::ssize(stored), Qt::Uninitialized);
    qToLittleEndian<qint32>(header.data(), header.size(), bytes.data());
    qToLittleEndian<qint16>(stored.data(), std::ssize(stored), bytes.data() + tableHeaderBytes);
    return document.add(
        {.tag = marshal::Tag::UserBytes, .bytes = bytes, .className = document.symbol("Table")});
}

marshal::Value* newRubyMap(marshal::Document& document, Maker maker) {
    return rubyObjectOf(document, maker == Maker::Xp ? xpMap : aceMap, maker);
}

marshal::Value* newRubyEvent(marshal::Document& document, Maker maker) {
    return rubyObjectOf(document, maker == Maker::Xp ? xpEvent : aceEvent, maker);
}

marshal::Value* newRubyTileset(marshal::Document& document, Maker maker) {
    return rubyObjectOf(document, maker == Maker::Xp ? xpTileset : aceTileset, maker);
}

marshal::Value* newRubyIndexEntry(marshal::Document& document, Maker maker) {
    return rubyObjectOf(document, rubyIndexEntry, maker);
}

} // namespace tilewright::rpgmaker
