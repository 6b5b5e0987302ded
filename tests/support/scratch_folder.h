#pragma once

#include "core/formats/registry.h"
#include "core/io/files.h"

#include <QDir>
#include <QTemporaryDir>

namespace tilewright {

/// A temporary folder with a name as awkward as people's own. Its members take names within it.
class ScratchFolder {
public:
    QString path() const { return m_folder.path(); }
    QString path(const QString& name) const { return m_folder.filePath(name); }

    /// Empty if there is no such file.
    QByteArray bytes(const QString& name) const {
        return readFile(path(name)).value_or(QByteArray());
    }
    /// Makes the folders that it needs, and returns the path.
    QString put(const QString& name, const QByteArray& bytes) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        QFile file(path(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            qFatal("Cannot write %s", qUtf8Printable(name));
        return path(name);
    }
    QStringList names() const {
        return QDir(path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    [[nodiscard]] Result<void> save(const Map& map, const QString& name) const {
        Task task;
        return writeMap(map, path(name), task);
    }
    [[nodiscard]] Result<Map> load(const QString& name) const {
        Task task;
        return readMap(path(name), task);
    }

private:
    QTemporaryDir m_folder{QDir::temp().filePath("tilewright 地图 XXXXXX")};
};

} // namespace tilewright
