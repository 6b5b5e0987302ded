#include "core/formats/ldtk/exporting/tilesets.h"

#include "core/collision/polygons.h"
#include "core/formats/exporting/export_names.h"
#include "core/formats/exporting/exported_json.h"
#include "core/formats/ldtk/project_file.h"
#include "core/formats/ldtk/writing/defaults.h"
#include "core/model/typed_values.h"

namespace tilewright::ldtk {
namespace {

using TileDataAt = std::function<const TileData*(int index)>;

QJsonArray shapesJson(const Collision& collision) {
    QJsonArray shapes;
    for (const CollisionShape& shape : collision) {
        if (const QPolygonF points = polygonOf(shape.outline); !points.isEmpty())
            shapes.append(QJsonObject{{"points", pointsJson(points)},
                                      {"closed", hasArea(shape.outline)},
                                      {"one_way", shape.oneWay},
                                      {"physics_layer", shape.physicsLayer}});
    }
    return shapes;
}

/// LDtk keeps a text for each tile, which is where games find what it has no place for.
QJsonObject customDataOf(const Project& project, const ExportAtlas& atlas, int index,
                         const TileData* data) {
    const ExportTile& tile = atlas.tiles[index];
    QJsonObject json;
    if (!tile.animation.isEmpty())
        json["frames"] = framesJson(tile);
    if (tile.solid != 0 && tile.solid != allQuarters)
        json["solid"] = boxesJson(atlas.solidBoxesOf(index));
    Collision boxes;
    for (const QRect box : atlas.solidBoxesOf(index))
        boxes.append(boxShape(box));
    if (!tile.collision.isEmpty() && tile.collision != boxes)
        json["collision"] = shapesJson(tile.collision);
    if (data) {
        json["class"] = data->className;
        json["properties"] =
            plainJsonOf(effectiveValues(project.map().tileset, data->className, data->properties),
                        project.path());
    }
    return json;
}

QJsonObject tilesetDefinition(const Project& project, const ExportAtlas& atlas,
                              const TileDataAt& dataAt) {
    const int extrude = project.job().extrude();
    QJsonArray solid;
    QJsonArray notes;
    for (int index = 0; index < atlas.tileCount(); ++index) {
        const QJsonObject json = customDataOf(project, atlas, index, dataAt(index));
        if (atlas.tiles[index].solid == allQuarters && !json.contains(u"collision"))
            solid.append(index);
        if (!json.isEmpty())
            notes.append(QJsonObject{{"tileId", index},
                                     {"data", QString::fromUtf8(openedJson(json) + '}')}});
    }
    return withDefaults(
        "tileset",
        {{"pxWid", atlas.imageSize(extrude).width()},
         {"pxHei", atlas.imageSize(extrude).height()},
         {"__cWid", atlas.columns},
         {"__cHei", atlas.rows()},
         {"tileGridSize", project.gridSize()},
         {"padding", atlas.grid(extrude).margin},
         {"spacing", atlas.grid(extrude).spacing},
         {"tagsSourceEnumUid", collisionEnumUid},
         {"enumTags", QJsonArray{QJsonObject{{"enumValueId", "Solid"}, {"tileIds", solid}}}},
         {"customData", notes}});
}

} // namespace

Result<Tilesets> Tilesets::addTo(Project& project, const RulePlan& plan) {
    Tilesets tilesets;
    UniqueNames names;
    const JoinedAtlas& joined = project.atlas();
    tilesets.m_joined = withMembers(
        tilesetDefinition(project, joined.atlas(), [&](int index) { return joined.dataAt(index); }),
        {{"uid", tilesetUid}, {"identifier", names.take("Tiles")}, {"relPath", joined.fileName()}});
    for (const auto& entry : plan.autoLayers) {
        const ExportAtlas& atlas = entry.second.atlas;
        if (tilesets.m_ofSheets.contains(atlas.sheet->id))
            continue;
        TW_ASSIGN(const QImage image, atlas.image(project.job().extrude()));
        TW_ASSIGN(const QString file, project.job().addImage(atlas.key, image));
        tilesets.m_ofSheets[atlas.sheet->id] =
            withMembers(tilesetDefinition(project, atlas,
                                          [&](int index) { return atlas.describedTile(index); }),
                        {{"uid", project.takeUid()},
                         {"identifier", names.take(identifierOf(atlas.name, "Tiles"))},
                         {"relPath", file}});
    }
    return tilesets;
}

QJsonArray Tilesets::definitions() const {
    QJsonArray all{m_joined};
    for (const QJsonObject& definition : m_ofSheets)
        all.append(definition);
    return all;
}

QJsonObject collisionEnum() {
    const QJsonObject solid{{"id", "Solid"}, {"color", 0xe04040}, {"tileRect", QJsonValue()}};
    return withDefaults(
        "enum",
        {{"uid", collisionEnumUid}, {"identifier", "Collision"}, {"values", QJsonArray{solid}}});
}

} // namespace tilewright::ldtk
