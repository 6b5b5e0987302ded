#include "core/formats/ldtk/exporting/ldtk_export.h"

#include "core/base/tr.h"
#include "core/collision/outlines.h"
#include "core/collision/polygons.h"
#include "core/flatten/tile_pieces.h"
#include "core/formats/exporting/exported_json.h"
#include "core/formats/ldtk/exporting/layers.h"
#include "core/formats/ldtk/marks.h"
#include "core/formats/ldtk/writing/defaults.h"
#include "core/io/files.h"

#include <QFileInfo>

namespace tilewright::ldtk {
namespace {

QString levelColor(const Map& map) {
    return colorText(map.background.value_or(0x696a79));
}

QJsonObject projectHead(const Project& project) {
    const int grid = project.gridSize();
    return withDefaults("project", {{"iid", project.iid("project")},
                                    {"dummyWorldIid", project.iid("world")},
                                    {"nextUid", project.nextUid()},
                                    {"defaultGridSize", grid},
                                    {"defaultEntityWidth", grid},
                                    {"defaultEntityHeight", grid},
                                    {"defaultLevelWidth", project.map().pixelSize().width()},
                                    {"defaultLevelHeight", project.map().pixelSize().height()},
                                    {"defaultLevelBgColor", levelColor(project.map())}});
}

QJsonObject levelHead(const Project& project, const QJsonArray& fields) {
    const QString name =
        markOf(project.map())["level"].toString(QFileInfo(project.path()).completeBaseName());
    return withDefaults("level", {{"uid", levelUid},
                                  {"iid", project.iid("level")},
                                  {"identifier", identifierOf(name, "Level")},
                                  {"worldX", project.map().pixelOrigin().x()},
                                  {"worldY", project.map().pixelOrigin().y()},
                                  {"pxWid", project.map().pixelSize().width()},
                                  {"pxHei", project.map().pixelSize().height()},
                                  {"__bgColor", levelColor(project.map())},
                                  {"fieldInstances", fields}});
}

/// A hidden layer of polygons, above all others, for each layer that blocks anything.
Result<QList<Layer>> outlineLayersOf(const Map& map, Task& task) {
    const auto pictures = TileAtlas::build(map);
    QSet<std::int32_t> taken;
    for (const Layer& layer : map.layers) {
        if (const auto* content = layer.as<ObjectLayer>()) {
            for (const MapObject& object : content->objects)
                taken.insert(static_cast<std::int32_t>(object.id));
        }
    }
    std::int32_t lastId = 0;
    QList<Layer> layers;
    for (const Layer& layer : map.layers) {
        TW_ASSIGN(const QList<Outlines> merged, mergedOutlines(map, layer, *pictures, task));
        ObjectLayer content;
        for (const Outlines& outlines : merged) {
            const auto add = [&](ObjectShape shape, const QPolygonF& points, bool isHole) {
                while (taken.contains(++lastId)) {
                }
                content.objects.append({.id = ObjectId{lastId},
                                        .shape = shape,
                                        .className = "Collision",
                                        .points = points,
                                        .properties = {{"one_way", {outlines.oneWay}},
                                                       {"physics_layer", {outlines.physicsLayer}},
                                                       {"hole", {isHole}}}});
            };
            for (const QPolygonF& ring : outlines.rings)
                add(ObjectShape::Polygon, ring, signedArea(ring) < 0);
            for (const QPolygonF& line : outlines.lines)
                add(ObjectShape::Polyline, line, false);
        }
        if (!content.objects.isEmpty())
            layers.append({.name = layer.name + " collision",
                           .visible = false,
                           .offset = map.styleOf(layer).offset,
                           .content = content});
    }
    return layers;
}

Result<void> writeProject(Project& project, const RulePlan& plan) {
    TW_ASSIGN(const Tilesets tilesets, Tilesets::addTo(project, plan));
    Entities::Grids grids;
    for (const Layer& layer : project.map().layers) {
        if (layer.as<ObjectLayer>())
            grids[&layer] = {project.gridSize(), project.map().styleOf(layer).offset};
    }
    const QJsonObject collision = collisionEnum();
    const ValueWriter values(project, {collision["identifier"].toString()});
    const Entities entities(values, grids);
    TW_ASSIGN(const Layers layers, Layers::of(project, entities, plan, tilesets));
    QJsonArray enums = values.enumDefinitions(false);
    enums.prepend(collision);
    const QJsonObject definitions{
        {"layers", layers.definitions()},     {"entities", entities.definitions()},
        {"tilesets", tilesets.definitions()}, {"enums", enums},
        {"externalEnums", QJsonArray()},      {"levelFields", entities.levelFieldDefinitions()}};
    TW_ASSIGN(QIODevice* const file, project.job().open(project.path()));
    TextOutput out(*file);
    out << openedJson(projectHead(project)) << ",\n\"defs\":" << openedJson(definitions)
        << "},\n\"levels\":[" << openedJson(levelHead(project, entities.levelFields()))
        << ",\n\"layerInstances\":[\n";
    TW_TRY(layers.writeInstances(out));
    out << "\n]}]}\n";
    return {};
}

/// An export has one grid, so the tiles of coarser layers are cut along it.
Result<void> cutCoarseTiles(Map& map) {
    const auto isCoarse = [](const Layer& layer) {
        return layer.as<GridLayer>() && layer.as<GridLayer>()->span > 1;
    };
    if (std::ranges::none_of(std::as_const(map.layers), isCoarse))
        return {};
    const Map whole = map;
    const auto pictures = TileAtlas::build(whole);
    TW_ASSIGN(const SheetId sheet, map.tileset.addSheet({}));
    TilePieces pieces(whole, *pictures, sheet);
    for (const Layer& layer : whole.layers) {
        if (!isCoarse(layer))
            continue;
        CellGrid& cut = *map.editGrid(layer.id);
        whole.grid(layer.id)->forEachFilledCell([&](CellPos pos, Cell cell) {
            if (!cell.isTile())
                return;
            cut.set(pos, {});
            for (const TilePieces::Piece& piece : pieces.of({.pos = pos, .tile = cell}, 1)) {
                if (whole.bounds().contains(pos + piece.at))
                    cut.set(pos + piece.at, piece.tile);
            }
        });
    }
    if (pieces.isEmpty())
        map.tileset = whole.tileset;
    else
        *map.tileset.editSheet(sheet) = pieces.sheet();
    return pieces.checkRoom();
}

/// The uids of another project mean nothing in a new one.
void dropMarks(Tileset& tileset) {
    for (EnumType& type : tileset.enums)
        type.foreign = {};
    for (ClassType& type : tileset.classes) {
        type.foreign = marked({{"tags", markOf(type)["tags"]}});
        for (FieldType& field : type.fields) {
            QJsonObject mark = markOf(field).toObject();
            mark.remove("tileset");
            field.foreign = marked(mark);
        }
    }
}

} // namespace

Result<void> exportProject(const Map& map, const QString& path, const ExportOptions& options,
                           Task& task) {
    if (map.tileSize.width() != map.tileSize.height())
        return fail(ErrorCode::Unsupported,
                    Tr::tr("LDtk has only square tiles, and this map's are %1x%2. Choose another "
                           "format.")
                        .arg(map.tileSize.width())
                        .arg(map.tileSize.height()),
                    path);
    TW_ASSIGN(RulePlan plan, planRules(map, task));
    TW_TRY(cutCoarseTiles(plan.map));
    dropMarks(plan.map.tileset);
    if (options.mergedCollision) {
        TW_ASSIGN(QList<Layer> outlines, outlineLayersOf(map, task));
        for (Layer& layer : outlines) {
            layer.id = plan.map.unusedLayerId();
            plan.map.layers.append(layer);
        }
    }
    TW_ASSIGN(ExportJob job, ExportJob::start(plan.map, path, options, task));
    TW_ASSIGN(const JoinedAtlas atlas, JoinedAtlas::addTo(job, JoinedAtlas::Mirrors::Yes));
    Project project(job, atlas);
    TW_TRY(writeProject(project, plan));
    return job.commit();
}

bool isOwnExport(const QString& path) {
    const QByteArray start =
        openedJson({{"__header__", withDefaults("project", {}).value("__header__")}});
    const auto file = openFile(path);
    return file && (*file)->read(start.size()) == start;
}

} // namespace tilewright::ldtk
