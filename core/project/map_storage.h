#pragma once

#include "core/base/task.h"
#include "core/model/map.h"
#include "core/project/map_file.h"

#include <functional>

namespace tilewright {

struct StoredMap {
    Map map;
    MapFile file;

    bool operator==(const StoredMap&) const = default;
};

struct StampedTileset {
    Tileset tileset;
    FileStamp stamp;
};

/// Which of its file's levels the map is. Empty where the file is one map.
QString levelOf(const Map& map, const MapFile& file);

[[nodiscard]] Result<StoredMap> loadMap(const QString& path, Task& task, const QString& level = {});
[[nodiscard]] Result<StampedTileset> loadTileset(const QString& path, Task& task);
/// Writes `tileset.file`, whatever it held.
[[nodiscard]] Result<FileStamp> saveTileset(const Tileset& tileset, Task& task);

/// Writes the map to `file.path`, and gives `file` with new stamps. It fails rather than overwrite
/// a file whose stamp is outdated; to do that knowingly, renew the stamp.
[[nodiscard]] Result<MapFile> saveMap(const Map& map, MapFile file, Task& task,
                                      const LinkChoices& links = {});

/// Reads a map, lets `change` have it, and saves it. Meanwhile other Tilewrights that would change
/// it or its shared tileset wait. If anything fails, the files stay as they were.
[[nodiscard]] Result<void> changeMapFile(const QString& path, Task& task,
                                         const std::function<Result<void>(Map&)>& change,
                                         const QString& level = {});

/// Writes the map elsewhere or in another format, but never over a file that it is read from.
/// `target.format` may be empty, to go by the extension.
[[nodiscard]] Result<void> exportMap(const StoredMap& source, const ExportTarget& target,
                                     Task& task);

/// For the export that follows a save. The target may come from someone else's map file, so it is
/// refused unless it has an extension of its format.
[[nodiscard]] Result<void> checkUnaskedExport(const ExportTarget& target);

} // namespace tilewright
