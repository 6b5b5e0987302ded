#pragma once

#include "core/model/map.h"

namespace tilewright {

/// The map as it looks with only `solo` shown and everything but `bright` dimmed. Either may be a
/// group, or `noLayer` to leave that effect out.
Map withEmphasis(Map map, LayerId solo, LayerId bright);

} // namespace tilewright
