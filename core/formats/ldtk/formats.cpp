#include "core/formats/ldtk/formats.h"

#include "core/base/tr.h"
#include "core/formats/ldtk/conventions.h"
#include "core/formats/ldtk/exporting/ldtk_export.h"
#include "core/formats/ldtk/holdings.h"
#include "core/formats/ldtk/marks.h"
#include "core/formats/ldtk/reading/level_reader.h"
#include "core/formats/ldtk/saving/project_editor.h"
#include "core/io/paths.h"
#include "core/io/write_guard.h"

#include <QFileInfo>

namespace tilewright::ldtk {
namespace {

Result<void> saveInPlace(ProjectEditor& editor, const Map& map, const QString& path) {
    const Result<void> put = editor.put(map);
    if (!put && put.error().code == ErrorCode::Unsupported)
        return fail(
            ErrorCode::Unsupported,
            Tr::tr("%1 Undo that, or save the map as a Tilewright map.").arg(put.error().message),
            path);
    return put.and_then([&] { return editor.write(path); });
}

/// False, with nothing written, unless the map is a level of `source` that still fits there.
Result<bool> copyProject(const QString& source, const Map& map, const QString& path, Task& task) {
    const Result<ProjectFile> project = ProjectFile::read(source);
    if (!project)
        return false;
    ProjectEditor editor(*project, task);
    if (!editor.has(map))
        return false;
    const Result<void> put = editor.put(map);
    if (!put && put.error().code == ErrorCode::Unsupported) {
        task.warn(
            Tr::tr("%1 So this is a new project of this one level.").arg(put.error().message));
        return false;
    }
    TW_TRY(put.and_then([&] { return editor.write(path); }));
    return true;
}

/// A level goes back into its project, or into a copy of it. Any other map becomes a new project.
Result<void> writeLevel(const Map& map, const QString& path, const ExportOptions& options,
                        Task& task) {
    const auto source = std::ranges::find_if(options.sources, [](const QString& file) {
        return file.endsWith(u".ldtk", Qt::CaseInsensitive);
    });
    const bool hasSource = markOf(map).isObject() && source != options.sources.end();
    const bool isOverSource = hasSource && realPath(*source) == realPath(path);
    WriteGuard guard(task);
    if (QFileInfo::exists(path) && (markOf(map).isObject() || !isOwnExport(path))) {
        const Result<ProjectFile> present = ProjectFile::read(path);
        if (!present && isOverSource)
            return tl::make_unexpected(present.error());
        if (present) {
            ProjectEditor editor(*present, task);
            if (isOverSource || editor.has(map))
                return saveInPlace(editor, map, path);
            if (present->levels().size() > 1)
                guard.backUp(path);
        }
    }
    if (hasSource && !isOverSource) {
        TW_ASSIGN(const bool isCopied, copyProject(*source, map, path, task));
        if (isCopied)
            return {};
    }
    return exportProject(map, path, options, task);
}

} // namespace
} // namespace tilewright::ldtk

namespace tilewright {

QList<Format> ldtkFormats() {
    return {
        {.id = "ldtk",
         .name = "LDtk",
         .extensions = {"ldtk"},
         .read = [](const QString& path, Task& task) { return ldtk::readLevel(path, {}, task); },
         .write = ldtk::writeLevel,
         .conventionsFor = ldtk::conventionsFor,
         .holds = ldtk::alwaysHeld(),
         .alsoHolds = ldtk::alsoHeld,
         .levelNames =
             [](const QString& path) {
                 return ldtk::ProjectFile::read(path).map(&ldtk::ProjectFile::levelNames);
             },
         .readLevel = ldtk::readLevel,
         .levelOf = [](const Map& map) { return ldtk::markOf(map)["level"].toString(); }}};
}

} // namespace tilewright
