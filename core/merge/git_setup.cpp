#include "core/merge/git_setup.h"

#include "core/base/tr.h"
#include "core/io/files.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace tilewright {
namespace {

Result<QString> runGit(const QString& folder, const QStringList& arguments) {
    // By its full path, since Windows would look in the current folder first.
    const QString program = QStandardPaths::findExecutable("git");
    if (program.isEmpty())
        return fail(ErrorCode::Io, Tr::tr("git is not installed, or not on the PATH."));
    QProcess git;
    git.start(program, QStringList{"-C", folder} + arguments);
    if (!git.waitForFinished() || git.exitStatus() != QProcess::NormalExit || git.exitCode() != 0)
        return fail(
            ErrorCode::Io,
            Tr::tr("git refused: %1").arg(QString::fromUtf8(git.readAllStandardError()).trimmed()),
            folder);
    return QString::fromUtf8(git.readAllStandardOutput()).section(u'\n', 0, 0);
}

Result<void> addAttributes(const QString& path) {
    QByteArray text;
    if (QFileInfo::exists(path)) {
        TW_ASSIGN(text, readFile(path));
    }
    const QByteArray lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
    const QByteArrayList lines = QByteArray(text).replace('\r', "").split('\n');
    for (const QByteArray extension : {"twmap", "twtiles", "twproject"}) {
        if (const QByteArray line = "*." + extension + " merge=tilewright"; !lines.contains(line))
            text += (text.isEmpty() || text.endsWith('\n') ? line : lineEnd + line) + lineEnd;
    }
    return writeFile(path, text);
}

} // namespace

Result<QString> setUpGit(const QString& folder, const QString& cli) {
    TW_ASSIGN(QString top, runGit(folder, {"rev-parse", "--show-toplevel"}));
    // git runs both through a POSIX shell, on Windows too.
    const QString quoted = u'\'' + QString(cli).replace(u'\'', R"('\'')") + u'\'';
    for (const QStringList& setting :
         {QStringList{"merge.tilewright.name", "Tilewright maps, tilesets and projects"},
          {"merge.tilewright.driver",
           QString(quoted).replace(u'%', "%%") + " merge --path %P -- %O %A %B"},
          {"merge.tilewright.recursive", "binary"},
          {"difftool.tilewright.cmd",
           quoted + R"( diff --path "$MERGED" -- "$LOCAL" "$REMOTE" "$MERGED.changes.png")"}})
        TW_TRY(runGit(top, QStringList{"config", "--local"} + setting));
    TW_TRY(addAttributes(QDir(top).filePath(".gitattributes")));
    return top;
}

} // namespace tilewright
