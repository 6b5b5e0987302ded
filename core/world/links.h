#pragma once

#include "core/model/project.h"

namespace tilewright {

/// Where something is in a project, as exactly as is known.
struct Place {
    MapId map = noMap;
    LayerId layer = noLayer;
    ObjectId object{};
    std::optional<CellPos> cell{};

    bool operator==(const Place&) const = default;
};

/// A value that refers to an object.
struct Link {
    /// Its object, or else its layer or map.
    Place from;
    /// The name of the owner's value that it is, or lies in.
    QString property;
    /// Its map is always set.
    ObjectRef to;

    bool operator==(const Link&) const = default;
};

/// The value to store in the map `holder` for an object of the map `owner`.
inline ObjectRef referenceFrom(MapId holder, MapId owner, ObjectId object) {
    return {object, holder == owner ? noMap : owner};
}

/// Those within the map too.
QList<Link> linksOf(const Map& map, MapId id);
std::optional<Place> placeOfObject(const Map& map, MapId id, ObjectId object);

/// Points every image and file value that names `from`, or something in that folder, at `to`.
void followMovedFile(Map& map, const QString& from, const QString& to);

} // namespace tilewright
