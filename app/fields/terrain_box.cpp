#include "app/fields/terrain_box.h"

#include "app/state/tile_icons.h"

namespace tilewright {

TerrainBox::TerrainBox(const MapSession& session, const QList<Extra>& extras) {
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(12);
    setMaxVisibleItems(16);
    for (const Extra& extra : extras) {
        m_cells.append(extra.cell);
        addItem(extra.text);
    }
    for (const Terrain& terrain : session.map().tileset.terrains) {
        if (session.map().conventions->isVacant(terrain))
            continue;
        m_cells.append(Cell::ofTerrain(terrain.id));
        addItem(fillIcon(*session.atlas(), terrain), terrain.name);
    }
}

void TerrainBox::setCell(std::optional<Cell> cell) {
    setCurrentIndex(std::max(0, static_cast<int>(m_cells.indexOf(cell))));
}

} // namespace tilewright
