#include "core/merge/renumbering.h"

namespace tilewright {
namespace {

template <typename Id>
struct NewIds : std::map<Id, Id> {
    void apply(Id& id) const {
        if (const auto found = this->find(id); found != this->end())
            id = found->second;
    }
};

/// For each item that both added under one id, unless the two are the same.
template <typename Item>
Result<NewIds<decltype(Item::id)>> newIdsFor(const QList<Item>& base, const QList<Item>& ours,
                                             const QList<Item>& theirs, qint64 next, qint64 limit) {
    using Id = decltype(Item::id);
    for (const Item& item : base + ours + theirs)
        next = std::max(next, static_cast<qint64>(item.id) + 1);
    const ItemIndex<Item> old = indexed(base);
    const ItemIndex<Item> own = indexed(ours);
    NewIds<Id> ids;
    for (const auto& [id, item] : indexed(theirs)) {
        if (old.contains(id) || !own.contains(id) || *own.at(id) == *item)
            continue;
        if (next >= limit)
            return fail(ErrorCode::TooLarge, Tr::tr("No id is left for “%1”.").arg(titleOf(*item)));
        ids[id] = static_cast<Id>(next++);
    }
    return ids;
}

/// `holder` is their tileset, or the map with it.
Result<QStringList> renumberArt(const Tileset& base, const Tileset& ours, const Tileset& theirs,
                                auto& holder) {
    TW_ASSIGN(const auto sheets,
              newIdsFor(base.sheets, ours.sheets, theirs.sheets,
                        std::max(ours.nextSheetId, theirs.nextSheetId), limits::sheets));
    TW_ASSIGN(const auto terrains,
              newIdsFor(base.terrains, ours.terrains, theirs.terrains,
                        std::max(ours.nextTerrainId, theirs.nextTerrainId), limits::terrains));
    QStringList notes;
    for (const auto& [from, to] : terrains)
        notes.append(Tr::tr("Their terrain “%1” was %2 and is now %3.")
                         .arg(titleOf(*theirs.terrain(from)), QString::number(int(from)),
                              QString::number(int(to))));
    for (const auto& [from, to] : sheets)
        notes.append(Tr::tr("Their sheet “%1” was %2 and is now %3.")
                         .arg(titleOf(*theirs.sheet(from)), QString::number(int(from)),
                              QString::number(int(to))));
    const auto renumberCell = [&](Cell& cell) {
        if (cell.isTerrain()) {
            TerrainId id = cell.terrain();
            terrains.apply(id);
            cell = Cell::ofTerrain(id, cell.shape(), cell.isPinned()).withVariant(cell.variant());
        } else if (cell.isTile()) {
            TileRef tile = cell.tile();
            sheets.apply(tile.sheet);
            cell = Cell::ofTile(tile, cell.flips());
        }
    };
    if (!notes.isEmpty())
        forEachPart(holder, Overloads{renumberCell, [&](TerrainId& id) { terrains.apply(id); },
                                      [&](SheetId& id) { sheets.apply(id); }});
    return notes;
}

} // namespace

Result<QStringList> renumberClashes(Versions<Tileset>& tilesets) {
    return renumberArt(tilesets.base, tilesets.ours, tilesets.theirs, tilesets.theirs);
}

Result<void> renumberClashes(Versions<Map>& maps) {
    constexpr qint64 idLimit = std::numeric_limits<std::int32_t>::max();
    Map& theirs = maps.theirs;
    if (theirs.tileset.file.isEmpty() && maps.ours.tileset.file.isEmpty())
        TW_TRY(renumberArt(maps.base.tileset, maps.ours.tileset, theirs.tileset, theirs));
    TW_ASSIGN(const auto objects, newIdsFor(allObjectsOf(maps.base), allObjectsOf(maps.ours),
                                            allObjectsOf(theirs), 1, idLimit));
    const Overloads renumberObject{[&](ObjectId& id) { objects.apply(id); },
                                   [&](ObjectRef& reference) {
                                       if (!reference.isLink())
                                           objects.apply(reference.id);
                                   }};
    forEachPart(theirs.layers, renumberObject);
    forEachPart(theirs.properties, renumberObject);
    TW_ASSIGN(const auto layers,
              newIdsFor(maps.base.layers, maps.ours.layers, theirs.layers,
                        std::max(maps.ours.nextLayerId, theirs.nextLayerId), idLimit));
    forEachPart(theirs.layers, [&](LayerId& id) { layers.apply(id); });
    return {};
}

} // namespace tilewright
