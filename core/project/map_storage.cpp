#include "core/project/map_storage.h"

#include "core/base/tr.h"
#include "core/formats/registry.h"

namespace tilewright {

QStringList MapLocation::changedOnDisk(const Map& map) const {
    QStringList changed;
    for (const QString& file : {path, map.tileset.file}) {
        const FileStamp now = FileStamp::of(file);
        if (now.exists() && now != stamps.value(file, now))
            changed.append(file);
    }
    return changed;
}

Result<StoredMap> loadMap(const QString& path, Task& task) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    TW_ASSIGN(const Format* const format, formatOfFile(absolute));
    // Stamped first, so that a change during the reading is noticed.
    MapLocation location{absolute, format->id, {{absolute, FileStamp::of(absolute)}}};
    TW_ASSIGN(Map map, readMap(absolute, task));
    if (!map.tileset.file.isEmpty())
        location.stamps.insert(map.tileset.file, FileStamp::of(map.tileset.file));
    return StoredMap{std::move(map), std::move(location)};
}

Result<MapLocation> saveMap(const Map& map, MapLocation location, Task& task) {
    if (const QStringList changed = location.changedOnDisk(map); !changed.isEmpty())
        return fail(ErrorCode::Io,
                    Tr::tr("Another program has changed it, so it was not overwritten."),
                    changed.first());
    TW_TRY(writeMap(map, location.path, task, location.formatId));
    for (const QString& file : {location.path, map.tileset.file}) {
        if (!file.isEmpty())
            location.stamps.insert(file, FileStamp::of(file));
    }
    return location;
}

Result<void> exportUnasked(const Map& map, const ExportTarget& target, Task& task) {
    const Format* format = formatWithId(target.format);
    if (!format ||
        !format->extensions.contains(QFileInfo(target.path).suffix(), Qt::CaseInsensitive))
        return fail(ErrorCode::InvalidArgument,
                    Tr::tr("Exporting on every save needs the format's usual extension."),
                    target.path);
    return writeMap(map, target.path, task, target.format, target.options);
}

} // namespace tilewright
