#include "app/rpgmaker/after_saving.h"

#include "app/rpgmaker/project_state.h"
#include "core/base/tr.h"
#include "core/formats/rpgmaker/origin.h"
#include "core/formats/rpgmaker/passages.h"
#include "core/formats/rpgmaker/transfers.h"

namespace tilewright {
namespace {

void sharePassages(Shell& shell, MapSession& session, const Map& saved) {
    const rpgmaker::Passages passages = rpgmaker::passagesOf(saved);
    if (passages == rpgmaker::savedPassagesOf(saved))
        return;
    amendQuietly(session, [&](Map& map) { rpgmaker::notePassagesSaved(map, passages); });
    for (MapSession* other : shell.workspace().sessions()) {
        if (other != &session && projectOf(other) == projectOf(&session) &&
            rpgmaker::shareTileset(other->map(), saved))
            amendQuietly(*other, [&](Map& map) { rpgmaker::takePassageEdits(map, saved); });
    }
}

void noteShared(MapSession& session, const Map& saved, const rpgmaker::CellMoves& moves) {
    amendQuietly(session, [&](Map& map) {
        if (rpgmaker::haveSameOrigin(map, saved))
            rpgmaker::noteMovesShared(map, moves);
    });
}

struct MovedFiles {
    FileStamps before;
    FileStamps after;
};

/// An open map is saved from the bytes that it was read from, so it must hear of the moves too.
void tellOpenMaps(Shell& shell, const MovedFiles& files, int mapId,
                  const rpgmaker::CellMoves& moves) {
    for (const QString& path : files.before.keys()) {
        MapSession* other = shell.workspace().sessionAt(path);
        FileStamps stamps = other ? other->file().stamps : FileStamps();
        if (!other || stamps.value(other->path()) != files.before[path])
            continue;
        amendQuietly(*other, [&](Map& map) {
            for (const CellMove move : moves)
                rpgmaker::noteCellMove(map, mapId, move);
        });
        stamps[other->path()] = files.after[path];
        other->setFileStamps(stamps);
        shell.withdrawNotice(other->path());
    }
}

void shareMoves(Shell& shell, MapSession& session, const Map& saved) {
    const rpgmaker::CellMoves moves = rpgmaker::pendingMoves(saved);
    const int mapId = rpgmaker::mapIdOf(session.path());
    if (moves.isEmpty() || mapId == 0)
        return;
    // Noted at once, so that a second save does not make them again.
    noteShared(session, saved, rpgmaker::ownMoves(saved));
    const auto files = std::make_shared<MovedFiles>();
    const auto work = [project = *projectOf(&session), mapId, size = saved.size, moves,
                       files](Task& task) -> Result<void> {
        TW_ASSIGN(const auto edit, movingTransfers(project, mapId, size, moves, task));
        for (const QString& path : edit.paths())
            files->before[path] = FileStamp::of(path);
        TW_TRY(edit.apply());
        for (const QString& path : edit.paths())
            files->after[path] = FileStamp::of(path);
        return {};
    };
    const auto finished = [&shell, alive = QPointer(&session), saved, mapId, moves,
                           files](const Result<void>& outcome, const Task& task) {
        if (!outcome) {
            if (alive)
                noteShared(*alive, saved, rpgmaker::sharedMoves(saved));
            return shell.showWarnings(
                {Tr::tr("Transfers to this map were not moved. Save again to move them. %1")
                     .arg(outcome.error().text())});
        }
        tellOpenMaps(shell, *files, mapId, moves);
        shell.showWarnings(task.warnings());
        QStringList names;
        for (const QString& path : files->after.keys())
            names.append(QFileInfo(path).fileName());
        if (!names.isEmpty())
            shell.showInfo(
                Tr::tr("Transfers to this map moved with it, in %1.").arg(names.join(", ")));
    };
    shell.startJob({Tr::tr("Moving transfers"), work, finished});
}

} // namespace

void amendQuietly(MapSession& session, const std::function<void(Map&)>& change) {
    Document& document = session.document();
    const bool wasSaved = !document.isModified();
    document.amend(change);
    if (wasSaved)
        document.markSaved(document.revision());
}

void followSavedMap(Shell& shell, MapSession& session, const Map& saved) {
    if (!isInMakerFile(session))
        return;
    sharePassages(shell, session, saved);
    shareMoves(shell, session, saved);
}

} // namespace tilewright
