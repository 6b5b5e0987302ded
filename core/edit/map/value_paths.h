#pragma once

#include "core/model/properties.h"

namespace tilewright {

/// A property's name, then the name of a member or the index of an item for each level down.
using ValuePath = QList<std::variant<QString, qsizetype>>;

/// Null when there is no such value.
const Value* valueAt(const Properties& properties, const ValuePath& path);
Value* editValueAt(Properties& properties, const ValuePath& path);
/// The members of the class at `path`, or with an empty path `properties` itself. Null if no class.
Properties* editMembersAt(Properties& properties, const ValuePath& path);
void removeValueAt(Properties& properties, const ValuePath& path);

/// Makes the value at `path` the owner's own, if so far only `effective` has it. A list is taken
/// over whole, and of a class only what the path needs. Null when neither has such a value.
Value* takeOverValueAt(Properties& own, const Properties& effective, const ValuePath& path);
void setValueAt(Properties& own, const Properties& effective, const ValuePath& path,
                const Value& value);

} // namespace tilewright
