#include "core/model/tileset.h"

#include "core/base/tr.h"
#include "core/model/find_by_id.h"

namespace tilewright {
namespace {

/// Counts on from the highest id, and reuses a gap only when the ids have run out.
template <typename Item>
Result<decltype(Item::id)> appendWithNewId(QList<Item>& items, Item item, int limit,
                                           const QString& refusal) {
    using Id = decltype(Item::id);
    if (items.size() >= limit)
        return fail(ErrorCode::TooLarge, refusal.arg(limit));
    int next = 0;
    for (const Item& present : std::as_const(items))
        next = std::max(next, static_cast<int>(present.id) + 1);
    if (next >= limit) {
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
    return painted ? painted->solid : source && source->tiles.value(cell.tile().pos).solid;
}

Result<TerrainId> Tileset::addTerrain(Terrain terrain) {
    return appendWithNewId(terrains, std::move(terrain), limits::terrains,
                           Tr::tr("A map can have at most %1 terrains."));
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
    return appendWithNewId(sheets, std::move(sheet), limits::sheets,
                           Tr::tr("A map can have at most %1 sheets of plain tiles."));
}

} // namespace tilewright
