#pragma once

#include "core/model/properties.h"

namespace tilewright {

// Values as plain JSON, which does not tell their types. Files are named relative to `owner`.

/// A colour is "#aarrggbb" or empty, an object its id, and a class an object of its members.
QJsonValue plainJsonOf(const Value& value, const QString& owner);
QJsonObject plainJsonOf(const Properties& properties, const QString& owner);
/// Tells each kind by the JSON's own: text, whole or decimal number, yes or no, class, list, null.
Value valueOfPlainJson(const QJsonValue& json);
/// JSON that cannot be of that kind is taken for what it is, and empty text for a blank value.
Value valueOfPlainJson(const QJsonValue& json, ValueKind kind, const QString& owner);

/// A point or a tile as a class of numbers, for formats that lack them. Others stay as they are.
Value asClassIfPointOrTile(const Value& value);

} // namespace tilewright
