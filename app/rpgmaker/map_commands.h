#pragma once

#include "app/rpgmaker/project_state.h"
#include "app/state/project/project_session.h"
#include "core/formats/rpgmaker/map_list.h"

namespace tilewright {

/// Lists the project on show in the window's panel, and adds, copies, renames and removes its maps.
/// Each is written at once.
class MapCommands : public QObject, public MapListEditor {
public:
    MapCommands(Shell& shell, ProjectState& state);

    /// Asks, and suggests the tileset of the map `beside`.
    void add(MapId beside) override;
    /// With its unsaved changes, if it is open.
    void duplicate(MapId map) override;
    void rename(MapId map, const QString& name) override;
    /// Asks first.
    void remove(MapId map) override;

private:
    using Planner = std::function<Result<rpgmaker::ProjectEdit>(Task&)>;

    const rpgmaker::Project& project() const { return m_state.contents()->project; }
    QString nameOf(int id) const;
    void listMaps();
    void askForNewMap(int nearId, const QMap<int, QString>& tilesets, int tilesetId);
    void write(const Planner& plan, const std::function<void(const rpgmaker::ProjectEdit&)>& done);

    Shell& m_shell;
    ProjectState& m_state;
};

} // namespace tilewright
