#pragma once

#include "core/grid/cell_set.h"
#include "core/model/map.h"

#include <map>

namespace tilewright {

/// From one tileset's numbers to those that another has for the same terrains and sheets.
struct Counterparts {
    /// Stands for what has none. It is filled, but no terrain that any map knows.
    static constexpr Cell stranger = Cell::ofTerrain(TerrainId{limits::terrains});

    std::map<TerrainId, TerrainId> terrains;
    std::map<SheetId, SheetId> sheets;

    Cell of(Cell cell) const;
    bool operator==(const Counterparts&) const = default;
};

/// Another map of the same world, as one map sees it.
struct Neighbour {
    /// The namesake of one of the seeing map's layers.
    struct Cells {
        CellGrid grid;
        /// Set for a rule layer.
        std::optional<std::int32_t> ruleSeed;

        bool operator==(const Cells&) const = default;
    };

    MapId id = noMap;
    /// In the seeing map's cells.
    CellRect area;
    /// By the seeing map's ids.
    std::map<LayerId, Cells> layers;
    /// From its numbers to the seeing map's, unless the two share a tileset.
    Counterparts counterparts;
    bool sharesTileset = false;

    /// `pos` is in the seeing map's cells. A terrain's shape is not to be relied on.
    Cell at(LayerId layer, CellPos pos) const;

    bool operator==(const Neighbour&) const = default;
};

/// What lies beyond a map's edges. It shares its neighbours' chunks, and never changes.
struct Surroundings {
    /// Where they overlap, the first counts.
    std::vector<Neighbour> neighbours;
    /// How far beyond its edges the map looks, in cells.
    int reach = 1;

    /// Null where no other map lies.
    const Neighbour* neighbourAt(CellPos pos) const;

    bool operator==(const Surroundings&) const = default;
};

/// The layer whose very grid this is. None for a copy.
LayerId layerWith(const Map& map, const CellGrid& cells);

/// What another map holds at `pos`, outside this one. Nothing where none lies, or if `cells` is not
/// one of the map's own grids.
std::optional<Cell> cellBeyond(const Map& map, const CellGrid& cells, CellPos pos);

/// The map's own cells that lie next to another map.
CellSet cellsAtNeighbours(const Map& map);

} // namespace tilewright
