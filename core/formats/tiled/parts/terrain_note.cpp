#include "core/formats/tiled/parts/terrain_note.h"

#include "core/collision/polygons.h"
#include "core/collision/tile_collision.h"
#include "core/formats/tiled/parts/collision_groups.h"
#include "core/formats/tiled/parts/fields.h"
#include "core/model/enum_names.h"

#include <QJsonArray>

namespace tilewright::tiled {
namespace {

template <typename Number>
QJsonArray numberArray(const QList<Number>& numbers) {
    QJsonArray array;
    for (const Number number : numbers)
        array.append(static_cast<int>(number));
    return array;
}

/// Leaves out what is not from 0 up to `limit`.
template <typename Number>
QList<Number> numbersBelow(int limit, const QJsonValue& array) {
    QList<Number> numbers;
    for (const QJsonValue value : array.toArray()) {
        if (const int number = value.toInt(-1); number >= 0 && number < limit)
            numbers.append(static_cast<Number>(number));
    }
    return numbers;
}

QJsonObject rulesOf(const Terrain& terrain) {
    const MakerTraits& maker = terrain.maker;
    return {{"joinsAnything", terrain.joins.anything},
            {"joins", numberArray(terrain.joins.terrains)},
            {"frameMilliseconds", terrain.frameMilliseconds},
            {"frames", terrain.art.frames},
            {"frameOrder", numberArray(terrain.frameOrder)},
            {"meeting", nameOf(terrain.meeting)},
            {"loneTile", terrain.loneTile},
            {"solid", terrain.solid},
            {"wallRole", nameOf(maker.wallRole)},
            {"table", maker.table},
            {"overlay", maker.overlay},
            {"underlay", maker.underlay ? static_cast<int>(*maker.underlay) : -1}};
}

void applyRules(const QJsonObject& note, Terrain& terrain) {
    terrain.joins = {note["joinsAnything"].toBool(),
                     numbersBelow<TerrainId>(limits::terrains, note["joins"])};
    terrain.frameMilliseconds =
        std::clamp(note["frameMilliseconds"].toInt(terrain.frameMilliseconds), 0, 1'000'000'000);
    terrain.art.frames = std::clamp(note["frames"].toInt(), 1, limits::frames);
    terrain.frameOrder = numbersBelow<int>(limits::frames, note["frameOrder"]);
    terrain.meeting = enumNamed<Meeting>(note["meeting"].toString()).value_or(Meeting::Apart);
    terrain.loneTile = note["loneTile"].toBool();
    terrain.solid = note["solid"].toBool();
    terrain.maker = {enumNamed<WallRole>(note["wallRole"].toString()).value_or(WallRole::None),
                     note["table"].toBool(), note["overlay"].toBool()};
    if (const int id = note["underlay"].toInt(-1); id >= 0 && id < limits::terrains)
        terrain.maker.underlay = static_cast<TerrainId>(id);
}

/// What a shape blocks without any of its own.
Collision solidShapesOf(const Terrain& terrain, int shape, const Lattice& lattice) {
    const ExportAtlas one{.tileSize = lattice.tileSize(),
                          .tiles = {{.solid = solidQuartersOf(terrain, shape)}}};
    Collision boxes;
    for (const QRect box : one.solidBoxesOf(0))
        boxes.append(boxShape(box));
    return laidOnCell(boxes, lattice);
}

bool blocksAlike(const Collision& one, const Collision& other) {
    return std::ranges::equal(one, other, [](CollisionShape first, const CollisionShape& second) {
        first.outline.id = second.outline.id;
        return first == second;
    });
}

/// The first tile of a shape gives its collision. A variant that has another keeps it to itself.
QJsonObject additionsIn(const TileData& data, Terrain& terrain, int shape, bool isFirst,
                        const Lattice& lattice) {
    const QSize size = terrain.art.grid.tileSize;
    const Collision shapes = shapesOf(data, size);
    const Collision* own = ownCollisionOf(terrain, shape);
    const bool differs = !blocksAlike(shapes, own ? *own : solidShapesOf(terrain, shape, lattice));
    QJsonObject added = keptIn(data.foreign);
    added.remove("objectgroup");
    if (differs && isFirst)
        terrain.collision.append({shape, shapes});
    else if (differs)
        putCollision(added, shapes, size, terrain.art.image.path);
    putUnlessEmpty(added, "type", data.className);
    putProperties(added, data.properties, terrain.art.image.path);
    return added;
}

} // namespace

QJsonObject terrainNoteOf(const ExportAtlas& atlas) {
    const Terrain& terrain = *atlas.terrain;
    QJsonObject note = rulesOf(terrain);
    const QJsonObject usual = rulesOf(Terrain());
    for (auto entry = usual.begin(); entry != usual.end(); ++entry) {
        if (note.value(entry.key()) == *entry)
            note.remove(entry.key());
    }
    note["terrain"] = static_cast<int>(terrain.id);
    note["name"] = terrain.name;
    note["family"] = nameOf(terrain.family);
    QList<int> variants;
    for (int index = terrain.shapeCount(); index < atlas.tilesPerFrame(); ++index) {
        if (atlas.tiles[index].shape >= 0)
            variants.append(atlas.tiles[index].shape);
    }
    if (!variants.isEmpty())
        note["variantShapes"] = numberArray(variants);
    return note;
}

std::optional<Terrain> notedTerrain(const SheetEntry& entry, const Lattice& lattice) {
    const TileSheet& sheet = entry.sheet;
    const int id = entry.note["terrain"].toInt(-1);
    const auto family = enumNamed<Family>(entry.note["family"].toString());
    if (id < 0 || id >= limits::terrains || !family || sheet.isCollection() ||
        sheet.grid.tileSize != lattice.tileSize() || lattice.shape().kind == GridKind::Oblique)
        return std::nullopt;
    Terrain terrain{.id = static_cast<TerrainId>(id),
                    .name = entry.note["name"].toString(),
                    .family = *family,
                    .art = {.image = sheet.image, .grid = sheet.grid, .layout = "custom"},
                    .properties = sheet.properties};
    terrain.className = sheet.className;
    applyRules(entry.note, terrain);

    QList<int> shapes(terrain.shapeCount());
    std::iota(shapes.begin(), shapes.end(), 0);
    shapes += numbersBelow<int>(terrain.shapeCount(), entry.note["variantShapes"]);
    const QList<int> played = terrain.playedFrames();
    QJsonObject additions;
    for (int index = 0; index < shapes.size(); ++index) {
        const std::optional<TilePos> pos = entry.placeOf(index);
        if (!pos)
            return std::nullopt;
        const TileData data = sheet.tiles.value(*pos);
        if (const QJsonObject added =
                additionsIn(data, terrain, shapes[index], index == shapes[index], lattice);
            !added.isEmpty())
            additions[QString::number(index)] = added;
        ShapeTile& tile =
            terrain.art.tiles.emplace_back(ShapeTile{shapes[index], *pos, data.weight});
        for (int frame = 0; frame < terrain.art.frames && !data.animation.isEmpty(); ++frame)
            tile.frames.append(data.animation.value(played.indexOf(frame), {*pos}).pos);
    }
    terrain.foreign = keep(additions);
    return terrain;
}

QJsonObject additionsToTile(const Terrain& terrain, int index) {
    return keptIn(terrain.foreign).value(QString::number(index)).toObject();
}

} // namespace tilewright::tiled
