#pragma once

#include "core/model/map.h"

namespace tilewright {

/// Its cells are squares of one colour until it is given a sheet.
inline bool isSwatch(const Terrain& terrain) {
    return terrain.swatch && terrain.art.image.isNull();
}

/// A terrain without art for this map, in a colour that tells it from those before it.
Terrain newSwatch(const Map& map, const QString& name);

/// For pictures of the cells' art alone: no objects, image layers, background or terrains without
/// art show, though rules still see the terrains.
Map withCellsOnly(Map map);

} // namespace tilewright
