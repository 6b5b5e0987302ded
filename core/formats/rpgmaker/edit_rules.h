#pragma once

#include "core/model/map.h"

namespace tilewright::rpgmaker {

/// For a map that is kept in a maker's file: refuses an edit that the file could not hold, and
/// puts new and moved events on cells of their own.
[[nodiscard]] Result<void> admitEdit(const Map& before, Map& edited);

} // namespace tilewright::rpgmaker
