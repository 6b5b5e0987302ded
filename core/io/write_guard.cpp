#include "core/io/write_guard.h"

#include "core/base/tr.h"
#include "core/io/files.h"

namespace tilewright {
namespace {

thread_local WriteGuard* innermostGuard = nullptr;

/// No earlier backup is replaced. One that holds the same bytes serves again.
Result<QString> copyToBackup(const QString& path) {
    for (int number = 1;; ++number) {
        QString backup = path + (number == 1 ? QString() : u'.' + QString::number(number)) + ".bak";
        if (haveSameBytes(path, backup))
            return backup;
        if (QFileInfo::exists(backup))
            continue;
        if (QFile file(path); !file.copy(backup))
            return fail(ErrorCode::Io,
                        Tr::tr("It cannot be written: %1. Choose another place or make room.")
                            .arg(file.errorString()),
                        backup);
        return backup;
    }
}

} // namespace

WriteGuard::WriteGuard(Task& task) : m_task(task), m_outer(std::exchange(innermostGuard, this)) {}

WriteGuard::~WriteGuard() {
    innermostGuard = m_outer;
}

void WriteGuard::protect(const QStringList& paths, const QString& reason) {
    for (const QString& path : paths)
        m_protected.insert(realPath(path), reason);
}

void WriteGuard::backUp(const QString& path) {
    m_toBackUp.insert(realPath(path));
}

void WriteGuard::expect(const FileStamps& stamps) {
    for (const auto [path, stamp] : stamps.asKeyValueRange())
        m_expected.insert(realPath(path), stamp);
}

std::optional<FileStamp> WriteGuard::stampOfWritten(const QString& path) const {
    const auto found = m_written.find(realPath(path));
    return found == m_written.end() ? std::nullopt : std::optional(*found);
}

Result<void> WriteGuard::checkReplacing(const QString& real, const QString& shown) {
    for (const WriteGuard* guard = innermostGuard; guard; guard = guard->m_outer) {
        if (guard->m_protected.contains(real))
            return fail(ErrorCode::InvalidArgument, guard->m_protected[real], shown);
        if (guard->m_expected.contains(real) && guard->m_expected[real].isOutdatedFor(real))
            return fail(ErrorCode::Io,
                        Tr::tr("Another program has changed it, so it was not overwritten."),
                        shown);
    }
    return {};
}

Result<void> WriteGuard::makeBackup(const QString& real) {
    for (const WriteGuard* guard = innermostGuard; guard; guard = guard->m_outer) {
        if (!guard->m_toBackUp.contains(real) || QFileInfo(real).size() == 0)
            continue;
        TW_ASSIGN(const QString backup, copyToBackup(real));
        guard->m_task.warn(Tr::tr("%1 existed already. What it held is kept as %2.")
                               .arg(QFileInfo(real).fileName(), QFileInfo(backup).fileName()));
    }
    return {};
}

void WriteGuard::noteWritten(const QString& real, FileStamp stamp) {
    for (WriteGuard* guard = innermostGuard; guard; guard = guard->m_outer)
        guard->m_written.insert(real, stamp);
}

} // namespace tilewright
