#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QHash>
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
    /// Tells one version of a file from the next.
    struct Version {
        QDateTime modified;
        QDateTime metadataChanged;
        qint64 size = 0;

        static Version of(const QString& path);
        bool operator==(const Version&) const = default;
    };

    void renewWatches();
    void reportChanges();

    QHash<QString, Version> m_versions;
    QFileSystemWatcher m_watcher;
    QTimer m_pause;
};

} // namespace tilewright
