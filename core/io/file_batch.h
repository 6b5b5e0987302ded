#pragma once

#include "core/base/result.h"

#include <QImage>
#include <QSaveFile>

#include <memory>
#include <vector>

namespace tilewright {

/// Files that are written beside their targets and put in place only once all are complete.
/// Without `commit`, nothing is left behind and no old file is touched.
class FileBatch {
public:
    /// A device to stream into. Write errors need no checking: `commit` reports them.
    [[nodiscard]] Result<QIODevice*> open(const QString& path);
    [[nodiscard]] Result<void> add(const QString& path, const QByteArray& bytes);
    [[nodiscard]] Result<void> addPng(const QString& path, const QImage& image);

    /// Puts the files in place in the order given, so give the one that names the others last.
    [[nodiscard]] Result<void> commit();

private:
    std::vector<std::unique_ptr<QSaveFile>> m_files;
};

} // namespace tilewright
