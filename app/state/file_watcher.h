#pragma once

#include "core/base/file_stamp.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace tilewright {

/// Tells when files are rewritten, replaced by a rename, removed or created.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    FileWatcher();

    /// The files need not exist, nor need their folders.
    void watch(const QStringList& paths);

signals:
    /// Comes once writing has paused, so that a half-written file is rarely read.
    void changed(const QStringList& paths);

private:
    void renewWatches();
    void reportChanges();

    FileStamps m_stamps;
    QFileSystemWatcher m_watcher;
    QTimer m_pause;
};

} // namespace tilewright
