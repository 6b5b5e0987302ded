#include "core/io/file_batch.h"

#include "core/base/tr.h"

#include <QDir>
#include <QFileInfo>

namespace tilewright {
namespace {

/// When the disk fills during one large write, Qt returns a short count and notes no error.
/// Writing the rest makes it fail properly.
class WholeSaveFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

protected:
    qint64 writeData(const char* data, qint64 size) override {
        for (qint64 done = 0; done < size;) {
            const qint64 written = QSaveFile::writeData(data + done, size - done);
            if (written <= 0)
                return -1;
            done += written;
        }
        return size;
    }
};

tl::unexpected<Error> writeFailure(const QSaveFile& file) {
    const QDir folder = QFileInfo(file.fileName()).absoluteDir();
    if (!folder.exists())
        return fail(ErrorCode::Io,
                    Tr::tr("It cannot be written, because the folder %1 does not exist.")
                        .arg(QDir::toNativeSeparators(folder.path())),
                    file.fileName());
    return fail(ErrorCode::Io,
                Tr::tr("It cannot be written: %1. Choose another place or make room.")
                    .arg(file.errorString()),
                file.fileName());
}

} // namespace

Result<QIODevice*> FileBatch::open(const QString& path) {
    if (const QFileInfo present(path); present.exists() && !present.isFile())
        return fail(ErrorCode::Io, Tr::tr("This is a folder or a device, not a file."), path);
    auto file = std::make_unique<WholeSaveFile>(path);
    if (!file->open(QIODevice::WriteOnly))
        return writeFailure(*file);
    return m_files.emplace_back(std::move(file)).get();
}

Result<void> FileBatch::add(const QString& path, const QByteArray& bytes) {
    TW_ASSIGN(QIODevice* const device, open(path));
    if (device->write(bytes) != bytes.size())
        return writeFailure(*m_files.back());
    return {};
}

Result<void> FileBatch::addPng(const QString& path, const QImage& image) {
    TW_ASSIGN(QIODevice* const device, open(path));
    // An image's own resolution follows the screen, and the bytes must not.
    constexpr int dotsPerMetreAt96Dpi = 3780;
    QImage portable = image;
    portable.setDotsPerMeterX(dotsPerMetreAt96Dpi);
    portable.setDotsPerMeterY(dotsPerMetreAt96Dpi);
    if (!portable.save(device, "PNG"))
        return writeFailure(*m_files.back());
    return {};
}

Result<void> FileBatch::commit() {
    // QSaveFile::commit does not notice a failure to write its last buffer, so flush first.
    for (const auto& file : m_files) {
        if (file->error() != QFile::NoError || !file->flush())
            return writeFailure(*file);
    }
    for (const auto& file : m_files) {
        if (!file->commit())
            return writeFailure(*file);
    }
    m_files.clear();
    return {};
}

} // namespace tilewright
