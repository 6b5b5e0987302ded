#pragma once

#include "core/art/tile_atlas.h"
#include "core/grid/cell_set.h"

namespace tilewright {

/// A small map for trying out one terrain that is in no tileset yet.
class TerrainSample {
public:
    /// `sheet` is the terrain's loaded image.
    TerrainSample(Terrain terrain, const QImage& sheet, int tileSide, CellSize size);

    /// A size near `wanted` at which the terrain's pixels stay even.
    static int sideNear(const Terrain& terrain, int wanted);

    const Map& map() const { return m_map; }
    const TerrainPictures& pictures() const { return *m_atlas->terrain({}); }
    void paint(const CellSet& cells, bool filled);
    QImage render(qint64 milliseconds = 0) const;

private:
    Map m_map;
    std::shared_ptr<const TileAtlas> m_atlas;
};

/// The cells marked '#', a row a text.
CellSet cellsOfPattern(const QStringList& rows);

} // namespace tilewright
