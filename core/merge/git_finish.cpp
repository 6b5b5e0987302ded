#include "core/merge/git_finish.h"

#include "core/formats/native/map_text.h"
#include "core/formats/native/tileset_file.h"
#include "core/io/paths.h"
#include "core/merge/alignment.h"
#include "core/merge/renumbering.h"
#include "core/merge/repository.h"

#include <QBuffer>
#include <QFileInfo>

namespace tilewright {
namespace {

Result<Versions<QString>> commitsBeingMerged(const Repository& repository) {
    if (const Result<QString> base = repository.ask({"merge-base", "HEAD", "MERGE_HEAD"}))
        return Versions<QString>{*base, "HEAD", "MERGE_HEAD"};
    for (const QString picked : {"CHERRY_PICK_HEAD", "REBASE_HEAD"}) {
        if (const Result<QString> base = repository.ask({"rev-parse", "--verify", picked + u'^'}))
            return Versions<QString>{*base, "HEAD", picked};
    }
    return fail(ErrorCode::InvalidArgument, Tr::tr("No merge is under way."), repository.top);
}

class MergeFinisher {
public:
    MergeFinisher(Repository repository, Versions<QString> commits, Task& task)
        : m_repository(std::move(repository)), m_commits(std::move(commits)), m_task(task) {}

    Result<std::map<QString, FileConflicts>> finish() {
        TW_ASSIGN(const QStringList tilesets, changedFiles({"--diff-filter=U", "--", "*.twtiles"}));
        for (const QString& name : tilesets)
            TW_TRY(mergeTileset(name));
        TW_ASSIGN(const QStringList maps, changedFiles({"--diff-filter=AM", m_commits.base,
                                                        m_commits.theirs, "--", "*.twmap"}));
        for (const QString& name : m_renumberings.empty() ? QStringList() : maps)
            TW_TRY(mergeMap(name));
        // Last, so that a failure leaves the merge stopped.
        for (const auto& [name, conflicts] : m_merged) {
            if (conflicts.places.isEmpty())
                TW_TRY(m_repository.git({"--literal-pathspecs", "add", "--", name}));
        }
        return m_merged;
    }

private:
    Result<QStringList> changedFiles(const QStringList& arguments) const {
        TW_ASSIGN(
            const QByteArray names,
            m_repository.git(QStringList{"diff", "--name-only", "--no-renames", "-z"} + arguments));
        return QString::fromUtf8(names).split(QChar(), Qt::SkipEmptyParts);
    }

    /// Empty where a commit lacks the file.
    Versions<QByteArray> textsOf(const QString& name) const {
        const auto textIn = [&](const QString& commit) {
            return m_repository.git({"cat-file", "blob", commit + u':' + name})
                .value_or(QByteArray());
        };
        return {textIn(m_commits.base), textIn(m_commits.ours), textIn(m_commits.theirs)};
    }

    Result<void> mergeTileset(const QString& name) {
        const QString path = m_repository.pathOf(name);
        Versions<QByteArray> texts = textsOf(name);
        if (std::ranges::any_of(texts.all(), &QByteArray::isEmpty))
            return {};
        Versions<Tileset> tilesets;
        TW_ASSIGN(tilesets.base, readTilesetText(texts.base, path, m_task));
        TW_ASSIGN(tilesets.ours, readTilesetText(texts.ours, path, m_task));
        TW_ASSIGN(tilesets.theirs, readTilesetText(texts.theirs, path, m_task));
        TW_ASSIGN(const auto art, ArtRenumbering::forClashesIn(tilesets));
        if (art.notes.isEmpty())
            return {};
        art.applyTo(tilesets.theirs);
        m_renumberings[realPath(path)] = art;
        TW_ASSIGN(texts.theirs, tilesetText(tilesets.theirs));
        TW_ASSIGN(m_merged[name], mergeInto(path, texts, path, m_task));
        return {};
    }

    Result<void> mergeMap(const QString& name) {
        const QString path = m_repository.pathOf(name);
        Versions<QByteArray> texts = textsOf(name);
        TW_ASSIGN(Map map, native::readMapText(texts.theirs, native::Extent::File, path, m_task));
        const auto art = m_renumberings.find(realPath(map.tileset.file));
        if (!map.tileset.isShared() || art == m_renumberings.end())
            return {};
        if (!QFileInfo::exists(path) || (texts.ours.isEmpty() && !texts.base.isEmpty())) {
            m_merged[name].places = {Tr::tr("One branch removed this, and the other changed it.")};
            return {};
        }
        changeGrids(map, decidedCells);
        art->second.applyToContents(map);
        changeGrids(map, shapedCells);
        QBuffer renumbered;
        renumbered.open(QIODevice::WriteOnly);
        TW_TRY(native::writeMapText(map, native::Extent::File, renumbered, path, m_task));
        texts.theirs = renumbered.data();
        if (texts.ours == texts.base)
            texts.base = texts.ours = texts.theirs;
        TW_ASSIGN(m_merged[name], mergeInto(path, texts, path, m_task));
        return {};
    }

    Repository m_repository;
    Versions<QString> m_commits;
    Task& m_task;
    /// By the real path of each tileset.
    std::map<QString, ArtRenumbering> m_renumberings;
    std::map<QString, FileConflicts> m_merged;
};

} // namespace

Result<std::map<QString, FileConflicts>> finishGitMerge(const QString& folder, Task& task) {
    TW_ASSIGN(const Repository repository, Repository::around(folder));
    TW_ASSIGN(const auto commits, commitsBeingMerged(repository));
    return MergeFinisher(repository, commits, task).finish();
}

} // namespace tilewright
