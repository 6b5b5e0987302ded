#include "core/merge/renumbering.h"

namespace tilewright {
namespace {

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

void renumberArtIn(auto& holder, const ArtRenumbering& art) {
    const auto renumberCell = [&](Cell& cell) {
        if (cell.isTerrain()) {
            TerrainId id = cell.terrain();
            art.terrains.apply(id);
            cell = Cell::ofTerrain(id, cell.shape(), cell.isPinned()).withVariant(cell.variant());
        } else if (cell.isTile()) {
            TileRef tile = cell.tile();
            art.sheets.apply(tile.sheet);
            cell = Cell::ofTile(tile, cell.flips());
        }
    };
    if (!art.notes.isEmpty())
        forEachPart(holder, Overloads{renumberCell, [&](TerrainId& id) { art.terrains.apply(id); },
                                      [&](SheetId& id) { art.sheets.apply(id); }});
}

} // namespace

Result<ArtRenumbering> ArtRenumbering::forClashesIn(const Versions<Tileset>& tilesets) {
    const auto& [base, ours, theirs] = tilesets;
    ArtRenumbering art;
    TW_ASSIGN(art.sheets,
              newIdsFor(base.sheets, ours.sheets, theirs.sheets,
                        std::max(ours.nextSheetId, theirs.nextSheetId), limits::sheets));
    TW_ASSIGN(art.terrains,
              newIdsFor(base.terrains, ours.terrains, theirs.terrains,
                        std::max(ours.nextTerrainId, theirs.nextTerrainId), limits::terrains));
    const auto note = [&](const QString& title, auto from, auto to) {
        art.notes.append(Tr::tr("Their “%1” was %2 and is now %3.")
                             .arg(title, QString::number(int(from)), QString::number(int(to))));
    };
    for (const auto& [from, to] : art.terrains)
        note(titleOf(*theirs.terrain(from)), from, to);
    for (const auto& [from, to] : art.sheets)
        note(titleOf(*theirs.sheet(from)), from, to);
    return art;
}

void ArtRenumbering::applyTo(Tileset& tileset) const {
    renumberArtIn(tileset, *this);
}

void ArtRenumbering::applyToContents(Map& map) const {
    renumberArtIn(map.layers, *this);
    renumberArtIn(map.properties, *this);
}

Result<void> renumberClashes(Versions<Map>& maps) {
    constexpr qint64 idLimit = std::numeric_limits<std::int32_t>::max();
    Map& theirs = maps.theirs;
    if (theirs.tileset.file.isEmpty() && maps.ours.tileset.file.isEmpty()) {
        TW_ASSIGN(const auto art, ArtRenumbering::forClashesIn(
                                      {maps.base.tileset, maps.ours.tileset, theirs.tileset}));
        art.applyTo(theirs.tileset);
        art.applyToContents(theirs);
    }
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
