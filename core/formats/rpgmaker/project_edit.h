#pragma once

#include "core/formats/rpgmaker/data/codec.h"

namespace tilewright {
class FileBatch;
}

namespace tilewright::rpgmaker {

QString backupPath(const QString& path);
/// A file of the project's own gets a backup the first time that it changes.
[[nodiscard]] Result<void> addWithBackup(FileBatch& batch, const DataFile& file,
                                         const QByteArray& bytes);

/// A change to some of a project's files, which can be taken back.
class ProjectEdit {
public:
    /// Empty bytes stand for no file, here too.
    void change(const DataFile& file, const QByteArray& bytes);
    QStringList paths() const;
    ProjectEdit reversed() const;
    /// Changes nothing if one of the files is no longer as it was read.
    [[nodiscard]] Result<void> apply() const;

private:
    struct Change {
        DataFile file;
        QByteArray bytes;
    };

    QList<Change> m_changes;
};

} // namespace tilewright::rpgmaker
