#include "app/files/saving.h"

#include "app/files/disk_state.h"
#include "app/files/shared_tileset.h"
#include "app/widgets/form_dialog.h"
#include "core/base/tr.h"
#include "core/formats/registry.h"

namespace tilewright {
namespace {

QString saveNoticeKey(const MapSession& session) {
    return QStringLiteral("save %1").arg(reinterpret_cast<quintptr>(&session));
}

/// One at a time, so that an older state never lands on a newer one.
void exportAfterSave(Shell& shell, MapSession& session, const Map& map) {
    if (!map.exportTarget || !map.exportTarget->onEverySave ||
        map.exportTarget->path == session.path())
        return;
    if (auto& disk = session.data<DiskState>(); std::exchange(disk.exporting, true)) {
        disk.nextExport = map;
        return;
    }
    const auto finished = [&shell, exported = QPointer(&session)](const Result<void>& outcome,
                                                                  const Task&) {
        if (!outcome)
            shell.showError(outcome.error());
        if (!exported)
            return;
        auto& disk = exported->data<DiskState>();
        disk.exporting = false;
        if (const auto next = std::exchange(disk.nextExport, std::nullopt))
            exportAfterSave(shell, *exported, *next);
    };
    shell.startJob(
        {Tr::tr("Exporting %1").arg(QFileInfo(map.exportTarget->path).fileName()),
         [map, target = *map.exportTarget](Task& task) { return exportUnasked(map, target, task); },
         finished});
}

void reportFailedSave(Shell& shell, MapSession& session, const Error& error) {
    if (error.code == ErrorCode::Cancelled)
        return;
    shell.showNotice({.kind = NoticeKind::Error,
                      .text = Tr::tr("Not saved. %1").arg(error.text()),
                      .actionText = Tr::tr("Save As…"),
                      .action =
                          [&shell, failed = QPointer(&session)] {
                              if (!failed)
                                  return;
                              shell.workspace().setCurrent(failed);
                              shell.action("file.saveAs")->trigger();
                          },
                      .key = saveNoticeKey(session)});
}

void startSave(Shell& shell, MapSession& session, const MapFile& file) {
    auto& disk = session.data<DiskState>();
    if (disk.runningSave) {
        disk.nextSave = file;
        return;
    }
    disk.runningSave = file;
    const auto stored = std::make_shared<StoredMap>(
        StoredMap{session.map(), {file.path, file.formatId, disk.stamps}});
    const auto work = [stored](Task& task) -> Result<void> {
        TW_ASSIGN(stored->location, saveMap(stored->map, stored->location, task));
        return {};
    };
    const auto finished = [&shell, stored, file, saved = QPointer(&session),
                           revision = session.document().revision()](const Result<void>& outcome,
                                                                     const Task& task) {
        if (!saved)
            return;
        auto& state = saved->data<DiskState>();
        state.runningSave.reset();
        if (outcome) {
            state.remember(*stored);
            saved->setFile(file);
            saved->document().markSaved(revision);
            shell.withdrawNotice(saveNoticeKey(*saved));
            shell.withdrawNotice(file.path);
            shell.showWarnings(task.warnings());
            exportAfterSave(shell, *saved, stored->map);
        } else {
            reportFailedSave(shell, *saved, outcome.error());
        }
        if (const auto next = std::exchange(state.nextSave, std::nullopt))
            startSave(shell, *saved, *next);
    };
    shell.startJob({Tr::tr("Saving %1").arg(QFileInfo(file.path).fileName()), work, finished});
}

enum class Resolution { KeepBoth, Overwrite, Cancel };

/// Asks only if someone else has changed the file. Overwriting it is then allowed once.
Resolution resolveChangeOnDisk(Shell& shell, MapSession& session, const QString& file,
                               const QString& keepBoth) {
    auto& disk = session.data<DiskState>();
    if (disk.runningSave || !locationOf(session).changedOnDisk(session.map()).contains(file))
        return Resolution::Overwrite;
    const std::optional<int> answer = askUser(
        shell.window(), Tr::tr("Another program has changed %1.").arg(QFileInfo(file).fileName()),
        Tr::tr("Overwriting it loses those changes."), {keepBoth, Tr::tr("Overwrite")});
    if (answer != 1)
        return answer ? Resolution::KeepBoth : Resolution::Cancel;
    disk.stamps.remove(file);
    return Resolution::Overwrite;
}

void saveUnlessTilesetConflicts(Shell& shell, MapSession& session, const MapFile& file) {
    const QString tileset = session.map().tileset.file;
    const Resolution resolution =
        resolveChangeOnDisk(shell, session, tileset, Tr::tr("Embed Tileset"));
    if (resolution == Resolution::KeepBoth)
        embedTileset(session);
    if (resolution != Resolution::Cancel)
        startSave(shell, session, file);
}

/// A map can be kept in any format that can also be opened again.
std::optional<MapFile> chooseMapFile(Shell& shell, const MapSession& session) {
    QList<const Format*> formats;
    FileRequest request{.title = Tr::tr("Save Map As"), .start = session.path()};
    for (const Format& format : allFormats()) {
        if (!format.read || !format.write)
            continue;
        if (format.id == session.file().formatId)
            request.filterIndex = static_cast<int>(formats.size());
        formats.append(&format);
        request.filters.append(
            QStringLiteral("%1 (*.%2)").arg(format.name, format.extensions.join(" *.")));
    }
    if (request.start.isEmpty())
        request.start = session.title() + u'.' + formats[request.filterIndex]->extensions.first();
    const std::optional<SaveTarget> target = shell.chooseFileToSave(request);
    if (!target)
        return std::nullopt;
    formats.prepend(formats[target->filterIndex]);
    for (const Format* format : std::as_const(formats)) {
        if (format->extensions.contains(QFileInfo(target->path).suffix(), Qt::CaseInsensitive))
            return MapFile{target->path, format->id};
    }
    shell.showError({ErrorCode::InvalidArgument,
                     Tr::tr("A map with this extension could not be opened again. Choose another, "
                            "or use Export."),
                     target->path});
    return std::nullopt;
}

void saveSessionAs(Shell& shell, MapSession& session) {
    const std::optional<MapFile> file = chooseMapFile(shell, session);
    if (!file)
        return;
    const MapSession* holder = shell.workspace().sessionAt(file->path);
    if (holder && holder != &session) {
        shell.showError({ErrorCode::InvalidArgument,
                         Tr::tr("It is open in another tab. Close that first."), file->path});
        return;
    }
    // The chooser has asked whether to replace it.
    session.data<DiskState>().stamps.remove(file->path);
    saveUnlessTilesetConflicts(shell, session, *file);
}

void saveSession(Shell& shell, MapSession& session) {
    // During a Save As, the session still has its old path.
    if (const auto& disk = session.data<DiskState>(); disk.runningSave) {
        startSave(shell, session, disk.nextSave.value_or(*disk.runningSave));
        return;
    }
    const MapFile file = session.file();
    const Resolution resolution =
        file.path.isEmpty() ? Resolution::KeepBoth
                            : resolveChangeOnDisk(shell, session, file.path, Tr::tr("Save As…"));
    if (resolution == Resolution::KeepBoth)
        saveSessionAs(shell, session);
    else if (resolution == Resolution::Overwrite)
        saveUnlessTilesetConflicts(shell, session, file);
}

bool mayCloseSession(Shell& shell, MapSession& session) {
    if (!session.document().isModified())
        return true;
    const std::optional<int> answer =
        askUser(shell.window(), Tr::tr("Save the changes to “%1”?").arg(session.title()),
                Tr::tr("If you do not, they are lost."), {Tr::tr("Save"), Tr::tr("Discard")});
    if (answer != 0)
        return answer.has_value();
    saveSession(shell, session);
    shell.waitForJobs();
    return !session.document().isModified();
}

} // namespace

void installSaving(Shell& shell) {
    shell.addMapAction({.id = "file.save",
                        .text = Tr::tr("&Save"),
                        .icon = "save",
                        .shortcut = QKeySequence("Ctrl+S"),
                        .menu = Menu::File,
                        .group = 20},
                       [&shell](MapSession& session) { saveSession(shell, session); });
    shell.addMapAction({.id = "file.saveAs",
                        .text = Tr::tr("Save &As…"),
                        .shortcut = QKeySequence("Ctrl+Shift+S"),
                        .menu = Menu::File,
                        .group = 20},
                       [&shell](MapSession& session) { saveSessionAs(shell, session); });
    shell.addCloseGuard([&shell](MapSession& session) { return mayCloseSession(shell, session); });
}

} // namespace tilewright
