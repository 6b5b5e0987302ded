#include "core/merge/file_merge.h"

#include "core/formats/native/envelope.h"
#include "core/formats/native/map_text.h"
#include "core/formats/native/project/project_file.h"
#include "core/formats/native/tileset_file.h"
#include "core/io/files.h"
#include "core/io/json.h"
#include "core/merge/map_merge.h"
#include "core/merge/renumbering.h"
#include "core/merge/tileset_merge.h"
#include "core/model/fields/project_fields.h"

#include <QBuffer>
#include <QDir>
#include <QJsonDocument>

#include <set>

namespace tilewright {
namespace {

/// Reads the three texts, and gives the merged one.
using TextMerge = Result<QByteArray> (*)(ThreeWay&, const Versions<QByteArray>&,
                                         const QString& home, Task&);

template <typename T>
Result<Versions<T>> readVersions(const Versions<QByteArray>& texts, const auto& read) {
    Versions<T> versions;
    TW_ASSIGN(versions.base, read(texts.base));
    TW_ASSIGN(versions.ours, read(texts.ours));
    TW_ASSIGN(versions.theirs, read(texts.theirs));
    return versions;
}

Result<QByteArray> mergeMapTexts(ThreeWay& merging, const Versions<QByteArray>& texts,
                                 const QString& home, Task& task) {
    TW_ASSIGN(const auto maps, readVersions<Map>(texts, [&](const QByteArray& text) {
                  return native::readMapText(text, native::Extent::File, home, task);
              }));
    QBuffer merged;
    merged.open(QIODevice::WriteOnly);
    TW_TRY(
        native::writeMapText(mergeMaps(merging, maps), native::Extent::File, merged, home, task));
    return merged.data();
}

Result<QByteArray> mergeTilesetTexts(ThreeWay& merging, const Versions<QByteArray>& texts,
                                     const QString& home, Task& task) {
    TW_ASSIGN(auto tilesets, readVersions<Tileset>(texts, [&](const QByteArray& text) {
                  return readTilesetText(text, home, task);
              }));
    // A driver is handed one file, so it cannot renumber the cells of the maps that link it.
    TW_ASSIGN(const auto art, ArtRenumbering::forClashesIn(tilesets));
    art.applyTo(tilesets.theirs);
    for (const QString& note : art.notes)
        merging.noteConflict(
            note + u' ' + Tr::tr("Run “tilewright-cli git-finish .” now, to renumber their maps."));
    Tileset merged = mergeTilesets(merging, tilesets);
    merged.retireIdsOf(tilesets.ours);
    return tilesetText(merged);
}

Result<QByteArray> mergeProjectTexts(ThreeWay& merging, const Versions<QByteArray>& texts,
                                     const QString& home, Task& task) {
    TW_ASSIGN(auto projects, readVersions<Project>(texts, [&](const QByteArray& text) {
                  return native::readProjectText(text, home, task);
              }));
    auto& [base, ours, theirs] = projects;
    const ItemIndex<ProjectMap> old = indexed(base.maps);
    const ItemIndex<ProjectMap> own = indexed(std::as_const(ours.maps));
    // An extent is only what was last seen of a map, and is measured again when that is opened.
    for (ProjectMap& entry : theirs.maps) {
        if (old.contains(entry.id) && own.contains(entry.id) &&
            own.at(entry.id)->extent != old.at(entry.id)->extent)
            entry.extent = own.at(entry.id)->extent;
    }
    Project merged = merging.mergeMembers(base, ours, theirs);
    const ThreeWay::Step step(merging, "maps");
    merged.maps = merging.merge(base.maps, ours.maps, theirs.maps);
    std::set<std::pair<QString, QString>> files;
    for (const ProjectMap& entry : std::as_const(merged.maps)) {
        if (const ThreeWay::Step item(merging, entry.name);
            !files.emplace(entry.path, entry.level).second)
            merging.noteConflict(Tr::tr("Both branches added this, differently."));
    }
    merged.arrange();
    return native::projectText(merged);
}

Result<TextMerge> textMergeFor(const QByteArray& text, const QString& home) {
    TW_ASSIGN(const QJsonDocument json, parseJson(text, home));
    const QString format = json[u"format"].toString();
    if (format == native::mapFormatName)
        return mergeMapTexts;
    if (format == native::tilesetFormatName)
        return mergeTilesetTexts;
    if (format == "tilewright-project")
        return mergeProjectTexts;
    return fail(ErrorCode::Unsupported,
                Tr::tr("Only .twmap, .twtiles and .twproject files can be merged."), home);
}

QString unusedNameForTheirs(const QFileInfo& home) {
    const QString suffix = home.suffix().isEmpty() ? QString() : u'.' + home.suffix();
    const QString stem = home.dir().filePath(home.completeBaseName() + ".theirs");
    QString path = stem + suffix;
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = stem + QString::number(number) + suffix;
    return path;
}

} // namespace

Result<FileConflicts> mergeFiles(const Versions<QString>& files, const QString& home, Task& task) {
    Versions<QByteArray> texts;
    TW_ASSIGN(texts.base, readFile(files.base));
    TW_ASSIGN(texts.ours, readFile(files.ours));
    TW_ASSIGN(texts.theirs, readFile(files.theirs));
    return mergeInto(files.ours, std::move(texts), home, task);
}

Result<FileConflicts> mergeInto(const QString& result, Versions<QByteArray> texts,
                                const QString& home, Task& task) {
    const QFileInfo place(home);
    TW_ASSIGN(const TextMerge mergeTexts, textMergeFor(texts.ours, home));
    ThreeWay forUs(Branch::Ours);
    if (texts.base.isEmpty()) {
        if (texts.ours != texts.theirs)
            forUs.noteConflict(Tr::tr("Both branches added this, differently."));
    } else {
        const Versions<QByteArray> given = texts;
        TW_ASSIGN(texts.ours, mergeTexts(forUs, given, place.absoluteFilePath(), task));
        if (ThreeWay forThem(Branch::Theirs); !forUs.conflicts().isEmpty()) {
            TW_ASSIGN(texts.theirs, mergeTexts(forThem, given, place.absoluteFilePath(), task));
        }
    }
    FileConflicts conflicts{forUs.conflicts(), {}};
    if (!conflicts.places.isEmpty() && texts.theirs != texts.ours) {
        conflicts.theirs = unusedNameForTheirs(place);
        QDir().mkpath(place.path());
        TW_TRY(writeFile(conflicts.theirs, texts.theirs));
    }
    TW_TRY(writeFile(result, texts.ours));
    return conflicts;
}

} // namespace tilewright
