#pragma once

#include "core/formats/rpgmaker/data/maker.h"
#include "core/formats/rpgmaker/export/ground_planes.h"
#include "core/model/map.h"

namespace tilewright::rpgmaker {

/// One of a maker's planes: a layer's cells, or ground that lies beneath them.
struct PlannedPlane {
    LayerId layer = noLayer;
    std::optional<GroundPlane> ground;
};

/// A plain tile, flips and all, by `Cell::bits`, and whether it blocks the way.
using PlainUse = std::pair<std::uint32_t, bool>;

/// Where each part of a map goes in a maker's tileset and planes.
struct ExportPlan {
    /// Why the map does not fit. Unless this is empty, the rest may be incomplete.
    QStringList obstacles;
    /// What will be left out or look different.
    QStringList notes;
    QList<PlannedPlane> planes;
    /// XP's slots or a later maker's kinds.
    QMap<TerrainId, int> kinds;
    /// The tile ID of each plain tile in use.
    QMap<PlainUse, int> tileIds;
};

/// Whether a cell blocks the way once this plane is the topmost. A maker asks only the topmost
/// tile, so a plain one that decorates something solid must block too.
bool blocksAt(const Map& map, const ExportPlan& plan, int plane, CellPos pos);

/// Reads no image.
ExportPlan planExport(const Map& map, Maker maker, int tileSide);

} // namespace tilewright::rpgmaker
