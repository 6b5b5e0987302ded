#include "core/formats/rpgmaker/project_edit.h"

#include "core/base/tr.h"
#include "core/io/file_batch.h"
#include "core/io/files.h"

#include <QFileInfo>

namespace tilewright::rpgmaker {

QString backupPath(const QString& path) {
    return path + ".bak";
}

Result<void> addWithBackup(FileBatch& batch, const DataFile& file, const QByteArray& bytes) {
    if (!file.bytes.isEmpty() && bytes != file.bytes && !QFileInfo::exists(backupPath(file.path)))
        TW_TRY(batch.add(backupPath(file.path), file.bytes));
    return batch.add(file.path, bytes);
}

void ProjectEdit::change(const DataFile& file, const QByteArray& bytes) {
    if (bytes != file.bytes)
        m_changes.append({file, bytes});
}

QStringList ProjectEdit::paths() const {
    QStringList paths;
    for (const Change& change : m_changes)
        paths.append(change.file.path);
    return paths;
}

ProjectEdit ProjectEdit::reversed() const {
    ProjectEdit back;
    for (const auto& [file, bytes] : m_changes)
        back.m_changes.prepend({{bytes, file.path}, file.bytes});
    return back;
}

Result<void> ProjectEdit::apply() const {
    FileBatch batch;
    for (const auto& [file, bytes] : m_changes) {
        if (file.bytes.isEmpty() ? QFileInfo(file.path).size() > 0
                                 : readFile(file.path, maxDataFileBytes) != file.bytes)
            return fail(ErrorCode::Io,
                        Tr::tr("The file has changed meanwhile, so nothing was done."), file.path);
        if (!bytes.isEmpty())
            TW_TRY(addWithBackup(batch, file, bytes));
    }
    TW_TRY(batch.commit());
    for (const auto& [file, bytes] : m_changes) {
        if (QFile gone(file.path); bytes.isEmpty() && !gone.remove())
            return fail(ErrorCode::Io, gone.errorString(), file.path);
    }
    return {};
}

} // namespace tilewright::rpgmaker
