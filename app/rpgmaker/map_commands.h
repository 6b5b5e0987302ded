#pragma once

#include "app/rpgmaker/project_state.h"
#include "core/formats/rpgmaker/map_list.h"

namespace tilewright {

/// Adds, copies, renames and removes the maps of the project on show. Each is written at once.
class MapCommands {
public:
    MapCommands(Shell& shell, ProjectState& state) : m_shell(shell), m_state(state) {}

    QString nameOf(int id) const;
    /// Asks, and suggests the tileset of the map `nearId`.
    void add(int nearId);
    /// With its unsaved changes, if it is open.
    void duplicate(int id);
    void rename(int id, const QString& name);
    /// Asks first.
    void remove(int id);

private:
    using Planner = std::function<Result<rpgmaker::ProjectEdit>(Task&)>;

    const rpgmaker::Project& project() const { return m_state.contents()->project; }
    void askForNewMap(int nearId, const QMap<int, QString>& tilesets, int tilesetId);
    void write(const Planner& plan, const std::function<void(const rpgmaker::ProjectEdit&)>& done);

    Shell& m_shell;
    ProjectState& m_state;
};

} // namespace tilewright
