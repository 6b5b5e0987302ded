#include "core/model/wall_runs.h"

#include "core/model/neighbourhood.h"
#include "core/model/resolver.h"

namespace tilewright {

CellSet wallReachOf(const Map& map, const CellGrid& /*cells*/, const CellSet& changed) {
    return reachOf(map, changed);
}

void resolveWallRuns(const Map& map, CellGrid& cells, const CellSet& targets) {
    targets.forEach([&](CellPos pos) {
        if (!cells.at(pos).isPinned())
            cells.set(pos, cellByNeighbours(map, cells, pos));
    });
}

} // namespace tilewright
