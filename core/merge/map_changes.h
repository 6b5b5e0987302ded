#pragma once

#include "core/grid/cell_set.h"
#include "core/model/map.h"

namespace tilewright {

enum class ChangeKind { Added, Removed, Changed };

/// What was done to a map between two versions. A border that merely followed is no change.
struct MapChanges {
    struct Object {
        ChangeKind kind = ChangeKind::Changed;
        /// In the pixels of each version. Unset where it lacks the object.
        std::optional<QRectF> before;
        std::optional<QRectF> after;
    };

    /// Both have the same bounds, which hold those of either, with the contents lined up.
    Map before;
    Map after;
    /// Where the top left cell of the later version lies in these.
    CellPos corner;
    /// Of all layers, by `ChangeKind`. No cell is in two.
    std::array<CellSet, 3> cells;
    QList<Object> objects;
    /// All of it in words, a line each. None if the two are the same.
    QStringList summary;

    CellSet allCells() const;
};

[[nodiscard]] Result<MapChanges> compareMaps(const Map& before, const Map& after);

} // namespace tilewright
