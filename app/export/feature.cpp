#include "app/export/feature.h"

#include "app/export/export_dialog.h"
#include "app/export/exporting.h"
#include "core/base/tr.h"

namespace tilewright {
namespace {

void exportAs(Shell& shell, MapSession& session) {
    const QPointer stillOpen(&session);
    ExportDialog dialog(shell, session);
    if (dialog.exec() == QDialog::Accepted && stillOpen)
        startExport(shell, session, shell.workspace().stored(session), dialog.target(),
                    ExportCause::Chosen);
}

void exportAgain(Shell& shell, MapSession& session) {
    const std::optional<ExportTarget> target = lastExportOf(session);
    if (target && QFileInfo(target->path).dir().exists() && target->path != session.path())
        startExport(shell, session, shell.workspace().stored(session), *target,
                    ExportCause::Repeated);
    else
        exportAs(shell, session);
}

void exportAll(Shell& shell, MapSession& session, const StoredMap& source, ExportCause cause) {
    for (const ExportTarget& target : source.map.exports) {
        if (target.path != source.file.path && (target.onEverySave || cause != ExportCause::Save))
            startExport(shell, session, source, target, cause);
    }
}

} // namespace

void installExport(Shell& shell) {
    constexpr int exportGroup = 40;
    QObject::connect(&shell, &Shell::mapSaved, &shell,
                     [&shell](MapSession* session, const StoredMap& saved) {
                         exportAll(shell, *session, saved, ExportCause::Save);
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
    shell.addMapAction(
        {.id = "file.exportAll",
         .text = Tr::tr("Repeat All Exports"),
         .menu = Menu::File,
         .group = exportGroup,
         .enabledWhen = [](const MapSession& session) { return session.map().exports.size() > 1; },
         .hint = Tr::tr("Repeats every export on this map's list.")},
        [&shell](MapSession& session) {
            exportAll(shell, session, shell.workspace().stored(session), ExportCause::Repeated);
        });
}

} // namespace tilewright
