#pragma once

#include "core/model/project.h"
#include "core/model/value_walk.h"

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

using PlacedOwnerVisit = std::function<void(const Place&, const OwnedValues&)>;
/// The map `id` itself, and each of its layers and objects.
void forEachPlacedOwner(const Map& map, MapId id, const PlacedOwnerVisit& visit);

/// Those within the map too.
QList<Link> linksOf(const Map& map, MapId id);
std::optional<Place> placeOfObject(const Map& map, MapId id, ObjectId object);

/// `path`, unless that is `from` or lies in that folder.
QString pathAfterMove(const QString& path, const QString& from, const QString& to);
/// Points every image and file value that names `from`, or something in that folder, at `to`.
void followMovedFile(Map& map, const QString& from, const QString& to);

} // namespace tilewright
