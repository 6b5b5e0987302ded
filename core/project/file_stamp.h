#pragma once

#include <QDateTime>
#include <QFileInfo>

namespace tilewright {

/// Tells one version of a file from another. The default stands for no file.
struct FileStamp {
    qint64 size = -1;
    qint64 modifiedMilliseconds = 0;

    static FileStamp of(const QString& path) {
        const QFileInfo info(path);
        return info.exists() ? FileStamp{info.size(), info.lastModified().toMSecsSinceEpoch()}
                             : FileStamp{};
    }
    bool exists() const { return size >= 0; }
    bool operator==(const FileStamp&) const = default;
};

} // namespace tilewright
