#pragma once

#include "core/base/file_stamp.h"
#include "core/base/result.h"

#include <QStringList>

#include <atomic>
#include <mutex>

namespace tilewright {

/// What long work shares with whoever waits for it: progress, cancellation, warnings and
/// the files that a map turned out to need.
/// Any thread may call any member.
class Task {
public:
    /// Records how much is done, from 0 to 1. Fails once the task is cancelled.
    [[nodiscard]] Result<void> advance(double fraction);
    double fraction() const { return m_fraction; }

    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled; }

    /// Notes something that was left out or changed. A repeated text is kept once.
    void warn(const QString& text);
    QStringList warnings() const;

    // Readers reach these through `findLinkedFile`.

    /// Stamps a file that is about to be read, or that is missing.
    FileStamp noteLinkedFile(const QString& path);
    /// Those noted since the last call.
    FileStamps takeLinkedFiles();
    /// Has `found` read in place of `lost`.
    void relocate(const QString& lost, const QString& found);
    /// `path`, or where it has been located, or has moved along with a file that has.
    QString locate(const QString& path) const;

private:
    std::atomic<double> m_fraction = 0.0;
    std::atomic<bool> m_cancelled = false;
    mutable std::mutex m_mutex;
    QStringList m_warnings;
    FileStamps m_linkedFiles;
    QMap<QString, QString> m_relocated;
};

} // namespace tilewright
