#pragma once

#include "core/base/limits.h"
#include "core/base/task.h"
#include "core/io/paths.h"

#include <QByteArray>
#include <QFile>
#include <QSet>

#include <memory>
#include <optional>

namespace tilewright {

/// While it lives, it lists the files that its thread opens for reading.
class OpenedFiles {
public:
    OpenedFiles();
    ~OpenedFiles();
    Q_DISABLE_COPY_MOVE(OpenedFiles)

    QStringList paths() const { return m_paths.values(); }

private:
    QSet<QString> m_paths;
    QSet<QString>* m_outer;
};

/// Opens a regular file for reading.
[[nodiscard]] Result<std::unique_ptr<QFile>> openFile(const QString& path);
[[nodiscard]] Result<QByteArray> readFile(const QString& path, qint64 maxBytes = limits::fileBytes);
/// All or nothing.
[[nodiscard]] Result<void> writeFile(const QString& path, const QByteArray& bytes);

/// False if either cannot be read.
bool haveSameBytes(const QString& one, const QString& other);

/// Refuses text in another encoding, naming the first line that shows it.
[[nodiscard]] Result<void> checkUtf8(QByteArrayView text, const QString& file);

/// For a file that a map links to, such as a tileset: the path to read, which is another if the
/// user has located the file. Gives nothing, after a warning, if it is missing; the map should then
/// open with placeholders. Either way the file is noted in the task.
std::optional<QString> findLinkedFile(const QString& path, Task& task);

} // namespace tilewright
