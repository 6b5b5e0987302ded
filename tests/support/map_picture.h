#pragma once

#include "core/render/region_renderer.h"

namespace tilewright {

/// The whole of a small map, from images read afresh.
inline QImage renderMap(const Map& map, qint64 milliseconds = 0) {
    return renderRegion(map, *TileAtlas::build(map), QRect({}, map.pixelSize()), milliseconds);
}

} // namespace tilewright
