#include "app/state/file_watcher.h"

#include <QFileInfo>
#include <QSet>

namespace tilewright {
namespace {

QString nearestExistingFolder(const QString& path) {
    const QString folder = QFileInfo(path).absolutePath();
    return folder == path || QFileInfo::exists(folder) ? folder : nearestExistingFolder(folder);
}

} // namespace

FileWatcher::FileWatcher() {
    m_pause.setSingleShot(true);
    m_pause.setInterval(120);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_pause, qOverload<>(&QTimer::start));
    // Other files in a busy folder must not put the report off for ever.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_pause.isActive())
            m_pause.start();
    });
    connect(&m_pause, &QTimer::timeout, this, &FileWatcher::reportChanges);
}

void FileWatcher::watch(const QStringList& paths) {
    FileStamps stamps;
    for (const QString& path : paths)
        stamps.insert(path, m_stamps.contains(path) ? m_stamps[path] : FileStamp::of(path));
    if (std::exchange(m_stamps, stamps) != stamps)
        renewWatches();
}

// A watch stays with the old file when a new one is renamed over it.
void FileWatcher::renewWatches() {
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);

    QSet<QString> wanted;
    for (auto file = m_stamps.keyBegin(); file != m_stamps.keyEnd(); ++file) {
        wanted.insert(nearestExistingFolder(*file));
        if (QFileInfo::exists(*file))
            wanted.insert(*file);
    }
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted.values());
}

void FileWatcher::reportChanges() {
    renewWatches();
    QStringList paths;
    for (auto [path, stamp] : m_stamps.asKeyValueRange()) {
        if (const FileStamp present = FileStamp::of(path); std::exchange(stamp, present) != present)
            paths.append(path);
    }
    if (!paths.isEmpty())
        emit changed(paths);
}

} // namespace tilewright
