#pragma once

#include "core/base/task.h"
#include "core/model/project.h"

namespace tilewright {

/// Gives an export the maps of a project, one at a time. Any thread may call it.
class MapSource {
public:
    virtual ~MapSource() = default;

    /// As its file has it, or as the editor does.
    [[nodiscard]] virtual Result<Map> mapAlone(MapId id, Task& task) = 0;
    /// As it looks in its world; see `joinedForOutput`. This reads its neighbours too.
    [[nodiscard]] virtual Result<Map> mapInWorld(MapId id, Task& task) = 0;

    /// Whether the editor's state stands in for its file.
    virtual bool isOpen(MapId id) const = 0;
    /// Every file that it is read from, but for images.
    [[nodiscard]] virtual Result<QStringList> filesOf(MapId id, Task& task) = 0;
    /// The shared tilesets that the editor has changed and not saved.
    virtual QStringList unsavedTilesets() const = 0;
};

/// A kind of file that holds or lists many maps. It keeps no state. Writers go through `FileBatch`.
struct ProjectFormat {
    QString id;
    /// For people, translated.
    QString name;
    /// Lower case, without the dot. None for an export to a folder.
    QStringList extensions;
    /// Null for one that is only exported to. `path` is absolute. It should read no map, but must
    /// give each its `extent`; an empty one is measured by the caller.
    Result<Project> (*read)(const QString& path, Task& task) = nullptr;
    /// Writes the list of maps and their places to `project.path`, and no map. Null if it cannot.
    Result<void> (*save)(const Project& project, Task& task) = nullptr;
    /// Writes the whole project, maps and all, to `target.path`.
    Result<void> (*write)(const Project& project, MapSource& maps, const ExportTarget& target,
                          Task& task) = nullptr;
    /// For one that can be opened by its folder too.
    bool (*isItsFolder)(const QString& folder) = nullptr;
};

inline constexpr QLatin1String ownProjectFormat("twproject");

const QList<ProjectFormat>& allProjectFormats();
/// Null when there is none.
const ProjectFormat* projectFormatWithId(const QString& id);
/// By its extension.
const ProjectFormat* projectFormatOf(const QString& path);
/// The one that reads this file or folder.
const ProjectFormat* readerOfProject(const QString& path);

} // namespace tilewright
