#include "core/model/tileset.h"

#include "core/base/tr.h"
#include "core/model/find_by_id.h"

namespace tilewright {
namespace {

/// Whether shapes that block from all sides take up a good part of a tile.
bool fillsMuchOf(const Collision& collision, QSize tile) {
    double area = 0;
    for (const CollisionShape& shape : collision) {
        const QRectF box = shape.outline.bounds();
        area += shape.oneWay ? 0 : box.width() * box.height();
    }
    return area > 0 && 4 * area >= 1.0 * tile.width() * tile.height();
}

int idAfter(const auto& items, int least) {
    for (const auto& item : items)
        least = std::max(least, static_cast<int>(item.id) + 1);
    return least;
}

void retireIds(const auto& items, int& nextId, int retiredBelow) {
    nextId = std::max(nextId, retiredBelow);
    if (nextId <= idAfter(items, 0))
        nextId = 0;
}

/// Counts on from the highest id that was ever used. When the ids have run out, it takes a gap,
/// but only in a tileset that no other map can have painted with.
template <typename Item>
Result<decltype(Item::id)> appendWithNewId(QList<Item>& items, int& nextId, Item item, int limit,
                                           bool isShared, const QString& refusal) {
    using Id = decltype(Item::id);
    if (items.size() >= limit)
        return fail(ErrorCode::TooLarge, refusal.arg(limit));
    int next = idAfter(items, nextId);
    if (next < limit) {
        nextId = 0;
    } else if (isShared) {
        return fail(ErrorCode::TooLarge,
                    Tr::tr("This shared tileset has used all of its %1 ids, and other maps may "
                           "hold those of what was removed. Embed it to add more.")
                        .arg(limit));
    } else {
        for (next = 0; findById(items, static_cast<Id>(next));)
            ++next;
    }
    item.id = static_cast<Id>(next);
    return items.emplace_back(std::move(item)).id;
}

} // namespace

const Terrain* Tileset::terrain(TerrainId id) const {
    const auto usualIndex = static_cast<qsizetype>(id);
    if (usualIndex < terrains.size() && terrains[usualIndex].id == id)
        return &terrains[usualIndex];
    return findById(terrains, id);
}

const TileSheet* Tileset::sheet(SheetId id) const {
    return findById(sheets, id);
}

const EnumType* Tileset::enumType(const QString& name) const {
    return findByName(enums, name);
}

const ClassType* Tileset::classType(const QString& name) const {
    return findByName(classes, name);
}

const RuleSet* Tileset::ruleSet(RuleSetId id) const {
    return findById(ruleSets, id);
}

Terrain* Tileset::editTerrain(TerrainId id) {
    return editById(terrains, id);
}

TileSheet* Tileset::editSheet(SheetId id) {
    return editById(sheets, id);
}

int Tileset::levelOf(const Terrain& terrain) const {
    Q_ASSERT(&terrain == this->terrain(terrain.id));
    if (terrain.meeting == Meeting::Ground)
        return static_cast<int>(&terrain - terrains.constData()) + 1;
    return terrain.meeting == Meeting::Raised ? raisedLevel : 0;
}

bool Tileset::joins(const Terrain& terrain, Cell other) const {
    if (terrain.isJoinedTo(other))
        return true;
    const Terrain* higher = terrain.meeting == Meeting::Ground && other.isTerrain()
                                ? this->terrain(other.terrain())
                                : nullptr;
    return higher && levelOf(*higher) > levelOf(terrain);
}

JoinRule Tileset::joinsOf(const Terrain& terrain) const {
    JoinRule rule = terrain.joins;
    for (const Terrain& other : terrains) {
        if (const Cell cell = Cell::ofTerrain(other.id);
            joins(terrain, cell) && !terrain.isJoinedTo(cell))
            rule.terrains.append(other.id);
    }
    return rule;
}

bool Tileset::isSolid(Cell cell) const {
    const Terrain* painted = cell.isTerrain() ? terrain(cell.terrain()) : nullptr;
    const TileSheet* source = cell.isTile() ? sheet(cell.tile().sheet) : nullptr;
    if (painted)
        return painted->solid ||
               std::ranges::any_of(painted->collision, [painted](const ShapeCollision& own) {
                   return fillsMuchOf(own.collision, painted->art.grid.tileSize);
               });
    if (!source)
        return false;
    const auto data = source->tiles.find(cell.tile().pos);
    return data != source->tiles.end() &&
           (data->collision.isEmpty() ? data->solid
                                      : fillsMuchOf(data->collision, source->grid.tileSize));
}

Result<TerrainId> Tileset::addTerrain(Terrain terrain) {
    return appendWithNewId(terrains, nextTerrainId, std::move(terrain), limits::terrains,
                           isShared(), Tr::tr("A map can have at most %1 terrains."));
}

void Tileset::retireIdsOf(const Tileset& other) {
    retireIds(terrains, nextTerrainId, idAfter(other.terrains, other.nextTerrainId));
    retireIds(sheets, nextSheetId, idAfter(other.sheets, other.nextSheetId));
}

int Tileset::setWithColor(TerrainId id) const {
    const auto found =
        std::ranges::find_if(sets, [id](const TransitionSet& set) { return set.labelOf(id) != 0; });
    return found == sets.end() ? -1 : static_cast<int>(found - sets.begin());
}

Result<TerrainId> Tileset::addSetColor(int index, Terrain terrain, SetColor color) {
    if (sets.at(index).colors.size() >= mostSetColors)
        return fail(ErrorCode::TooLarge,
                    Tr::tr("A transition set can have at most %1 terrains.").arg(mostSetColors));
    terrain.isSetColor = true;
    TW_ASSIGN(color.terrain, addTerrain(std::move(terrain)));
    return sets[index].colors.emplace_back(color).terrain;
}

Result<SheetId> Tileset::addSheet(TileSheet sheet) {
    return appendWithNewId(sheets, nextSheetId, std::move(sheet), limits::sheets, isShared(),
                           Tr::tr("A map can have at most %1 sheets of plain tiles."));
}

} // namespace tilewright
