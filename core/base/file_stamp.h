#pragma once

#include <QDateTime>
#include <QFileInfo>
#include <QMap>

namespace tilewright {

/// Tells one version of a file from another. The default stands for no file.
struct FileStamp {
    qint64 size = -1;
    qint64 modifiedMilliseconds = 0;
    bool unreadable = false;

    static FileStamp of(const QString& path) {
        const QFileInfo info(path);
        if (!info.exists())
            return {};
        return {info.size(), info.lastModified().toMSecsSinceEpoch(), !info.isReadable()};
    }
    bool exists() const { return size >= 0; }
    /// Whether someone has written the file since this stamp. One that is gone holds nothing to
    /// lose.
    bool isOutdatedFor(const QString& path) const {
        const FileStamp now = of(path);
        return now.exists() && now != *this;
    }
    bool operator==(const FileStamp&) const = default;
};

/// By absolute path.
using FileStamps = QMap<QString, FileStamp>;

} // namespace tilewright
