#include "core/import/atlas/found_terrain.h"

namespace tilewright {

QList<LayoutSlot> FoundTerrain::tiles() const {
    QList<LayoutSlot> shapes;
    for (const LayoutSlot& slot : block.layout.tiles) {
        if (slot.role == SlotRole::Shape)
            shapes.append({block.origin + slot.pos, slot.role, slot.mask});
    }
    return shapes;
}

} // namespace tilewright
