#pragma once

#include "core/formats/rpgmaker/data/maker.h"
#include "core/io/marshal/document.h"

#include <QJsonValue>

#include <optional>

namespace tilewright::rpgmaker {

/// RGSS's `Table`: up to three dimensions of 16-bit values.
struct RubyTable {
    int dimensions = 1;
    int width = 0;
    int height = 1;
    int depth = 1;
    std::vector<std::int32_t> values;

    /// Nothing unless `value` is a whole table.
    static std::optional<RubyTable> from(const marshal::Value* value);
    marshal::Value* addTo(marshal::Document& document) const;
};

/// Objects have their fields without the "@". What is very deep or large is cut short.
QJsonValue jsonOfRuby(const marshal::Value& value);

// What the maker's editor gives a new one of each. Tables, and the map's events, are left nil.
marshal::Value* newRubyMap(marshal::Document& document, Maker maker);
marshal::Value* newRubyEvent(marshal::Document& document, Maker maker);
marshal::Value* newRubyTileset(marshal::Document& document, Maker maker);
marshal::Value* newRubyIndexEntry(marshal::Document& document, Maker maker);

} // namespace tilewright::rpgmaker
