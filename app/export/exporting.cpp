#include "app/export/exporting.h"

#include "app/export/export_presets.h"
#include "app/state/project/project_session.h"
#include "core/base/tr.h"
#include "core/formats/losses.h"
#include "core/formats/registry.h"
#include "core/project/stale_files.h"

#include <QDesktopServices>
#include <QUrl>

namespace tilewright {
namespace {

struct SessionExports {
    /// By path: how many exports were started, so that one that was overtaken can give up.
    std::map<QString, std::shared_ptr<std::atomic<int>>> turns;
    QString lastPath;
};

struct ExportOutcome {
    QStringList removed;
    QString advice;
};

/// Exports of several maps may share images, and one must not tidy away what another is writing.
std::mutex exporting;

QString exportNoticeKey(const QString& path) {
    return "export " + path;
}

/// The list is no part of the drawing, so undo leaves it alone.
void changeExports(MapSession& session, const std::function<void(QList<ExportTarget>&)>& change) {
    Document& document = session.document();
    // Only our own files keep the list, so for any other there is nothing new to save.
    const bool staysSaved = !document.isModified() && session.file().formatId != u"twmap";
    document.amend([&](Map& map) { change(map.exports); });
    if (staysSaved)
        document.markSaved(document.revision());
}

void rememberExport(MapSession& session, const ExportTarget& target) {
    if (session.map().exports.contains(target))
        return;
    changeExports(session, [&](QList<ExportTarget>& targets) {
        const auto same = std::ranges::find(targets, target.path, &ExportTarget::path);
        if (same == targets.end())
            targets.append(target);
        else
            *same = target;
    });
}

/// What to do about what the format cannot hold. Comparing formats reads the map for each, so
/// that is done only when the user has just chosen one.
QString adviceOnLosses(const Map& map, const ExportTarget& target, ExportCause cause) {
    const Format* format = formatWithId(target.format);
    if (!format || lossWarning(map, *format, target.path).isEmpty())
        return {};
    if (cause != ExportCause::Chosen)
        return Tr::tr(
            "Your map keeps all of this. If your game needs it, export to another format.");
    QStringList whole;
    for (const ExportPreset& preset : exportPresets()) {
        if (preset.hasExtrusion && lossWarning(map, *preset.format, target.path).isEmpty())
            whole.append(preset.format->name);
    }
    if (whole.isEmpty())
        return Tr::tr("Your map keeps all of this. Go on editing it here and export again, as "
                      "other editors will not know of it.");
    return Tr::tr("Your map keeps all of this. If your game needs it, these formats hold more: %1.")
        .arg(whole.join(", "));
}

void announceExport(Shell& shell, const QFileInfo& file, qsizetype removedFiles) {
    QString text = Tr::tr("Exported %1.").arg(file.fileName());
    if (removedFiles > 0)
        text += u' ' + Tr::tr("Files that it no longer needs were removed: %1.").arg(removedFiles);
    shell.showNotice(
        {.text = text,
         .actionText = Tr::tr("Show Folder"),
         .action = [file] { QDesktopServices::openUrl(QUrl::fromLocalFile(file.path())); },
         .key = QStringLiteral("export")});
}

void reportFailedExport(Shell& shell, MapSession* session, const QString& path,
                        const Error& error) {
    if (error.code == ErrorCode::Cancelled)
        return;
    shell.showNotice(
        {.kind = NoticeKind::Error,
         .text = Tr::tr("%1 was not exported. %2").arg(QFileInfo(path).fileName(), error.text()),
         .actionText = session ? Tr::tr("Exports…") : QString(),
         .action =
             [&shell, path, alive = QPointer(session)] {
                 if (!alive)
                     return;
                 alive->data<SessionExports>().lastPath = path;
                 shell.action("file.exportAs")->trigger();
             },
         .key = exportNoticeKey(path),
         .session = session});
}

} // namespace

void startExport(Shell& shell, MapSession& session, const StoredMap& source,
                 const ExportTarget& target, ExportCause cause) {
    auto& newest = session.data<SessionExports>().turns[target.path];
    if (!newest)
        newest = std::make_shared<std::atomic<int>>(0);
    const auto outcome = std::make_shared<ExportOutcome>();
    const auto work = [source, target, cause, outcome, newest, store = shell.project().store(),
                       id = shell.project().idOf(&session),
                       turn = ++*newest](Task& task) -> Result<void> {
        const std::scoped_lock lock(exporting);
        if (turn != *newest)
            task.cancel();
        if (cause == ExportCause::Save)
            TW_TRY(checkUnaskedExport(target));
        StoredMap inWorld = source;
        if (id != noMap)
            inWorld.map = store->joinedForOutput(id, source.map, task);
        TW_ASSIGN(outcome->removed, exportAndTidy(inWorld, target, task));
        if (!task.warnings().isEmpty())
            outcome->advice = adviceOnLosses(source.map, target, cause);
        return {};
    };
    const auto finished = [&shell, alive = QPointer(&session), target, cause,
                           outcome](const Result<void>& result, const Task& task) {
        if (!result)
            return reportFailedExport(shell, alive, target.path, result.error());
        shell.withdrawNotice(exportNoticeKey(target.path));
        if (cause != ExportCause::Save)
            announceExport(shell, QFileInfo(target.path), outcome->removed.size());
        if (!alive)
            return shell.showWarnings(task.warnings());
        QStringList shown = alive->unheardWarnings(target.path, task.warnings());
        if (cause == ExportCause::Chosen)
            shown = task.warnings();
        if (!shown.isEmpty() && !outcome->advice.isEmpty())
            shown.append(outcome->advice);
        shell.showWarnings(shown, alive);
        if (cause == ExportCause::Chosen) {
            alive->data<SessionExports>().lastPath = target.path;
            rememberExport(*alive, target);
        }
    };
    shell.startJob({Tr::tr("Exporting %1").arg(QFileInfo(target.path).fileName()), work, finished});
}

std::optional<ExportTarget> lastExportOf(const MapSession& session) {
    const QList<ExportTarget>& targets = session.map().exports;
    if (targets.isEmpty())
        return std::nullopt;
    const auto last =
        std::ranges::find(targets, session.data<SessionExports>().lastPath, &ExportTarget::path);
    return last == targets.end() ? targets.last() : *last;
}

void forgetExport(Shell& shell, MapSession& session, const QString& path) {
    const auto isIt = [&](const ExportTarget& target) { return target.path == path; };
    const QList<ExportTarget> before = session.map().exports;
    const auto forgotten = std::ranges::find_if(before, isIt);
    if (forgotten == before.end())
        return;
    changeExports(session, [&](QList<ExportTarget>& targets) { targets.removeIf(isIt); });
    shell.showNotice(
        {.text =
             Tr::tr("%1 is no longer exported. Its files stay.").arg(QFileInfo(path).fileName()),
         .actionText = Tr::tr("Undo"),
         .action =
             [alive = QPointer(&session), target = *forgotten] {
                 if (alive)
                     rememberExport(*alive, target);
             },
         .key = exportNoticeKey(path),
         .session = &session});
}

} // namespace tilewright
