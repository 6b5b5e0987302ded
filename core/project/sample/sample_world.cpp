#include "core/project/sample/sample_world.h"

#include "core/base/tr.h"
#include "core/edit/cells/painting.h"
#include "core/edit/layers/layer_batch.h"
#include "core/edit/map/relocation.h"
#include "core/formats/project_format.h"
#include "core/project/maps/project_storage.h"
#include "core/starter/starter_art.h"
#include "core/starter/starter_props.h"
#include "core/starter/world_plan.h"

#include <QDir>

namespace tilewright {
namespace {

constexpr CellSize samplePiece{20, 18};
constexpr int sampleColumns = 3;
constexpr qsizetype sampleCave = 6;

/// In the cells of the island.
struct SampleDoor {
    qsizetype map = 0;
    CellPos cell;
};

ClassType sampleDoorType() {
    FieldType target;
    target.name = Tr::tr("Leads to");
    target.initial = {ObjectRef()};
    target.required = true;
    ClassType door;
    door.name = Tr::tr("Door");
    target.targets = {door.name};
    door.fields = {target};
    door.color = qRgb(255, 196, 64);
    door.object.emplace().model = {.shape = ObjectShape::Rectangle, .size = {32, 32}};
    return door;
}

Map caveLike(const Map& island) {
    Map cave = emptiedLike(island, samplePiece);
    const LayerId ground = cave.layers.first().id;
    paintCells(cave, ground, CellSet(cave.bounds()), Cell::ofTerrain(starter::wall));
    for (const CellRect room : {CellRect{2, 3, 7, 6}, CellRect{11, 2, 7, 8}, CellRect{6, 12, 9, 4},
                                CellRect{9, 5, 2, 2}, CellRect{12, 10, 2, 2}})
        paintCells(cave, ground, CellSet(room), Cell::ofTerrain(starter::dungeonFloor));
    paintCells(cave, ground, CellSet(CellRect{13, 4, 3, 3}), Cell::ofTerrain(starter::water));
    for (const auto& [symbol, cell] : {std::pair('S', CellPos{11, 15}),
                                       {'$', {3, 4}},
                                       {'t', {5, 2}},
                                       {'t', {14, 1}},
                                       {'t', {8, 11}},
                                       {'a', {8, 3}},
                                       {'x', {2, 8}},
                                       {'m', {17, 9}}})
        paintCells(cave, cave.layers[2].id, CellSet(cell),
                   Cell::ofTile({starter::propSheetId, starter::propWithSymbol(symbol)->origin}));
    return cave;
}

void addDoors(ProjectChange& world, const SampleDoor& one, const SampleDoor& other) {
    const auto idOf = [](const SampleDoor& door) {
        return ObjectId{door.cell.y * 100 + door.cell.x};
    };
    for (const auto& [door, target] : {std::pair(one, other), std::pair(other, one)}) {
        const ProjectMap& own = world.project.maps.at(door.map);
        const ProjectMap& beyond = world.project.maps.at(target.map);
        Map& map = world.maps[own.id].map;
        const ClassType type = map.tileset.classes.first();
        map.layers.last().as<ObjectLayer>()->objects.append(
            {.id = idOf(door),
             .shape = ObjectShape::Rectangle,
             .name = Tr::tr("To %1").arg(beyond.name),
             .className = type.name,
             .position = map.pixelRect(CellRect::at(door.cell)).topLeft() - own.rect().topLeft(),
             .size = map.tileSize,
             .properties = {{type.fields.first().name, {ObjectRef{idOf(target), beyond.id}}}}});
    }
}

} // namespace

Result<void> writeSampleWorld(const QString& path, Task& task) {
    const QDir folder = QFileInfo(path).dir();
    folder.mkpath(QStringLiteral("."));
    Map island = sampleWorldAsOneMap();
    island.tileset.classes = {sampleDoorType()};
    island.tileset.file = folder.filePath("Island.twtiles");
    island.layers.append(
        {.id = island.unusedLayerId(), .name = Tr::tr("Doors"), .content = ObjectLayer()});

    ProjectChange world{
        {.path = path, .formatId = ownProjectFormat, .tilesets = {island.tileset.file}}, true};
    const auto add = [&](const QString& name, const Map& map, CellPos topLeft, int floor) {
        ProjectMap entry{.name = name,
                         .path = folder.filePath(name + ".twmap"),
                         .position = island.pixelRect(CellRect::at(topLeft)).topLeft(),
                         .floor = floor};
        entry.measure(map);
        world.maps.insert(world.project.add(entry), {map, {entry.path, QStringLiteral("twmap")}});
    };
    for (int index = 0;
         const QString& name : {Tr::tr("Highlands"), Tr::tr("Village"), Tr::tr("Forest"),
                                Tr::tr("Camp"), Tr::tr("Harbour"), Tr::tr("Lagoon")}) {
        const CellPos topLeft{index % sampleColumns * samplePiece.width,
                              index / sampleColumns * samplePiece.height};
        TW_ASSIGN(
            const Map piece,
            relocated(island, Relocation::cropping(CellRect::at(topLeft, samplePiece)), task));
        add(name, piece, topLeft, 0);
        ++index;
    }
    add(Tr::tr("Cave"), caveLike(island), {10, 0}, -1);
    addDoors(world, {1, {21, 13}}, {sampleCave, {21, 15}});
    addDoors(world, {0, {19, 8}}, {sampleCave, {13, 7}});
    addDoors(world, {1, {39, 15}}, {2, {40, 15}});
    addDoors(world, {1, {33, 17}}, {4, {33, 18}});
    addDoors(world, {3, {19, 24}}, {4, {21, 24}});
    addDoors(world, {4, {33, 27}}, {5, {48, 30}});
    TW_TRY(saveChange(world, task));
    return {};
}

} // namespace tilewright
