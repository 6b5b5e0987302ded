#pragma once

#include "core/formats/rpgmaker/data/maker.h"
#include "core/model/map.h"

namespace tilewright::rpgmaker {

/// Where each part of a map goes in a maker's tileset and planes.
struct ExportPlan {
    /// Why the map does not fit. Unless this is empty, the rest may be incomplete.
    QStringList obstacles;
    /// What will be left out or look different.
    QStringList notes;
    /// By plane.
    QList<LayerId> layers;
    /// XP's slots or a later maker's kinds.
    QMap<TerrainId, int> kinds;
    /// The tile ID of each plain tile in use, flips and all, by `Cell::bits`.
    QMap<std::uint32_t, int> tileIds;
};

/// Reads no image.
ExportPlan planExport(const Map& map, Maker maker, int tileSide);

} // namespace tilewright::rpgmaker
