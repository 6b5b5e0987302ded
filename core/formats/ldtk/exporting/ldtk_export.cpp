#include "core/formats/ldtk/exporting/ldtk_export.h"

#include "core/base/tr.h"
#include "core/collision/outlines.h"
#include "core/collision/polygons.h"
#include "core/flatten/tile_pieces.h"
#include "core/formats/exporting/effective_map.h"
#include "core/formats/exporting/exported_json.h"
#include "core/formats/ldtk/exporting/common_layers.h"
#include "core/formats/ldtk/exporting/level_output.h"
#include "core/formats/ldtk/marks.h"
#include "core/formats/ldtk/writing/defaults.h"
#include "core/formats/registry.h"
#include "core/io/files.h"
#include "core/world/common_tileset.h"

#include <QFileInfo>

#include <set>

namespace tilewright::ldtk {
namespace {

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

Result<RulePlan> planLevel(const Map& map, const QString& path, const ExportOptions& options,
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
    if (options.mergedCollision) {
        TW_ASSIGN(QList<Layer> outlines, outlineLayersOf(map, task));
        for (Layer& layer : outlines) {
            layer.id = plan.map.unusedLayerId();
            plan.map.layers.append(layer);
        }
    }
    return plan;
}

/// In the numbers of `common`.
Result<RulePlan> planAmong(CommonTileset& common, const Map& given, const ExportTarget& target,
                           Task& task) {
    TW_ASSIGN(Map map, common.adopt(given));
    // Where another map's type of the same name came first, its own defaults are written out.
    const Tileset own = map.tileset;
    if (std::ranges::any_of(own.classes, [&](const ClassType& type) {
            const ClassType* first = common.tileset().classType(type.name);
            return !first || first->fields != type.fields;
        }))
        map = withEffectiveValues(map);
    map.tileset = own;
    TW_ASSIGN(RulePlan plan, planLevel(map, target.path, target.options, task));
    TW_ASSIGN(plan.map, common.adopt(plan.map));
    return plan;
}

Result<QList<Level>> levelsOf(const tilewright::Project& project, MapSource& maps,
                              CommonTileset& common, const ExportTarget& target, Task& task,
                              Task& whole) {
    Format format = *formatWithId("ldtk");
    format.holds = format.holds | Features{Feature::Links};
    QRect covered;
    QSet<QString> worlds;
    for (const ProjectMap& entry : project.maps) {
        covered |= entry.position ? entry.rect() : QRect();
        worlds.insert(entry.world);
    }
    constexpr int gap = 64;
    QPoint spare(covered.x(), covered.y() + covered.height() + gap);
    QList<Level> levels;
    for (const ProjectMap& entry : project.maps) {
        TW_TRY(whole.advance(double(levels.size()) / double(2 * project.maps.size())));
        TW_ASSIGN(const Map map, maps.mapInWorld(entry.id, task));
        if (!levels.isEmpty() && map.tileSize != levels.first().plan.map.tileSize)
            return fail(ErrorCode::Unsupported,
                        Tr::tr("The levels of one LDtk export need tiles of one size, but those of "
                               "“%1” and “%2” differ.")
                            .arg(levels.first().name, entry.name),
                        target.path);
        TW_TRY(writeMapBy(format, map, target.path, task, [&](const Map& written) -> Result<void> {
            TW_ASSIGN(RulePlan plan, planAmong(common, written, target, task));
            levels.append({.plan = std::move(plan),
                           .name = entry.name,
                           .position = entry.position ? entry.rect().topLeft() : spare,
                           .floor = entry.floor,
                           .world = worlds.size() > 1 ? entry.world : QString(),
                           .id = entry.id});
            return {};
        }));
        spare.rx() += entry.position ? 0 : map.pixelSize().width() + gap;
    }
    return levels;
}

} // namespace

Result<void> exportProject(const Map& map, const QString& path, const ExportOptions& options,
                           Task& task) {
    TW_ASSIGN(RulePlan plan, planLevel(map, path, options, task));
    dropMarks(plan.map.tileset);
    QList<Level> levels{{.plan = plan,
                         .name = markOf(map)["level"].toString(QFileInfo(path).completeBaseName()),
                         .position = map.pixelOrigin().toPoint()}};
    for (const Layer& layer : std::as_const(plan.map.layers))
        levels.first().layers[layer.id] = layer.id;
    TW_ASSIGN(ExportJob job, ExportJob::start(plan.map, path, options, task));
    TW_TRY(writeLevels(job, plan, levels));
    return job.commit();
}

Result<void> exportLevels(const tilewright::Project& project, MapSource& maps,
                          const ExportTarget& target, Task& task, Task& whole) {
    if (project.maps.isEmpty())
        return fail(ErrorCode::InvalidArgument, Tr::tr("The project has no levels."), project.path);
    CommonTileset common;
    TW_ASSIGN(QList<Level> levels, levelsOf(project, maps, common, target, task, whole));
    RulePlan model = commonLayersOf(levels, common.tileset());
    dropMarks(model.map.tileset);
    TW_ASSIGN(NumberedMap tiles, NumberedMap::common(withoutUnusedSheets(model.map), task));
    std::set<DerivedTiles::Key> borders;
    for (const Level& level : std::as_const(levels)) {
        TW_TRY(whole.advance(0.5));
        TW_ASSIGN(const NumberedMap own, tiles.numbering(level.plan.map, task));
        for (const DerivedTiles::Key& key : own.derivedTiles().keys())
            borders.insert(key);
        for (const auto& [id, ownId] : level.layers)
            tiles.addPlanes(id, own.planesOf(*own.map().layer(ownId)));
    }
    tiles.setDerivedTiles({borders.begin(), borders.end()});
    ExportJob job(std::move(tiles), target.path, target.options.extrude, task);
    TW_TRY(writeLevels(job, model, levels));
    TW_TRY(whole.advance(1));
    return job.commit();
}

bool isOwnExport(const QString& path) {
    const QByteArray start =
        openedJson({{"__header__", withDefaults("project", {}).value("__header__")}});
    const auto file = openFile(path);
    return file && (*file)->read(start.size()) == start;
}

} // namespace tilewright::ldtk
