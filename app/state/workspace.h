#pragma once

#include "app/state/map_session.h"
#include "core/project/map_storage.h"
#include "core/project/shared_tilesets.h"

namespace tilewright {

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
    void setCurrent(MapSession* session);
    void move(int from, int to) { m_sessions.move(from, to); }
    /// Asks nobody; `Shell::closeSession` does.
    void close(MapSession& session);

signals:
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
    QList<QMetaObject::Connection> m_relays;
};

} // namespace tilewright
