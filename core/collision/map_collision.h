#pragma once

#include "core/collision/outlines.h"

namespace tilewright {

/// What blocks the way in a map as a game has it: the cells and tile objects of every layer that
/// moves with the map, hidden ones too. It costs what is looked at, not the map's size.
class MapCollision {
public:
    MapCollision(const Map& map, std::shared_ptr<const TileAtlas> atlas);

    const Map& map() const { return m_map; }
    void setMap(const Map& map, std::shared_ptr<const TileAtlas> atlas);

    /// In the map's pixels. They are true inside `area`, and closed somewhere beyond it.
    QList<Outlines> outlinesIn(const QRectF& area);

    /// Where they may change along with these cells.
    QRectF pixelsAffectedBy(LayerId changed, CellRect cells);

private:
    OutlineMerger& merger() { return m_merger ? *m_merger : m_merger.emplace(m_tileset, *m_atlas); }
    QList<Outlines> outlinesOf(const ObjectLayer& layer, const QRectF& area) const;

    Map m_map;
    /// The one that the merger reads, which stays while only cells change.
    Tileset m_tileset;
    std::shared_ptr<const TileAtlas> m_atlas;
    std::optional<OutlineMerger> m_merger;
};

} // namespace tilewright
