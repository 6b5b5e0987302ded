#include "app/cli/team_commands.h"

#include "app/cli/console.h"
#include "core/base/tr.h"
#include "core/formats/native/map_text.h"
#include "core/formats/registry.h"
#include "core/io/file_batch.h"
#include "core/io/files.h"
#include "core/merge/change_picture.h"
#include "core/merge/file_merge.h"
#include "core/merge/git_finish.h"
#include "core/merge/git_setup.h"

namespace tilewright {
namespace {

QCommandLineOption homeOption() {
    return {"path",
            Tr::tr("Where the file belongs, if these are git's copies of it. Its images and "
                   "tileset are found from there."),
            "FILE"};
}

Result<void> reportConflicts(const QString& home, const FileConflicts& conflicts) {
    if (conflicts.places.isEmpty())
        return {};
    for (const QString& place : conflicts.places)
        printMessage(Tr::tr("conflict: %1: %2").arg(home, place));
    return fail(ErrorCode::InvalidArgument,
                conflicts.theirs.isEmpty()
                    ? Tr::tr("Both sides were kept. Check what is listed above.")
                    : Tr::tr("All else is merged. This file has our side of each conflict, and %1 "
                             "has theirs.")
                          .arg(QFileInfo(conflicts.theirs).fileName()),
                home);
}

Result<void> runMerge(Invocation& call) {
    const QString home = call.has("path") ? call.text("path") : call.argument(1);
    TW_ASSIGN(
        const FileConflicts conflicts,
        mergeFiles({call.argument(0), call.argument(1), call.argument(2)}, home, call.task()));
    return reportConflicts(home, conflicts);
}

/// Nothing for the side of an added or deleted file that git gives as empty.
Result<std::optional<Map>> readVersion(Invocation& call, int argument) {
    const QString path = call.argument(argument);
    if (path == "/dev/null" || path == "nul" ||
        (QFileInfo(path).isFile() && QFileInfo(path).size() == 0))
        return std::nullopt;
    const QFileInfo home(call.text("path"));
    if (home.suffix().toLower() != "twmap")
        return readMap(path, call.task());
    TW_ASSIGN(QByteArray text, readFile(path));
    return native::readMapText(std::move(text), native::Extent::File, home.absoluteFilePath(),
                               call.task());
}

Result<void> runDiff(Invocation& call) {
    const QString out = call.argument(2);
    if (!out.endsWith(".png", Qt::CaseInsensitive))
        return call.misuse(Tr::tr("OUT must end in .png."));
    TW_ASSIGN(const std::optional<Map> before, readVersion(call, 0));
    TW_ASSIGN(const std::optional<Map> after, readVersion(call, 1));
    Map absent = before.value_or(after.value_or(Map::blank({1, 1})));
    absent.layers.clear();
    TW_ASSIGN(const MapChanges changes,
              compareMaps(before.value_or(absent), after.value_or(absent)));
    FileBatch batch;
    TW_TRY(batch.addPng(out, pictureOfChanges(changes, call.task())));
    TW_TRY(batch.commit());
    const QStringList lines =
        changes.summary.isEmpty() ? QStringList(Tr::tr("Nothing differs.")) : changes.summary;
    return print((lines.join(u'\n') + u'\n').toUtf8());
}

Result<void> runGitSetup(Invocation& call) {
    TW_ASSIGN(const QString top,
              setUpGit(call.argument(0), QCoreApplication::applicationFilePath()));
    return print(Tr::tr("git now merges maps in %1 with Tilewright. Commit .gitattributes, and "
                        "do this once in each clone.")
                     .arg(top)
                     .toUtf8() +
                 '\n');
}

Result<void> runGitFinish(Invocation& call) {
    TW_ASSIGN(const auto files, finishGitMerge(call.argument(0), call.task()));
    bool isClean = true;
    for (const auto& [path, conflicts] : files) {
        isClean = isClean && conflicts.places.isEmpty();
        if (const Result<void> outcome = reportConflicts(path, conflicts); !outcome)
            printMessage(outcome.error().text());
        else
            TW_TRY(print(Tr::tr("merged: %1").arg(path).toUtf8() + '\n'));
    }
    if (!isClean)
        return fail(ErrorCode::InvalidArgument, Tr::tr("Some conflicts are left to settle."));
    return {};
}

} // namespace

Commands teamCommands() {
    return {
        {"merge",
         Tr::tr("Merges two versions of a .twmap, .twtiles or .twproject, as git's driver."),
         {{"BASE", Tr::tr("The version that both came from.")},
          {"OURS", Tr::tr("Our version, which is replaced by the result.")},
          {"THEIRS", Tr::tr("Their version.")}},
         {homeOption()},
         "base.twmap level.twmap other.twmap",
         runMerge},
        {"diff",
         Tr::tr("Lists and draws what changed between two versions of a map."),
         {{"OLD", Tr::tr("The earlier map.")},
          {"NEW", Tr::tr("The later map.")},
          {"OUT", Tr::tr("The PNG to write.")}},
         {homeOption()},
         "old.twmap level.twmap changes.png",
         runDiff},
        {"git-setup",
         Tr::tr("Makes this program the merge driver and a difftool of a git repository."),
         {{"FOLDER", Tr::tr("Any folder of the repository.")}},
         {},
         ".",
         runGitSetup},
        {"git-finish",
         Tr::tr("Renumbers their maps, when a git merge has stopped at clashing terrain numbers."),
         {{"FOLDER", Tr::tr("Any folder of the repository.")}},
         {},
         ".",
         runGitFinish}};
}

} // namespace tilewright
