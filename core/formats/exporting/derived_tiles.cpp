#include "core/formats/exporting/derived_tiles.h"

#include "core/collision/tile_collision.h"
#include "core/look/tile_art.h"

namespace tilewright {

DerivedTiles::DerivedTiles(const QList<Key>& keys) : m_order(keys) {
    for (const auto& [tile, variant] : keys)
        add(tile, variant);
}

QList<DerivedTiles::Key> DerivedTiles::keys() const {
    QList<Key> all;
    for (const auto& entry : m_indices)
        all.append(entry.first);
    return all;
}

ExportAtlas DerivedTiles::layOut(const Tileset& tileset, const TileAtlas& pictures) {
    m_sheet = std::make_shared<TileSheet>(
        TileSheet{.id = SheetId{limits::sheets}, .name = "Borders", .image = {"borders"}});
    ExportAtlas atlas{.name = m_sheet->name,
                      .key = "borders",
                      .sheet = m_sheet.get(),
                      .isDerived = true,
                      .grows = !m_order.isEmpty()};
    atlas.fitTerrainsOn(pictures.lattice());
    m_sheet->drawOffset = atlas.drawOffset;
    for (const Key& key : atlas.grows ? m_order : keys()) {
        int& index = m_indices[key];
        const auto [tile, variant] = key;
        const TileArt art = artOf(tile, tileset, pictures);
        index = atlas.tileCount();
        for (int step = 0; step < art.stepCount(); ++step) {
            atlas.tiles.append({.image = art.picture(variant, step)});
            if (art.stepCount() > 1)
                atlas.tiles[index].animation.append({index + step, art.millisecondsOf(step)});
        }
        if (tile.kind() == ShownTile::Kind::CornerPart) {
            atlas.tiles[index].solid = tileset.terrain(tile.terrain())->solid ? tile.own() : 0;
            atlas.tiles[index].collision = collisionOf(tile, tileset, pictures);
        }
    }
    atlas.columns = atlas.columnsFor(atlas.tileCount());
    atlas.tiles.resize(qsizetype{atlas.rows()} * atlas.columns);
    for (int index = 0; index < atlas.tileCount(); ++index) {
        ExportTile& tile = atlas.tiles[index];
        tile.pos = atlas.placeOf(index);
        if (!tile.collision.isEmpty() || !tile.animation.isEmpty())
            m_sheet->tiles.insert(tile.pos, {});
    }
    return atlas;
}

} // namespace tilewright
