#include "core/io/files.h"

#include "core/base/tr.h"
#include "core/io/file_batch.h"

#include <QDir>
#include <QFileInfo>

namespace tilewright {

Result<std::unique_ptr<QFile>> openFile(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists())
        return fail(ErrorCode::Io, Tr::tr("There is no such file."), path);
    if (!info.isFile())
        return fail(ErrorCode::Io, Tr::tr("This is a folder or a device, not a file."), path);
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly))
        return fail(ErrorCode::Io, Tr::tr("It cannot be read: %1.").arg(file->errorString()), path);
    return file;
}

Result<QByteArray> readFile(const QString& path, qint64 maxBytes) {
    TW_ASSIGN(const auto file, openFile(path));
    if (file->size() > maxBytes)
        return fail(ErrorCode::TooLarge,
                    Tr::tr("The file is larger than the limit of %1 MiB.").arg(maxBytes >> 20),
                    path);
    QByteArray bytes = file->readAll();
    if (file->error() != QFile::NoError)
        return fail(ErrorCode::Io, Tr::tr("It cannot be read: %1.").arg(file->errorString()), path);
    return bytes;
}

Result<void> writeFile(const QString& path, const QByteArray& bytes) {
    FileBatch batch;
    TW_TRY(batch.add(path, bytes));
    return batch.commit();
}

QString pathFromStored(const QString& stored, const QString& owner) {
    QString path = QString(stored).replace(u'\\', u'/');
    if (path.isEmpty() || path.startsWith(u':'))
        return path;
    return QDir::cleanPath(QFileInfo(owner).absoluteDir().absoluteFilePath(path));
}

QString pathToStore(const QString& path, const QString& owner) {
    if (path.isEmpty() || path.startsWith(u':'))
        return path;
    return QFileInfo(owner).absoluteDir().relativeFilePath(path);
}

} // namespace tilewright
