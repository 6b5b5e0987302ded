#include "app/import/terrain_sample.h"

#include "core/edit/cells/painting.h"
#include "core/render/region_renderer.h"

namespace tilewright {

TerrainSample::TerrainSample(Terrain terrain, const QImage& sheet, int tileSide, CellSize size)
    : m_map(Map::blank(size, {tileSide, tileSide})) {
    terrain.id = {};
    m_map.outside = Outside::Open;
    m_map.tileset.terrains = {terrain};
    m_atlas = TileAtlas::build(m_map, TileAtlas::holding(terrain.art.image, sheet).get());
}

int TerrainSample::sideNear(const Terrain& terrain, int wanted) {
    const int side = terrain.art.grid.tileSize.width();
    return side > wanted ? wanted : wanted / side * side;
}

void TerrainSample::paint(const CellSet& cells, bool filled) {
    paintCells(m_map, m_map.layers[0].id, cells, filled ? Cell::ofTerrain({}) : Cell());
}

QImage TerrainSample::render(qint64 milliseconds) const {
    return renderRegion(m_map, *m_atlas, {{}, m_map.pixelSize()}, milliseconds);
}

CellSet cellsOfPattern(const QStringList& rows) {
    CellSet cells;
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < rows[y].size(); ++x) {
            if (rows[y][x] == u'#')
                cells.add(CellRect::at({x, y}));
        }
    }
    return cells;
}

} // namespace tilewright
