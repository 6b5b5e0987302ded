#pragma once

#include "app/state/project/project_history.h"
#include "app/state/shell.h"
#include "core/project/open/world_documents.h"
#include "core/project/pictures/map_pictures.h"
#include "core/world/links.h"

namespace tilewright {

/// Changes the list of maps of an editor whose projects are not written as a whole.
class MapListEditor {
public:
    virtual ~MapListEditor() = default;

    virtual void add(MapId beside) = 0;
    virtual void duplicate(MapId id) = 0;
    virtual void rename(MapId id, const QString& name) = 0;
    virtual void remove(MapId id) = 0;
};

/// The open project, if any, and which of the open maps are its own. It has no unsaved state:
/// what is changed is written at once.
class ProjectSession : public QObject {
    Q_OBJECT

public:
    explicit ProjectSession(Shell& shell);
    ~ProjectSession() override;

    bool isOpen() const { return m_store != nullptr; }
    /// An empty one while none is open.
    const Project& project() const { return m_project; }
    /// Null while none is open.
    const std::shared_ptr<ProjectStore>& store() const { return m_store; }
    MapPictures* pictures() const { return m_pictures.get(); }
    WorldDocuments* documents() const { return m_documents.get(); }
    MapListEditor* listEditor() const { return m_listEditor; }
    ProjectHistory& history() { return m_history; }

    /// Reads it in the background, and shows it.
    void open(const QString& path, const std::function<void()>& done = {});
    /// Another project takes the place of the open one; the same one is brought up to date.
    void show(const Project& project, MapListEditor* listEditor = nullptr);
    /// Its maps stay open, each on its own.
    void close();
    /// After its files were written from here.
    void noteWritten(const Project& project);

    /// `noMap` for a map that is not the project's.
    MapId idOf(const MapSession* session) const { return m_ids.value(session, noMap); }
    /// Null if it is not open, or not the project's.
    MapSession* sessionOf(MapId id) const;
    const ProjectMap* entryOf(const MapSession* session) const;

    /// What the panel and the world have selected, and commands act on. Null if none.
    const ProjectMap* chosen() const { return m_project.map(m_chosen); }
    void choose(MapId id);

    /// Makes it the current map, and then calls `done`, unless it cannot be opened.
    void openMap(MapId id, const std::function<void(MapSession&)>& done = {});
    /// The same, showing the world's pixel `centre` in the middle.
    void enterMap(MapId id, QPointF centre, double zoom);
    /// Opens the map if need be, and shows the place.
    void goTo(const Place& place);
    /// The same for the object that a value of `holder` names.
    void follow(MapSession& holder, ObjectRef reference);
    /// The other map that lies at this pixel of an open one, or null.
    const ProjectMap* neighbourAt(const MapSession& session, QPointF pixel) const;

    /// Runs `stroke`, and notes the maps that it changes together.
    void paintAcrossBorders(const std::function<void()>& stroke);
    /// The session, and those that share unsaved strokes with it.
    QList<MapSession*> paintedWith(MapSession& session) const;

signals:
    void aboutToBeReplaced();
    /// Another project is open, or none. `changed` follows.
    void replaced();
    void changed();
    void chosenChanged();
    void picturesChanged();
    /// Anyone may send this to bring up the world view.
    void worldRequested();

private:
    void replace(std::shared_ptr<ProjectStore> store);
    void refresh();
    void followFile();
    void watch(MapSession& session);
    void match(MapSession& session);
    void release(const MapSession& session);
    void followEdit(const MapSession& session, const ChangeSet& changes);
    Document* openBehind(MapId id);

    Shell& m_shell;
    Project m_project;
    std::shared_ptr<ProjectStore> m_store;
    std::unique_ptr<WorldDocuments> m_documents;
    std::unique_ptr<MapPictures> m_pictures;
    MapListEditor* m_listEditor = nullptr;
    ProjectHistory m_history;
    QHash<const MapSession*, MapId> m_ids;
    QSet<const MapSession*> m_paintedTogether;
    MapId m_chosen = noMap;
    FileWatcher m_watcher;
    FileStamp m_stamp;
};

/// Selects the place's layer and object, and brings it into view.
void showPlace(MapSession& session, const Place& place);

QStringList readableProjectExtensions();

} // namespace tilewright
