#include "core/io/files.h"

#include "core/base/tr.h"
#include "core/io/file_batch.h"

#include <QDir>
#include <QFileInfo>

namespace tilewright {
namespace {

thread_local QSet<QString>* openedPaths = nullptr;

tl::unexpected<Error> noSuchFile(const QString& path) {
    const QString similar = pathInOtherCase(path);
    if (similar.isEmpty())
        return fail(ErrorCode::Io, Tr::tr("There is no such file."), path);
    return fail(ErrorCode::Io,
                Tr::tr("There is no such file, but there is %1. Letter case matters here.")
                    .arg(QDir::toNativeSeparators(similar)),
                path);
}

} // namespace

OpenedFiles::OpenedFiles() : m_outer(std::exchange(openedPaths, &m_paths)) {}

OpenedFiles::~OpenedFiles() {
    openedPaths = m_outer;
}

Result<std::unique_ptr<QFile>> openFile(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists())
        return noSuchFile(path);
    if (!info.isFile())
        return fail(ErrorCode::Io, Tr::tr("This is a folder or a device, not a file."), path);
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly))
        return fail(ErrorCode::Io, Tr::tr("It cannot be read: %1.").arg(file->errorString()), path);
    if (openedPaths)
        openedPaths->insert(info.absoluteFilePath());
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

bool haveSameBytes(const QString& one, const QString& other) {
    constexpr qint64 blockBytes = 1 << 18;
    if (const FileStamp stamp = FileStamp::of(one);
        !stamp.exists() || stamp.size != FileStamp::of(other).size)
        return false;
    const auto first = openFile(one);
    const auto second = openFile(other);
    while (first && second && !(*first)->atEnd()) {
        const QByteArray block = (*first)->read(blockBytes);
        if (block.isEmpty() || block != (*second)->read(blockBytes))
            return false;
    }
    return first && second;
}

Result<void> checkUtf8(QByteArrayView text, const QString& file) {
    // A file that ends within a character is cut short, which its parser will say.
    while (!text.isEmpty() && static_cast<unsigned char>(text.back()) >= 0x80)
        text.chop(1);
    const bool isWide = text.first(std::min<qsizetype>(text.size(), 2)).contains('\0');
    if (!isWide && text.isValidUtf8())
        return {};
    int line = 1;
    for (qsizetype end = text.indexOf('\n'); !isWide && end >= 0 && text.first(end).isValidUtf8();
         end = text.indexOf('\n')) {
        text = text.sliced(end + 1);
        ++line;
    }
    return fail(ErrorCode::Malformed,
                Tr::tr("The text is not UTF-8. Save the file in that encoding."), file, line);
}

std::optional<QString> findLinkedFile(const QString& path, Task& task) {
    QString found = task.locate(path);
    if (task.noteLinkedFile(found).exists())
        return found;
    task.warn(noSuchFile(found).value().text());
    return std::nullopt;
}

} // namespace tilewright
