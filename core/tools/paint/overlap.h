#pragma once

#include "core/art/tile_atlas.h"
#include "core/edit/cells/cell_block.h"

namespace tilewright {

// A cell holds one tile, so a tree would cut into whatever it is stamped on. Its tiles go instead
// on the layer's overlap layers, which lie directly above it: "Trees +1", "Trees +2" and so on.

/// The layer and its overlap layers, bottom first. Locked and hidden ones are left out.
QList<LayerId> withOverlapLayers(const Map& map, LayerId layer);

/// Without the plain tiles that show nothing and have no settings, which would only erase.
/// A stamp that has no others stays as it is.
CellBlock withoutBlankTiles(const CellBlock& stamp, const Tileset& tileset, const TileAtlas& atlas);

/// Whether it is several plain tiles through which the ground shows somewhere, as a tree is.
bool isProp(const CellBlock& stamp, const TileAtlas& atlas);

/// Puts the tiles of props down without taking away what shows through them.
struct Overlapping {
    std::shared_ptr<const TileAtlas> atlas;
    /// The stamps being painted. They and the tileset's tell how far above its foot a tile is:
    /// the prop whose foot is lower goes in front.
    QList<CellBlock> stamps;

    /// `cells` must lie inside the map. Adds overlap layers as they are needed.
    void put(Map& map, LayerId layer, const CellSet& cells,
             const std::function<Cell(CellPos)>& tileAt) const;
};

/// The layer above `layer` that hides all of what has changed on it since `before`, or null.
/// It looks at small changes only.
const Layer* layerHidingChange(const Map& before, const Map& after, LayerId layer,
                               const TileAtlas& atlas);

} // namespace tilewright
