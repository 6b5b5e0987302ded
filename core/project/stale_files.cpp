#include "core/project/stale_files.h"

#include "core/art/relinking.h"
#include "core/base/log.h"
#include "core/formats/exporting/named_files.h"
#include "core/formats/exporting/shared_images.h"
#include "core/io/files.h"
#include "core/io/write_guard.h"

#include <QDir>
#include <QRegularExpression>

// No list of our files is kept, since version control would have to merge it. The files' names
// say that they are ours, and the exports themselves say which are in use.

namespace tilewright {
namespace {

QStringList filesMatching(const QDir& folder, const QString& pattern) {
    const QRegularExpression name(QRegularExpression::anchoredPattern(pattern));
    QStringList paths;
    for (const QString& entry : folder.entryList(QDir::Files | QDir::NoSymLinks)) {
        if (name.match(entry).hasMatch())
            paths.append(folder.filePath(entry));
    }
    return paths;
}

/// What the export that is at `path` now has written besides.
QStringList companionsOf(const QString& path) {
    const QFileInfo file(path);
    QStringList own =
        filesMatching(file.dir(), QRegularExpression::escape(file.fileName()) +
                                      R"(\.((terrain|tiles|image|layer|template)\d+[\w-]*|)"
                                      R"((tiles|borders)[\w-]*)\.(png|csv|tx))");
    const QStringList shared =
        filesMatching(file.dir().filePath(sharedImageFolder), sharedImagePattern);
    // A table names no other file.
    if (path.endsWith(u".csv", Qt::CaseInsensitive))
        return own;
    return namedIn(path, own + shared).value_or(QStringList());
}

} // namespace

Result<QStringList> exportAndTidy(const StoredMap& source, const ExportTarget& target, Task& task) {
    QStringList stale = companionsOf(target.path);
    const WriteGuard guard(task);
    TW_TRY(exportMap(source, target, task));
    QStringList sources = imageFilesOf(source.map) + source.file.stamps.keys();
    std::ranges::transform(sources, sources.begin(), realPath);
    stale.removeIf([&](const QString& path) {
        return guard.stampOfWritten(path) || sources.contains(realPath(path));
    });
    keepWhatOthersName(stale, QFileInfo(target.path).dir());
    stale.removeIf([](const QString& path) { return !QFile::remove(path); });
    qCDebug(logFiles) << "Removed" << stale;
    return stale;
}

} // namespace tilewright
