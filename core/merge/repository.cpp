#include "core/merge/repository.h"

#include "core/base/tr.h"

#include <QProcess>
#include <QStandardPaths>

namespace tilewright {

Result<Repository> Repository::around(const QString& folder) {
    TW_ASSIGN(const QString found, Repository{folder}.ask({"rev-parse", "--show-toplevel"}));
    return Repository{found};
}

Result<QByteArray> Repository::git(const QStringList& arguments) const {
    // By its full path, since Windows would look in the current folder first.
    const QString program = QStandardPaths::findExecutable("git");
    if (program.isEmpty())
        return fail(ErrorCode::Io, Tr::tr("git is not installed, or not on the PATH."));
    QProcess process;
    process.start(program, QStringList{"-C", top} + arguments);
    if (!process.waitForFinished() || process.exitStatus() != QProcess::NormalExit ||
        process.exitCode() != 0)
        return fail(ErrorCode::Io,
                    Tr::tr("git refused: %1")
                        .arg(QString::fromUtf8(process.readAllStandardError()).trimmed()),
                    top);
    return process.readAllStandardOutput();
}

Result<QString> Repository::ask(const QStringList& arguments) const {
    TW_ASSIGN(const QByteArray output, git(arguments));
    return QString::fromUtf8(output).section(u'\n', 0, 0);
}

} // namespace tilewright
