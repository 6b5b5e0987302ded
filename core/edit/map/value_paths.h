#pragma once

#include "core/model/properties.h"

namespace tilewright {

/// A property's name, then the name of a member or the index of an item for each level down.
using ValuePath = QList<std::variant<QString, qsizetype>>;

/// Null when there is no such value.
Value* editValueAt(Properties& properties, const ValuePath& path);
/// The members of the class at `path`, or with an empty path `properties` itself. Null if no class.
Properties* editMembersAt(Properties& properties, const ValuePath& path);
void removeValueAt(Properties& properties, const ValuePath& path);

} // namespace tilewright
