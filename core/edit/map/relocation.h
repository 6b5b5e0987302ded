#pragma once

#include "core/base/task_part.h"
#include "core/model/map.h"

namespace tilewright {

/// Where a map's contents go when it is resized, cropped or shifted.
struct Relocation {
    /// The map's size afterwards.
    CellSize size;
    CellPos offset;
    /// What leaves on one side comes back on the other. The size must then stay the same.
    bool wrapX = false;
    bool wrapY = false;
    /// A layer, or a group with its members, that alone moves. The size must then stay the same.
    std::optional<LayerId> onlyLayer;
    /// Not even the cells along new edges get other shapes.
    bool keepsShapes = false;

    /// `anchor` is the side or corner that stays; the middle where it names none.
    static Relocation resizing(CellSize from, CellSize to, Qt::Alignment anchor);
    static Relocation cropping(CellRect kept) { return {kept.size(), -kept.topLeft()}; }
};

/// The objects on the map that would lie wholly outside it afterwards, and so be removed.
QList<MapObject> objectsLost(const Map& map, const Relocation& relocation);

/// The map with its cells, objects and images moved. Shapes change only along new edges and seams.
[[nodiscard]] Result<Map> relocated(const Map& map, const Relocation& relocation, TaskPart task);
/// The map with `frame`, in its own cells, as its bounds. No shape changes.
[[nodiscard]] Result<Map> reframed(const Map& map, CellRect frame);

} // namespace tilewright
