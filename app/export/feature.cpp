#include "app/export/feature.h"

#include "app/export/export_dialog.h"
#include "core/base/tr.h"

#include <QDesktopServices>
#include <QUrl>

namespace tilewright {
namespace {

/// Keeps the exports to one file in order, so that an older one never ends up on top.
struct ExportLane {
    std::mutex writing;
    std::atomic<int> newest = 0;
};

struct SessionExports {
    /// What the user has been told, so that each repeat does not say it again.
    QStringList shownWarnings;
    std::map<QString, std::shared_ptr<ExportLane>> lanes;
};

void rememberTarget(MapSession& session, const ExportTarget& target) {
    Document& document = session.document();
    if (session.map().exportTarget == target)
        return;
    // Only our own files keep the target, so for any other there is nothing new to save.
    const bool staysSaved = !document.isModified() && session.file().formatId != u"twmap";
    document.amend([&](Map& map) { map.exportTarget = target; });
    if (staysSaved)
        document.markSaved(document.revision());
}

void announceExport(Shell& shell, const QFileInfo& file) {
    shell.showNotice(
        {.text = Tr::tr("Exported %1.").arg(file.fileName()),
         .actionText = Tr::tr("Show Folder"),
         .action = [file] { QDesktopServices::openUrl(QUrl::fromLocalFile(file.path())); },
         .key = QStringLiteral("export")});
}

enum class Cause { Asked, Save };

void startExport(Shell& shell, MapSession& session, const StoredMap& source,
                 const ExportTarget& target, Cause cause) {
    std::shared_ptr<ExportLane>& lane = session.data<SessionExports>().lanes[target.path];
    if (!lane)
        lane = std::make_shared<ExportLane>();
    const auto work = [source, target, cause, lane, turn = ++lane->newest](Task& task) {
        const std::scoped_lock lock(lane->writing);
        if (turn != lane->newest)
            task.cancel();
        return (cause == Cause::Save ? exportUnasked : exportMap)(source, target, task);
    };
    const auto finished = [&shell, exported = QPointer(&session), target,
                           cause](const Result<void>& result, const Task& task) {
        if (!result)
            return shell.showError(result.error());
        if (cause == Cause::Asked)
            announceExport(shell, QFileInfo(target.path));
        const QStringList warnings = task.warnings();
        if (!exported ||
            std::exchange(exported->data<SessionExports>().shownWarnings, warnings) != warnings)
            shell.showWarnings(warnings);
        if (exported && cause == Cause::Asked)
            rememberTarget(*exported, target);
    };
    shell.startJob({Tr::tr("Exporting %1").arg(QFileInfo(target.path).fileName()), work, finished});
}

void exportAs(Shell& shell, MapSession& session) {
    const QPointer stillOpen(&session);
    ExportDialog dialog(shell, session);
    if (dialog.exec() != QDialog::Accepted || !stillOpen)
        return;
    session.data<SessionExports>().shownWarnings.clear();
    startExport(shell, session, shell.workspace().stored(session), dialog.target(), Cause::Asked);
}

void exportAgain(Shell& shell, MapSession& session) {
    const std::optional<ExportTarget>& target = session.map().exportTarget;
    if (target && QFileInfo(target->path).dir().exists() && target->path != session.path())
        startExport(shell, session, shell.workspace().stored(session), *target, Cause::Asked);
    else
        exportAs(shell, session);
}

} // namespace

void installExport(Shell& shell) {
    constexpr int exportGroup = 40;
    QObject::connect(&shell, &Shell::mapSaved, &shell,
                     [&shell](MapSession* session, const StoredMap& saved) {
                         const std::optional<ExportTarget>& target = saved.map.exportTarget;
                         if (target && target->onEverySave && target->path != saved.file.path)
                             startExport(shell, *session, saved, *target, Cause::Save);
                     });
    shell.addMapAction({.id = "file.exportAs",
                        .text = Tr::tr("&Export As…"),
                        .icon = "export",
                        .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                        .menu = Menu::File,
                        .group = exportGroup},
                       [&shell](MapSession& session) { exportAs(shell, session); });
    shell.addMapAction({.id = "file.exportAgain",
                        .text = Tr::tr("Export A&gain"),
                        .shortcut = Qt::CTRL | Qt::Key_E,
                        .menu = Menu::File,
                        .group = exportGroup,
                        .hint = Tr::tr("Repeats this map's last export.")},
                       [&shell](MapSession& session) { exportAgain(shell, session); });
}

} // namespace tilewright
