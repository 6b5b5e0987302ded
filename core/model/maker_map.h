#pragma once

#include "core/model/map.h"

namespace tilewright {

// What the rest of the program needs to know of maps that come from RPG Maker.

/// The key of its `Foreign` fields.
inline constexpr QLatin1String makerKey("rpgmaker");

/// Where such a map keeps the tiles of its `GridRole::Shadows` and `GridRole::Regions` layers.
inline constexpr SheetId makerShadowSheet{5};
inline constexpr SheetId makerRegionSheet{6};

/// Such a map usually takes art from an RTP that may not be installed, so missing images are a
/// reason for a warning and never for a refusal.
inline bool isMakerMap(const Map& map) {
    return map.foreign.contains(makerKey);
}

/// A terrain that only keeps its number, because its tileset names no image for it.
inline bool isVacantSlot(const Terrain& terrain) {
    return terrain.foreign[makerKey][u"vacant"].toBool();
}

/// The layers as the command line numbers them: bottom first, but with shadows after the last
/// tile plane, though they are drawn among the planes.
QList<Layer> numberedLayers(const Map& map);

/// The grid layers with this role, bottom first.
QList<LayerId> layersWithRole(const Map& map, GridRole role);

} // namespace tilewright
