#pragma once

#include "app/state/map_session.h"
#include "core/project/map_storage.h"
#include "core/project/shared_tilesets.h"

class QAction;
class QWidget;

namespace tilewright {

/// What takes the place of the current map in the window, as the world does.
struct Overview {
    QWidget* widget = nullptr;
    /// What the actions that need a map do meanwhile, by their ids. The others are disabled.
    QMap<QString, QAction*> standIns{};
};

/// The open maps, in the order of their tabs.
class Workspace : public QObject {
    Q_OBJECT

public:
    ~Workspace() override;

    const QList<MapSession*>& sessions() const { return m_sessions; }
    /// Null only when no map is open.
    MapSession* current() const { return m_current; }
    /// The session of this file, however the path is spelt, or null.
    MapSession* sessionAt(const QString& path) const;

    SharedTilesets& tilesets() { return m_tilesets; }
    /// The session's map with the stamps of all its files, for saving or exporting it.
    StoredMap stored(const MapSession& session) const;

    /// Opens a tab and makes it current. The map counts as saved; see `Document::markSaved`.
    /// Files that have no stamp yet count as read just now.
    MapSession& open(Map map, MapFile file = {}, std::shared_ptr<const TileAtlas> atlas = nullptr);
    /// The same, but the current map stays so.
    MapSession& openBehind(Map map, MapFile file, std::shared_ptr<const TileAtlas> atlas);
    /// Also puts any overview away.
    void setCurrent(MapSession* session);
    void move(int from, int to) { m_sessions.move(from, to); }
    /// Asks nobody; `Shell::closeSession` does.
    void close(MapSession& session);

    /// Null unless one is shown. It is borrowed.
    const Overview* overview() const { return m_overview; }
    void showOverview(const Overview* overview);
    QAction* standInFor(const QString& actionId) const {
        return m_overview ? m_overview->standIns.value(actionId) : nullptr;
    }

signals:
    /// Its owner also sends this when the state of a stand-in changes.
    void overviewChanged();
    void opened(tilewright::MapSession* session);
    /// It is no longer in `sessions()` nor current, and is destroyed next.
    void closed(tilewright::MapSession* session);
    /// The last moment to finish an edit of the map that is still current.
    void aboutToLeave();
    void currentChanged(tilewright::MapSession* session);

    // Those of the current session and its document, so that a panel connects only once.
    // None is sent for a change of tab.
    void documentChanged(const tilewright::ChangeSet& changes);
    void historyChanged();
    void fileChanged();
    void atlasChanged();
    void currentLayerChanged();
    void soloLayerChanged();
    void stampChanged();
    void selectedObjectsChanged();
    void hoveredCellChanged();
    void objectTypeChanged();
    void modeChanged();
    void viewportChanged();

private:
    void relaySignalsOf(MapSession& session);

    SharedTilesets m_tilesets;
    QList<MapSession*> m_sessions;
    MapSession* m_current = nullptr;
    const Overview* m_overview = nullptr;
    QList<QMetaObject::Connection> m_relays;
};

} // namespace tilewright
