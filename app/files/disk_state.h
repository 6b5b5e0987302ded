#pragma once

#include "app/state/map_session.h"
#include "core/project/map_storage.h"

namespace tilewright {

/// What is known of a session's files. It lives in `MapSession::data`.
struct DiskState {
    QMap<QString, FileStamp> stamps;
    /// The shared tileset as its file held it when it was stamped.
    Tileset sharedTileset;
    std::optional<MapFile> runningSave;
    /// A save that was asked for while another was running.
    std::optional<MapFile> nextSave;
    /// The state that the file held when it vanished, as it briefly may under git.
    std::optional<Revision> revisionWhenRemoved;
    bool exporting = false;
    std::optional<Map> nextExport;

    /// Notes that `stored` is what the disk holds.
    void remember(const StoredMap& stored) {
        stamps.insert(stored.location.stamps);
        if (!stored.map.tileset.file.isEmpty())
            sharedTileset = stored.map.tileset;
    }
    void rememberTileset(const Tileset& tileset, FileStamp stamp) {
        stamps.insert(tileset.file, stamp);
        sharedTileset = tileset;
    }
};

inline MapLocation locationOf(const MapSession& session) {
    return {session.path(), session.file().formatId, session.data<DiskState>().stamps,
            session.title()};
}

} // namespace tilewright
