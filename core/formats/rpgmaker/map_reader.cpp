#include "core/formats/rpgmaker/map_reader.h"

#include "core/base/tr.h"
#include "core/formats/rpgmaker/conventions.h"
#include "core/formats/rpgmaker/events.h"
#include "core/formats/rpgmaker/maker_tileset.h"
#include "core/formats/rpgmaker/passages.h"
#include "core/formats/rpgmaker/planes.h"
#include "core/io/files.h"
#include "core/terrain/resolver.h"

namespace tilewright::rpgmaker {
namespace {

/// Only VX Ace is known to take neighbours from the opposite edge of a looping map.
Outside outsideOf(const MapRecord& record, Maker maker) {
    constexpr std::array byScrollType{Outside::Joined, Outside::WrapVertically,
                                      Outside::WrapHorizontally, Outside::Wrap};
    return maker == Maker::VxAce ? byScrollType[record.scrollType & 3] : Outside::Joined;
}

/// MV changed its rule early on, and maps of either kind are found in any project.
WallRule wallRuleOf(Map map, Maker maker) {
    if (!usesJson(maker))
        return maker == Maker::Xp ? WallRule::Neighbours : WallRule::VxAce;
    const auto misses = [&map](WallRule rule) {
        map.wallRule = rule;
        return countShapes(map).differing;
    };
    return misses(WallRule::MvEarly) < misses(WallRule::Mv) ? WallRule::MvEarly : WallRule::Mv;
}

} // namespace

Result<Map> readMakerMap(const QString& path, Maker maker, Task& task) {
    const Project project = Project::examined(path, maker);
    Origin origin{project.maker};
    TW_ASSIGN(origin.bytes, readFile(path, maxDataFileBytes));
    TW_ASSIGN(const MapRecord record, Codec::of(maker)->readMap({origin.bytes, path}));
    TW_TRY(task.advance(0.4));

    Map map;
    map.size = record.size;
    const int tileSide = project.tileSide();
    map.tileSize = {tileSide, tileSide};
    map.outside = outsideOf(record, maker);
    const MakerTileset found = readTileset(project, record, tileSide, task);
    map.tileset = found.tileset;
    TW_TRY(task.advance(0.7));
    TW_TRY(addPlaneLayers(map, record, origin, path));
    TW_ASSIGN(const ObjectLayer events, eventObjects(record, map.tileSize, origin, path));
    map.layers.append({.id = map.unusedLayerId(),
                       .name = Tr::tr("Events"),
                       .foreign = {{makerKey, QJsonObject()}},
                       .content = events});
    map.wallRule = wallRuleOf(map, maker);
    origin.storeIn(map);
    if (found.record)
        rememberTileset(map, *found.record);
    return map;
}

Result<Tileset> readTilesetAgain(const Map& map, const QString& path, Task& task) {
    TW_ASSIGN(const Origin origin, Origin::of(map, path));
    TW_ASSIGN(const MapRecord record, Codec::of(origin.maker)->readMap({origin.bytes, path}));
    return readTileset(Project::around(path, origin.maker), record, map.tileSize.width(), task)
        .tileset;
}

void takePictures(Tileset& tileset, const Tileset& found) {
    for (Terrain& terrain : tileset.terrains) {
        if (const Terrain* other = found.terrain(terrain.id);
            other && terrain.foreign.contains(makerKey)) {
            terrain.name = other->name;
            terrain.art = other->art;
            terrain.frameOrder = other->frameOrder;
            terrain.foreign = other->foreign;
        }
    }
    for (TileSheet& sheet : tileset.sheets) {
        if (const TileSheet* other = found.sheet(sheet.id);
            other && sheet.foreign.contains(makerKey)) {
            sheet.image = other->image;
            sheet.tileCount = other->tileCount;
        }
    }
}

} // namespace tilewright::rpgmaker
