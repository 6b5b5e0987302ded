#pragma once

#include "core/model/map.h"

namespace tilewright {

/// A village or a realm, drawn with the built-in art on a grid of this kind.
Map sampleOnGrid(GridKind kind);

} // namespace tilewright
