#pragma once

#include "core/base/file_stamp.h"
#include "core/base/task.h"
#include "core/model/map.h"

#include <QMap>

namespace tilewright {

/// Where an open map lives on disk.
struct MapLocation {
    /// Absolute. Empty for a map that was never saved.
    QString path;
    QString formatId;
    /// The map's file and the shared tilesets it has used, as they were when last read or written.
    QMap<QString, FileStamp> stamps;
    /// What its tab says, for recovery to show.
    QString title;

    /// The files that saving `map` would write, and that someone else has written since.
    /// One that is gone holds nothing to lose.
    QStringList changedOnDisk(const Map& map) const;
    bool operator==(const MapLocation&) const = default;
};

struct StoredMap {
    Map map;
    MapLocation location;

    bool operator==(const StoredMap&) const = default;
};

[[nodiscard]] Result<StoredMap> loadMap(const QString& path, Task& task);

/// Writes the map to `location.path`, and gives the location with new stamps. It fails rather than
/// overwrite what `changedOnDisk` lists; to do that knowingly, remove their stamps.
[[nodiscard]] Result<MapLocation> saveMap(const Map& map, MapLocation location, Task& task);

/// The export that follows a save. The target may come from someone else's map file, so it is
/// refused unless it has an extension of its format.
[[nodiscard]] Result<void> exportUnasked(const Map& map, const ExportTarget& target, Task& task);

} // namespace tilewright
