#pragma once

#include "core/base/task.h"

#include <QSet>

namespace tilewright {

/// Says which existing files may be replaced. While it lives, every `FileBatch` on its thread
/// obeys it, so no format can forget to. Guards nest. Writing the bytes that a file has already is
/// always allowed.
class WriteGuard {
public:
    /// Backups are announced through `task`.
    explicit WriteGuard(Task& task);
    ~WriteGuard();
    Q_DISABLE_COPY_MOVE(WriteGuard)

    /// Replacing one of these fails, giving `reason`.
    void protect(const QStringList& paths, const QString& reason);
    /// Replacing it first makes a copy, with a warning that names the copy.
    void backUp(const QString& path);
    /// Replacing one of these fails if it no longer has its stamp.
    void expect(const FileStamps& stamps);

    /// The stamp that a file had as it was put in place, or was found to hold the right bytes.
    std::optional<FileStamp> stampOfWritten(const QString& path) const;
    /// The real paths of all those.
    QStringList writtenFiles() const { return m_written.keys(); }

private:
    friend class FileBatch;

    // Each asks every guard on this thread, and takes a real path.
    [[nodiscard]] static Result<void> checkReplacing(const QString& real, const QString& shown);
    [[nodiscard]] static Result<void> makeBackup(const QString& real);
    static void noteWritten(const QString& real, FileStamp stamp);

    Task& m_task;
    WriteGuard* m_outer;
    QMap<QString, QString> m_protected;
    QSet<QString> m_toBackUp;
    FileStamps m_expected;
    FileStamps m_written;
};

} // namespace tilewright
