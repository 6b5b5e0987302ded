#pragma once

#include "core/base/limits.h"

#include <QByteArray>
#include <QFile>

#include <memory>

namespace tilewright {

/// Opens a regular file for reading.
[[nodiscard]] Result<std::unique_ptr<QFile>> openFile(const QString& path);
[[nodiscard]] Result<QByteArray> readFile(const QString& path, qint64 maxBytes = limits::fileBytes);
/// All or nothing.
[[nodiscard]] Result<void> writeFile(const QString& path, const QByteArray& bytes);

/// The absolute path that `stored` names inside the file `owner`. Takes either kind of slash.
QString pathFromStored(const QString& stored, const QString& owner);
/// How the file `owner` should name `path`: relative to itself, with forward slashes.
/// Both leave empty and built-in (":/") paths as they are.
QString pathToStore(const QString& path, const QString& owner);

} // namespace tilewright
