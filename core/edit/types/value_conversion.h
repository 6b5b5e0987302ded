#pragma once

#include "core/model/tileset.h"

namespace tilewright {

/// Whether a value has the kind that a field with this default asks for.
bool hasKindOf(const Value& value, const Value& model);

/// The same in the kind of `model`, or nothing if any of it would be lost: 3 for "3", but not for
/// 2.5. A single value becomes a list of one.
std::optional<Value> convertedValue(const Tileset& tileset, const Value& value, const Value& model);

/// What a new value of an enumeration or class starts as.
Value blankOfType(const Tileset& tileset, const QString& typeName);

} // namespace tilewright
