#pragma once

#include "core/base/task.h"
#include "core/merge/three_way.h"

namespace tilewright {

struct FileConflicts {
    /// Each names its place. None for a clean merge.
    QStringList places;
    /// The file that holds the same merge with their side of each conflict.
    QString theirs;
};

/// Merges three versions of a `.twmap`, `.twtiles` or `.twproject` into `files.ours`, where our
/// side of each conflict stands. `home` is where the result belongs, which the paths in all three
/// are relative to. An empty base means that both added the file. If it fails, nothing is written.
[[nodiscard]] Result<FileConflicts> mergeFiles(const Versions<QString>& files, const QString& home,
                                               Task& task);
/// The same for texts, into the file `result`.
[[nodiscard]] Result<FileConflicts> mergeInto(const QString& result, Versions<QByteArray> texts,
                                              const QString& home, Task& task);

} // namespace tilewright
