#include "core/formats/native/project/project_file.h"

#include "core/base/tr.h"
#include "core/formats/native/envelope.h"
#include "core/formats/native/field_reader.h"
#include "core/formats/native/field_writer.h"
#include "core/io/files.h"
#include "core/model/fields/project_fields.h"

#include <map>
#include <set>

namespace tilewright {
namespace native {

/// Maps are filed by shelf, so each names the one before it in the project's order.
struct ChainedMap : ProjectMap {
    MapId after = noMap;
};

} // namespace native

template <>
struct Fields<native::ChainedMap> {
    static void each(auto field) {
        Fields<ProjectMap>::each(field);
        field("after", &native::ChainedMap::after, {0, rules::positiveId.most});
    }
};

namespace native {
namespace {

constexpr const char* projectFormatName = "tilewright-project";
constexpr int projectVersion = 1;

/// Follows each map with those that name it. After a merge there may be several such, and the map
/// named may be gone; those come last.
QList<ProjectMap> mapsInChainOrder(const QList<ChainedMap>& chained) {
    std::multimap<MapId, const ChainedMap*> followers;
    std::set<MapId> unplaced;
    for (const ChainedMap& entry : chained) {
        followers.emplace(entry.after, &entry);
        unplaced.insert(entry.id);
    }
    QList<ProjectMap> ordered;
    const auto appendFrom = [&](const ChainedMap& first) {
        for (std::vector<const ChainedMap*> pending{&first}; !pending.empty();) {
            const ChainedMap* entry = pending.back();
            pending.pop_back();
            if (unplaced.erase(entry->id) == 0)
                continue;
            ordered.append(*entry);
            for (auto [begin, end] = followers.equal_range(entry->id); end != begin;)
                pending.push_back((--end)->second);
        }
    };
    const std::set<MapId> ids = unplaced;
    for (int pass = 0; pass < 3; ++pass) {
        for (const ChainedMap& entry : chained) {
            if (entry.after == noMap || (pass == 1 && !ids.contains(entry.after)) || pass == 2)
                appendFrom(entry);
        }
    }
    return ordered;
}

/// A merge can leave a map under one that is gone, or two under each other.
void mendParents(QList<ProjectMap>& maps) {
    std::map<MapId, ProjectMap*> byId;
    for (ProjectMap& entry : maps)
        byId[entry.id] = &entry;
    for (ProjectMap& entry : maps) {
        MapId above = entry.parent;
        for (qsizetype steps = 0; steps < maps.size() && above != entry.id && byId.contains(above);
             ++steps)
            above = byId[above]->parent;
        if (above == entry.id || !byId.contains(entry.parent))
            entry.parent = noMap;
    }
}

Result<QList<ProjectMap>> readProjectMaps(const QJsonValue& value, FieldReader& reader) {
    const FieldReader::Step list(reader, "maps");
    TW_ASSIGN(const QJsonArray items, reader.arrayIn(value));
    QList<ChainedMap> chained;
    std::set<MapId> ids;
    std::set<std::pair<QString, QString>> files;
    for (qsizetype index = 0; index < items.size(); ++index) {
        if (items[index].isDouble())
            continue;
        const FieldReader::Step item(reader, QString::number(index));
        ChainedMap entry;
        TW_TRY(reader.read(items[index], entry));
        if (entry.name.isEmpty())
            entry.name =
                entry.level.isEmpty() ? QFileInfo(entry.path).completeBaseName() : entry.level;
        if (!files.emplace(entry.path, entry.level).second) {
            reader.warn(
                Tr::tr("“%1” is listed twice, as it may be after a merge. The first counts.")
                    .arg(entry.name));
            continue;
        }
        if (!ids.insert(entry.id).second)
            return reader.refuse(
                Tr::tr("Two maps have the id %1.").arg(static_cast<int>(entry.id)));
        chained.append(entry);
        TW_TRY(checkMapCount(chained.size(), reader.file()));
    }
    QList<ProjectMap> maps = mapsInChainOrder(chained);
    mendParents(maps);
    return maps;
}

Result<Project> readProjectFile(const QString& path, Task& task) {
    TW_ASSIGN(const QByteArray text, readFile(path));
    return readProjectText(text, path, task);
}

Result<void> saveProjectFile(const Project& project, Task&) {
    TW_ASSIGN(const QByteArray text, projectText(project));
    return writeFile(project.path, text);
}

} // namespace

Result<Project> readProjectText(const QByteArray& text, const QString& path, Task& task) {
    TW_ASSIGN(QJsonObject json, openEnvelope(text, projectFormatName, path, projectVersion));
    FieldReader reader(path, task);
    Project project{.path = path, .formatId = ownProjectFormat};
    TW_TRY(reader.take(json, project));
    if (json.contains(u"maps")) {
        TW_ASSIGN(project.maps, readProjectMaps(json.take(u"maps"), reader));
    }
    reader.warnOfUnread(json);
    return project;
}

Result<QByteArray> projectText(const Project& project) {
    TW_TRY(checkMapCount(project.maps.size(), project.path));
    FieldWriter writer(project.path);
    std::array<QMap<MapId, QByteArray>, Project::shelves> shelves;
    MapId previous = noMap;
    for (const ProjectMap& entry : project.maps)
        shelves[floorMod(static_cast<int>(entry.id), Project::shelves)].insert(
            entry.id, writer.jsonOf(ChainedMap{entry, std::exchange(previous, entry.id)}));
    // The numbers part the shelves, and spare the last map's line the loss of its comma.
    QByteArrayList lines;
    for (int shelf = 0; shelf < Project::shelves; ++shelf)
        lines += shelves[shelf].values() << QByteArray::number(shelf);
    QByteArrayList members =
        envelopeMembers(projectFormatName, projectVersion) + writer.members(project);
    members.append("\"maps\": " + FieldWriter::enclose('[', lines, ']', true));
    TW_TRY(writer.outcome());
    return FieldWriter::enclose('{', members, '}', true) + '\n';
}

ProjectFormat projectFormat() {
    return {.id = ownProjectFormat,
            .name = Tr::tr("Tilewright project"),
            .extensions = {ownProjectFormat},
            .read = readProjectFile,
            .save = saveProjectFile};
}

} // namespace native
} // namespace tilewright
