#include "app/files/saving.h"

#include "app/files/disk_watch.h"
#include "app/files/shared_tileset.h"
#include "app/state/disk_state.h"
#include "app/state/map_opening.h"
#include "app/state/project/project_session.h"
#include "app/state/project/project_writing.h"
#include "app/widgets/form_dialog.h"
#include "core/base/tr.h"
#include "core/formats/registry.h"

namespace tilewright {
namespace {

QString saveNoticeKey(const MapSession& session) {
    return QStringLiteral("save %1").arg(reinterpret_cast<quintptr>(&session));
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
                      .key = saveNoticeKey(session),
                      .session = &session});
}

void startSave(Shell& shell, MapSession& session, const MapFile& file) {
    auto& disk = session.data<DiskState>();
    if (disk.runningSave) {
        disk.nextSave = file;
        return;
    }
    disk.runningSave = file;
    // Other formats have no place for the link.
    if (file.formatId != u"twmap" && !session.map().tileset.file.isEmpty())
        embedTileset(session);
    const auto stored = std::make_shared<StoredMap>(shell.workspace().stored(session));
    FileStamps& stamps = stored->file.stamps;
    if (file.path != session.path()) {
        stamps.remove(session.path());
        stamps.remove(file.path);
    }
    // The links of one format are not those of another.
    if (file.formatId != session.file().formatId)
        stamps.removeIf([&](auto link) { return link.key() != stored->map.tileset.file; });
    stored->file = {file.path, file.formatId, file.title, stamps, file.sources};
    const LinkChoices links = disk.links;
    // The map is about to be reloaded with such a file, and may then change it anew.
    disk.links.removeIf([](LinkChoices::iterator link) { return *link == LinkChoice::Keep; });
    const auto work = [stored, links](Task& task) -> Result<void> {
        TW_ASSIGN(stored->file, saveMap(stored->map, stored->file, task, links));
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
            shell.withdrawNotice(saveNoticeKey(*saved));
            markSaved(shell, *saved, *stored, revision);
            shell.showWarnings(saved->unheardWarnings(file.path, task.warnings()), saved);
        } else {
            reportFailedSave(shell, *saved, outcome.error());
        }
        if (const auto next = std::exchange(state.nextSave, std::nullopt))
            startSave(shell, *saved, *next);
        for (MapSession* level : outcome ? shell.workspace().sessions() : QList<MapSession*>()) {
            if (level->path() == saved->path())
                followDisk(shell, *level);
        }
    };
    shell.startJob({Tr::tr("Saving %1").arg(QFileInfo(file.path).fileName()), work, finished});
}

void allowOverwriting(MapSession& session, const QString& file) {
    FileStamps stamps = session.file().stamps;
    stamps.insert(file, FileStamp::of(file));
    session.setFileStamps(stamps);
}

enum class Resolution { KeepBoth, Overwrite, Cancel };

/// Asks only if someone else has changed the file. Overwriting it is then allowed once.
Resolution resolveChangeOnDisk(Shell& shell, MapSession& session, const QString& file,
                               const QString& keepBoth) {
    if (session.data<DiskState>().runningSave ||
        !shell.workspace().stored(session).file.isOutdated(file))
        return Resolution::Overwrite;
    const std::optional<int> answer = askUser(
        shell.window(), Tr::tr("Another program has changed %1.").arg(QFileInfo(file).fileName()),
        Tr::tr("Overwriting it loses those changes."), {keepBoth, Tr::tr("Overwrite")});
    if (answer != 1)
        return answer ? Resolution::KeepBoth : Resolution::Cancel;
    if (file == session.path())
        allowOverwriting(session, file);
    else if (SharedTileset* owner = shell.workspace().tilesets().ownerOf(session.map().tileset))
        owner->allowOverwriting();
    return Resolution::Overwrite;
}

/// Asks once for each of another editor's shared tilesets that the map has changed, and again
/// whenever another program has changed it too. False if the user cancels.
bool settleLinkedFiles(Shell& shell, MapSession& session, const MapFile& file) {
    const Format* format = formatWithId(file.formatId);
    if (!format || !format->differingLinks)
        return true;
    LinkChoices& choices = session.data<DiskState>().links;
    for (const QString& link : format->differingLinks(session.map(), file.path)) {
        // From another folder, the same name may lead to a file that this map never read.
        if (!session.file().stamps.contains(link))
            continue;
        const bool isOutdated = session.file().isOutdated(link);
        if (choices.contains(link) && (!isOutdated || choices[link] == LinkChoice::Copy))
            continue;
        const QString name = QFileInfo(link).fileName();
        const bool isTypes = name.endsWith(u".tiled-project");
        const std::optional<int> answer =
            isOutdated
                ? askUser(
                      shell.window(), Tr::tr("Another program has changed %1.").arg(name),
                      isTypes
                          ? Tr::tr("Taking its version loses any changes made to its types here.")
                          : Tr::tr(
                                "Taking its version loses any changes made to that tileset here."),
                      {Tr::tr("Take Its Version"), Tr::tr("Keep a Copy in This Map"),
                       Tr::tr("Overwrite")})
                : askUser(shell.window(),
                          (isTypes ? Tr::tr("Save the changes to the types in %1?")
                                   : Tr::tr("Save the changes to the tileset %1?"))
                              .arg(name),
                          Tr::tr("Every map that uses it gets them."),
                          {isTypes ? Tr::tr("Save Types") : Tr::tr("Save Tileset"),
                           Tr::tr("Keep a Copy in This Map")});
        if (!answer)
            return false;
        choices[link] = answer == 1                 ? LinkChoice::Copy
                        : answer == 0 && isOutdated ? LinkChoice::Keep
                                                    : LinkChoice::Update;
        if (choices[link] == LinkChoice::Update)
            allowOverwriting(session, link);
    }
    return true;
}

void saveUnlessTilesetConflicts(Shell& shell, MapSession& session, const MapFile& file) {
    const Tileset tileset = session.map().tileset;
    const Resolution resolution =
        tileset.isShared()
            ? resolveChangeOnDisk(shell, session, tileset.file, Tr::tr("Embed Tileset"))
            : Resolution::Overwrite;
    if (resolution == Resolution::KeepBoth)
        embedTileset(session);
    if (resolution != Resolution::Cancel && settleLinkedFiles(shell, session, file))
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
    if (holder)
        allowOverwriting(session, session.path());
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

bool saveAndWait(Shell& shell, MapSession& session) {
    saveSession(shell, session);
    shell.waitForJobs();
    return !session.document().isModified();
}

/// Those of a project are written all or none, unless there is a question to ask about one.
void saveSessions(Shell& shell, const QList<MapSession*>& sessions) {
    const QList<QPointer<MapSession>> wanted(sessions.begin(), sessions.end());
    shell.waitForJobs();
    ProjectChange change{shell.project().project()};
    QList<QPointer<MapSession>> others;
    for (const QPointer<MapSession>& session : wanted) {
        if (!session || !session->document().isModified())
            continue;
        const StoredMap stored = shell.workspace().stored(*session);
        const MapId id = shell.project().idOf(session);
        if (id != noMap && stored.file.formatId == u"twmap" &&
            !stored.file.isOutdated(stored.file.path) &&
            !stored.file.isOutdated(stored.map.tileset.file))
            change.maps.insert(id, stored);
        else
            others.append(session);
    }
    if (!change.maps.isEmpty())
        writeChange(shell, Tr::tr("Saving"), change);
    for (const QPointer<MapSession>& session : std::as_const(others)) {
        if (session && !saveAndWait(shell, *session))
            return;
    }
}

/// With the maps that its strokes have run on into.
void saveWithPartners(Shell& shell, MapSession& session) {
    if (const QList<MapSession*> partners = shell.project().paintedWith(session);
        partners.size() > 1)
        saveSessions(shell, partners);
    else
        saveSession(shell, session);
}

bool mayCloseSession(Shell& shell, MapSession& session) {
    if (!session.document().isModified())
        return true;
    const std::optional<int> answer =
        askUser(shell.window(), Tr::tr("Save the changes to “%1”?").arg(session.title()),
                Tr::tr("If you do not, they are lost."), {Tr::tr("Save"), Tr::tr("Discard")});
    if (answer != 0)
        return answer.has_value();
    return saveAndWait(shell, session);
}

} // namespace

bool saveFirst(Shell& shell, MapSession& session) {
    if (!session.document().isModified())
        return true;
    return askUser(shell.window(), Tr::tr("Save the changes to “%1”?").arg(session.title()),
                   Tr::tr("The map is read from its file again for this."),
                   {Tr::tr("Save")}) == 0 &&
           saveAndWait(shell, session);
}

void installSaving(Shell& shell) {
    shell.addMapAction({.id = "file.save",
                        .text = Tr::tr("&Save"),
                        .icon = "save",
                        .shortcut = QKeySequence("Ctrl+S"),
                        .menu = Menu::File,
                        .group = 20},
                       [&shell](MapSession& session) { saveWithPartners(shell, session); });
    shell.addMapAction({.id = "file.saveAs",
                        .text = Tr::tr("Save &As…"),
                        .shortcut = QKeySequence("Ctrl+Shift+S"),
                        .menu = Menu::File,
                        .group = 20},
                       [&shell](MapSession& session) { saveSessionAs(shell, session); });
    shell.addAction({.id = "file.saveAll",
                     .text = Tr::tr("Save All"),
                     .shortcut = QKeySequence("Ctrl+Alt+S"),
                     .menu = Menu::File,
                     .group = 20},
                    [&shell] { saveSessions(shell, shell.workspace().sessions()); });
    shell.addCloseGuard([&shell](MapSession& session) { return mayCloseSession(shell, session); });
}

} // namespace tilewright
