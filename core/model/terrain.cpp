#include "core/model/terrain.h"

#include <numeric>

namespace tilewright {

bool Terrain::isJoinedTo(Cell other) const {
    if (joins.anything)
        return !other.isEmpty();
    return other.isTerrain() && (other.terrain() == id || joins.terrains.contains(other.terrain()));
}

QList<int> Terrain::playedFrames() const {
    QList<int> played = frameOrder;
    played.removeIf([this](int frame) { return frame < 0 || frame >= art.frames; });
    if (played.isEmpty()) {
        played.resize(std::max(1, art.frames));
        std::iota(played.begin(), played.end(), 0);
    }
    return played;
}

} // namespace tilewright
