#pragma once

#include "core/model/tileset.h"

#include <QMenu>

#include <functional>

namespace tilewright {

/// "Whole number", the name of its type, or with `item` "List of Door".
QString kindTitle(const Value& value, const std::optional<Value>& item = std::nullopt);

/// An entry for each kind of value and each of the tileset's types, which gives a blank one.
void addKindsTo(QMenu& menu, const Tileset& tileset,
                const std::function<void(const Value& blank)>& chosen);

} // namespace tilewright
