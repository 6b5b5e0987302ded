#pragma once

#include "core/model/object_index.h"

namespace tilewright {

struct Map;

/// Points into the map that it was found in.
struct ObjectHit {
    LayerId layer = noLayer;
    const MapObject* object = nullptr;

    explicit operator bool() const { return object != nullptr; }
};

/// Looks for the visible object at a point, as it is seen. Of several on a layer the smallest wins,
/// so that none is out of reach.
struct ObjectPicking {
    /// Both in the map's pixels.
    QPointF point;
    double tolerance = 0;
    std::optional<QPointF> camera{};
    /// It is asked before the others, which are asked from the top down.
    LayerId firstLayer = noLayer;
    /// Whether those others may be locked.
    bool takesLocked = false;
    std::function<bool(const MapObject&)> accepts{};

    ObjectHit find(const Map& map, ObjectIndex& index) const;
};

/// Remembers `objectsAmong`, which looks through the whole layer, until either side changes.
class SelectedObjects {
public:
    const QList<MapObject>& among(const Map& map, LayerId layer, const QList<ObjectId>& ids);

private:
    QList<MapObject> m_all;
    QList<ObjectId> m_ids;
    QList<MapObject> m_found;
};

} // namespace tilewright
