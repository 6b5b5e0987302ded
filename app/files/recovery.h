#pragma once

#include "app/state/shell.h"
#include "core/project/recovery_file.h"

#include <QThreadPool>

namespace tilewright {

/// Keeps the unsaved work of every open map in a recovery file, and offers what a crash left.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Shell& shell);

    static QString folder();

    /// Asks about the files that no running editor holds, if there are any.
    void offerAbandoned();

private:
    struct Entry {
        std::shared_ptr<RecoveryFile> file;
        /// What the file holds or is about to.
        std::optional<Revision> revision;
        MapFile location;
        bool writing = false;
    };
    struct Found {
        std::shared_ptr<RecoveryFile> file;
        Result<StoredMap> state;
    };

    void follow(MapSession& session);
    void forget(const MapSession* session);
    void writeChanges();
    void startWrite(MapSession& session, Entry& entry);
    void ask(const QList<Found>& found);
    void restoreSharedTileset(Tileset& recovered, FileStamp stamp);
    void restore(const Found& found);

    Shell& m_shell;
    std::map<const MapSession*, Entry> m_entries;
    QTimer m_delay;
    /// Its own, so that long jobs never hold recovery up.
    QThreadPool m_writers;
};

} // namespace tilewright
