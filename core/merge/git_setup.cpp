#include "core/merge/git_setup.h"

#include "core/io/files.h"
#include "core/merge/repository.h"

#include <QFileInfo>

namespace tilewright {
namespace {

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
    TW_ASSIGN(const Repository repository, Repository::around(folder));
    // git runs both through a POSIX shell, on Windows too.
    const QString quoted = u'\'' + QString(cli).replace(u'\'', R"('\'')") + u'\'';
    for (const QStringList& setting :
         {QStringList{"merge.tilewright.name", "Tilewright maps, tilesets and projects"},
          {"merge.tilewright.driver",
           QString(quoted).replace(u'%', "%%") + " merge --path %P -- %O %A %B"},
          {"merge.tilewright.recursive", "binary"},
          {"difftool.tilewright.cmd",
           quoted + R"( diff --path "$MERGED" -- "$LOCAL" "$REMOTE" "$MERGED.changes.png")"}})
        TW_TRY(repository.git(QStringList{"config", "--local"} + setting));
    TW_TRY(addAttributes(repository.pathOf(".gitattributes")));
    return repository.top;
}

} // namespace tilewright
