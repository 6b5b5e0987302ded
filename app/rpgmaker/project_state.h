#pragma once

#include "app/state/shell.h"
#include "core/formats/rpgmaker/project.h"

namespace tilewright {

/// The RPG Maker project that the Project panel shows: that of the last such map to be current.
class ProjectState : public QObject {
    Q_OBJECT

public:
    struct Contents {
        rpgmaker::Project project;
        QMap<int, rpgmaker::IndexRecord> maps;
        /// Only of those maps whose files are there.
        QMap<int, QString> paths;

        bool operator==(const Contents&) const = default;
    };

    explicit ProjectState(Shell& shell);

    const std::optional<Contents>& contents() const { return m_contents; }

    /// Takes a folder or a project file, and opens its first map.
    void openProject(const QString& path);
    /// Reads the project's tree in the background, and shows it.
    void show(const rpgmaker::Project& project);
    void forget();

signals:
    void changed();

private:
    void followCurrentMap();
    void nameTabs();

    Shell& m_shell;
    std::optional<Contents> m_contents;
    /// The project asked for last; an answer about any other is stale.
    std::optional<rpgmaker::Project> m_wanted;
};

/// The map came from RPG Maker, and is still kept in its format.
bool isInMakerFile(const MapSession& session);
/// Nothing for any other map.
std::optional<rpgmaker::Project> projectOf(const MapSession* session);

} // namespace tilewright
