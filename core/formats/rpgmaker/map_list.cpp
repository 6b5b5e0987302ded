#include "core/formats/rpgmaker/map_list.h"

#include "core/base/tr.h"

#include <QFileInfo>

namespace tilewright::rpgmaker {
namespace {

using MapIndex = QMap<int, IndexRecord>;

/// The makers count a map's order down the whole tree.
void numberDownTheTree(MapIndex& index, int step = 1) {
    int order = 0;
    for (const TreePlace& place : mapTree(index))
        index[place.id].order = order += step;
}

Result<void> changeIndex(ProjectEdit& edit, const Project& project,
                         const std::function<void(MapIndex&)>& change) {
    const auto codec = Codec::of(project.maker);
    TW_ASSIGN(const DataFile file, project.readData("MapInfos"));
    TW_ASSIGN(MapIndex index, codec->readIndex(file));
    change(index);
    TW_ASSIGN(const QByteArray bytes, codec->withIndex(file, index));
    edit.change(file, bytes);
    return {};
}

void insertEntry(MapIndex& index, const MapEntry& entry) {
    numberDownTheTree(index, 2);
    IndexRecord added{entry.name, index.contains(entry.parentId) ? entry.parentId : 0,
                      std::numeric_limits<int>::max()};
    if (index.contains(entry.afterId))
        added = {entry.name, index[entry.afterId].parentId, index[entry.afterId].order + 1};
    index[entry.id] = added;
    numberDownTheTree(index);
}

} // namespace

Result<QByteArray> blankMapFile(Maker maker, CellSize size, int tilesetId) {
    MapRecord map{size, factsOf(maker).planes, tilesetId};
    map.values.resize(size.area() * map.planes);
    return Codec::of(maker)->writeMap({}, map);
}

Result<ProjectEdit> addingMap(const Project& project, MapEntry entry, const QByteArray& file) {
    if (file.isEmpty())
        return fail(ErrorCode::Malformed, Tr::tr("The file is empty."));
    if (entry.id == 0) {
        TW_ASSIGN(entry.id, project.unusedMapId());
    }
    ProjectEdit edit;
    edit.change({{}, project.mapPath(entry.id)}, file);
    TW_TRY(changeIndex(edit, project, [&](MapIndex& index) { insertEntry(index, entry); }));
    return edit;
}

Result<ProjectEdit> renamingMap(const Project& project, int id, const QString& name) {
    ProjectEdit edit;
    TW_TRY(changeIndex(edit, project, [&](MapIndex& index) {
        if (index.contains(id))
            index[id].name = name;
        else
            insertEntry(index, {id, name});
    }));
    return edit;
}

Result<ProjectEdit> refilingMaps(const Project& project, const QList<MapEntry>& entries,
                                 bool reorders) {
    ProjectEdit edit;
    TW_TRY(changeIndex(edit, project, [&](MapIndex& index) {
        for (int order = 0; const MapEntry& entry : entries) {
            if (!index.contains(entry.id))
                insertEntry(index, entry);
            IndexRecord& record = index[entry.id];
            record.name = entry.name;
            record.parentId = entry.parentId;
            record.order = reorders ? ++order : record.order;
        }
        numberDownTheTree(index);
    }));
    return edit;
}

Result<ProjectEdit> removingMap(const Project& project, int id) {
    ProjectEdit edit;
    TW_ASSIGN(const DataFile file, project.readData(mapStem(id)));
    QString kept = file.path + ".removed";
    for (int number = 2; QFileInfo::exists(kept); ++number)
        kept = file.path + u'.' + QString::number(number) + ".removed";
    edit.change({{}, kept}, file.bytes);
    TW_TRY(changeIndex(edit, project, [id](MapIndex& index) {
        numberDownTheTree(index);
        const int parentId = index.take(id).parentId;
        for (IndexRecord& other : index)
            other.parentId = other.parentId == id ? parentId : other.parentId;
        numberDownTheTree(index);
    }));
    edit.change(file, {});
    return edit;
}

} // namespace tilewright::rpgmaker
