#pragma once

#include "core/formats/project_format.h"
#include "core/project/maps/project_storage.h"
#include "core/world/joining.h"

#include <QCache>

namespace tilewright {

/// The maps of one project. It reads them when they are asked for, forgets those used longest ago
/// beyond a budget of memory, and reads again what has changed on disk. Any thread may call it.
class ProjectStore : public MapSource {
public:
    static constexpr qsizetype defaultBudget = qsizetype{192} << 20;

    explicit ProjectStore(Project project, qsizetype budgetBytes = defaultBudget);

    /// With the sizes of the maps as they were last read or given.
    Project project() const;
    void setProject(Project project);
    /// Reads the maps that were written after the project's file, whose sizes may be outdated.
    void measureChangedMaps(Task& task);

    /// The editor's state of an open map stands in for its file, and its shared tileset for that
    /// of every map that links it.
    void setOpenMap(MapId id, const Map& map);
    void closeMap(MapId id);
    bool isOpen(MapId id) const override;
    QStringList unsavedTilesets() const override;

    /// On its own, with its file. An open map's file has no stamps.
    [[nodiscard]] Result<StoredMap> load(MapId id, Task& task);
    Result<Map> mapAlone(MapId id, Task& task) override;
    Result<Map> mapInWorld(MapId id, Task& task) override;
    Result<QStringList> filesOf(MapId id, Task& task) override;

    // In these, `map` is any state of the map `id`.

    /// Nothing if it is in no world, or maps do not join there.
    std::optional<PlacedMap> placed(MapId id, Map map) const;
    /// The other maps on these cells of it, or by default those that its look depends on. One that
    /// cannot be read is left out with a warning.
    QList<PlacedMap> neighboursOf(MapId id, const Map& map, Task& task,
                                  std::optional<CellRect> cells = std::nullopt);
    Map joinedMap(MapId id, Map map, Task& task);
    Map joinedForOutput(MapId id, Map map, Task& task);

    /// How many times a map has been read from disk.
    int readCount() const { return m_readCount; }

private:
    Map withOpenTileset(Map map) const;
    void remember(MapId id, StoredMap& stored);

    mutable std::mutex m_mutex;
    Project m_project;
    QMap<MapId, Map> m_open;
    QCache<int, StoredMap> m_read;
    /// By path, so that a thousand maps that link one hold it once.
    QMap<QString, Tileset> m_tilesets;
    std::atomic<int> m_readCount = 0;
};

} // namespace tilewright
