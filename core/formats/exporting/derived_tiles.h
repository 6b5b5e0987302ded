#pragma once

#include "core/formats/exporting/export_atlas.h"
#include "core/look/shown_tile.h"

#include <map>

namespace tilewright {

/// The tiles that a map shows and no terrain's or sheet's atlas has: parts of terrains, and copies
/// of floors without their collision. Only those in use are made.
class DerivedTiles {
public:
    void add(ShownTile tile, int variant) { m_indices.try_emplace({tile, variant}); }
    bool isEmpty() const { return m_indices.empty(); }

    /// After the last `add`. The atlas passes for that of a sheet, which this object owns.
    ExportAtlas layOut(const Tileset& tileset, const TileAtlas& pictures);
    int indexOf(ShownTile tile, int variant) const { return m_indices.at({tile, variant}); }

private:
    std::map<std::pair<ShownTile, int>, int> m_indices;
    std::shared_ptr<TileSheet> m_sheet;
};

} // namespace tilewright
