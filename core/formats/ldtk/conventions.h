#pragma once

#include "core/model/conventions.h"

namespace tilewright::ldtk {

/// Null unless the map was first read from an LDtk project.
const Conventions* conventionsFor(const Map& map);

} // namespace tilewright::ldtk
