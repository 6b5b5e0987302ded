#include "core/formats/ldtk/ldtk_export.h"

#include "core/base/tr.h"
#include "core/formats/exporting/exported_json.h"
#include "core/formats/ldtk/layers.h"

#include <QFileInfo>

namespace tilewright::ldtk {
namespace {

/// LDtk keeps a text for each tile, which is where games find what it has no place for.
QJsonArray customTileData(const Project& project) {
    QJsonArray all;
    for (int index = 0; index < project.atlas().atlas().tileCount(); ++index) {
        const ExportTile& tile = project.atlas().atlas().tiles[index];
        QJsonObject json;
        if (!tile.animation.isEmpty())
            json["frames"] = framesJson(tile);
        if (tile.solid != 0 && tile.solid != allQuarters)
            json["solid"] = boxesJson(project.atlas().atlas().solidBoxesOf(index));
        if (const TileData* data = project.atlas().dataAt(index)) {
            json["class"] = data->className;
            json["properties"] = plainJsonOf(data->properties, project.job().path());
        }
        if (!json.isEmpty())
            all.append(QJsonObject{{"tileId", index},
                                   {"data", QString::fromUtf8(openedJson(json) + '}')}});
    }
    return all;
}

QJsonObject tilesetDefinition(const Project& project) {
    const ExportAtlas& atlas = project.atlas().atlas();
    const int extrude = project.job().extrude();
    QJsonArray solid;
    for (int index = 0; index < atlas.tileCount(); ++index) {
        if (atlas.tiles[index].solid == allQuarters)
            solid.append(index);
    }
    return withDefaults(
        "tileset",
        {{"uid", tilesetUid},
         {"relPath", project.atlas().fileName()},
         {"pxWid", atlas.imageSize(extrude).width()},
         {"pxHei", atlas.imageSize(extrude).height()},
         {"__cWid", atlas.columns},
         {"__cHei", atlas.rows()},
         {"tileGridSize", project.gridSize()},
         {"padding", atlas.grid(extrude).margin},
         {"spacing", atlas.grid(extrude).spacing},
         {"tagsSourceEnumUid", collisionEnumUid},
         {"enumTags", QJsonArray{QJsonObject{{"enumValueId", "Solid"}, {"tileIds", solid}}}},
         {"customData", customTileData(project)}});
}

QJsonObject collisionEnum() {
    const QJsonObject solid{{"id", "Solid"}, {"color", 0xe04040}, {"tileRect", QJsonValue()}};
    return {{"uid", collisionEnumUid},
            {"identifier", "Collision"},
            {"values", QJsonArray{solid}},
            {"tags", QJsonArray()},
            {"iconTilesetUid", QJsonValue()},
            {"externalRelPath", QJsonValue()},
            {"externalFileChecksum", QJsonValue()}};
}

QString levelColor(const Map& map) {
    return QColor::fromRgb(map.background.value_or(0x696a79)).name();
}

QJsonObject projectHead(Project& project) {
    const int grid = project.gridSize();
    return withDefaults("project", {{"iid", project.iid("project")},
                                    {"dummyWorldIid", project.iid("world")},
                                    {"nextUid", project.takeUid()},
                                    {"defaultGridSize", grid},
                                    {"defaultEntityWidth", grid},
                                    {"defaultEntityHeight", grid},
                                    {"defaultLevelWidth", project.map().pixelSize().width()},
                                    {"defaultLevelHeight", project.map().pixelSize().height()},
                                    {"defaultLevelBgColor", levelColor(project.map())}});
}

QJsonObject levelHead(const Project& project, const QJsonArray& fields) {
    const QString name = QFileInfo(project.job().path()).completeBaseName();
    return withDefaults("level", {{"uid", levelUid},
                                  {"iid", project.iid("level")},
                                  {"identifier", asciiIdentifier(name, "Level")},
                                  {"worldX", project.map().pixelOrigin().x()},
                                  {"worldY", project.map().pixelOrigin().y()},
                                  {"pxWid", project.map().pixelSize().width()},
                                  {"pxHei", project.map().pixelSize().height()},
                                  {"__bgColor", levelColor(project.map())},
                                  {"fieldInstances", fields}});
}

Result<void> writeProject(Project project, QIODevice& file) {
    const Entities entities(project);
    const Layers layers(project, entities);
    const QList<FieldValue> mapValues = entities.fieldsOf(project.map().properties);
    FieldSet levelFields;
    levelFields.declare(project, mapValues);
    const QJsonObject definitions{{"layers", layers.definitions()},
                                  {"entities", entities.definitions()},
                                  {"tilesets", QJsonArray{tilesetDefinition(project)}},
                                  {"enums", QJsonArray{collisionEnum()}},
                                  {"externalEnums", QJsonArray()},
                                  {"levelFields", levelFields.definitions()}};
    TextOutput out(file);
    out << openedJson(projectHead(project)) << ",\n\"defs\":" << openedJson(definitions)
        << "},\n\"levels\":[" << openedJson(levelHead(project, levelFields.instances(mapValues)))
        << ",\n\"layerInstances\":[\n";
    TW_TRY(layers.writeInstances(out));
    out << "\n]}]}\n";
    return {};
}

} // namespace
} // namespace tilewright::ldtk

namespace tilewright {

Result<void> exportLdtk(const Map& map, const QString& path, const ExportOptions& options,
                        Task& task) {
    if (map.tileSize.width() != map.tileSize.height())
        return fail(ErrorCode::Unsupported,
                    Tr::tr("LDtk has only square tiles, and this map's are %1x%2. Choose another "
                           "format.")
                        .arg(map.tileSize.width())
                        .arg(map.tileSize.height()),
                    path);
    TW_ASSIGN(ExportJob job, ExportJob::start(map, path, options, task));
    TW_ASSIGN(const JoinedAtlas atlas, JoinedAtlas::addTo(job, JoinedAtlas::Mirrors::Yes));
    TW_ASSIGN(QIODevice* const file, job.open(path));
    TW_TRY(ldtk::writeProject({job, atlas}, *file));
    return job.commit();
}

} // namespace tilewright
