#pragma once

#include "core/base/file_stamp.h"

namespace tilewright {

/// Where a map is kept.
struct MapFile {
    /// Absolute. Empty for a map that was never saved.
    QString path{};
    /// A `Format::id`.
    QString formatId{};
    /// Shown in place of the file's name: "Untitled", or an RPG Maker map's own name.
    QString title{};
    /// That file and those it links to, as they were when last read or written.
    FileStamps stamps{};
    /// Every file that reading it opened, such as those of the project around it.
    QStringList sources{};

    bool isOutdated(const QString& file) const {
        return stamps.contains(file) && stamps[file].isOutdatedFor(file);
    }
    /// The linked files that the map was opened without.
    QStringList missingLinks() const {
        QStringList missing = stamps.keys(FileStamp());
        missing.removeAll(path);
        return missing;
    }
    bool operator==(const MapFile&) const = default;
};

} // namespace tilewright
