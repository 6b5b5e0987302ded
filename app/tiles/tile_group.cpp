#include "app/tiles/tile_group.h"

#include "core/collision/collision_edits.h"

namespace tilewright {

QList<Cell> TileGroup::allOf(const Tileset& tileset) {
    QList<Cell> members;
    for (const Terrain& terrain : tileset.terrains) {
        // The north-west corner of a patch, which shows more than its middle does.
        constexpr autotile::Mask corner = autotile::east | autotile::south | autotile::southEast;
        if (!terrain.isSetColor)
            members.append(Cell::ofTerrain(terrain.id, autotile::shapeOf(terrain.family, corner)));
    }
    for (const TileSheet& sheet : tileset.sheets) {
        if (!sheet.isCollection() || !sheet.tiles.isEmpty())
            members.append(Cell::ofTile(
                {sheet.id, sheet.isCollection() ? sheet.tiles.firstKey() : TilePos()}));
    }
    return members;
}

bool TileGroup::areKin(Cell first, Cell second) {
    return first.isTerrain()
               ? second.holds(first.terrain())
               : first.isTile() && second.isTile() && first.tile().sheet == second.tile().sheet;
}

TileGroup::TileGroup(const MapSession& session, Cell member)
    : m_tileset(session.map().tileset), m_atlas(session.atlas()), m_member(member) {
    if (const Terrain* own = terrain()) {
        for (int shape = 0; shape < own->shapeCount(); ++shape)
            m_listed.append(Cell::ofTerrain(own->id, shape));
    } else if (const TileSheet* sheet = m_tileset.sheet(member.tile().sheet);
               sheet->isCollection()) {
        for (auto pos = sheet->tiles.keyBegin(); pos != sheet->tiles.keyEnd(); ++pos)
            m_listed.append(Cell::ofTile({sheet->id, *pos}));
    }
    m_count = m_listed.isEmpty()
                  ? m_atlas->tileCount(member.tile().sheet)
                  : QSize(listedColumns, static_cast<int>(m_listed.size() - 1) / listedColumns + 1);
}

QString TileGroup::name() const {
    return terrain() ? terrain()->name : m_tileset.sheet(m_member.tile().sheet)->name;
}

const Terrain* TileGroup::terrain() const {
    return m_member.isTerrain() ? m_tileset.terrain(m_member.terrain()) : nullptr;
}

Cell TileGroup::at(QPoint place) const {
    if (!QRect({}, m_count).contains(place))
        return {};
    return m_listed.isEmpty() ? Cell::ofTile({m_member.tile().sheet, {place.x(), place.y()}})
                              : m_listed.value(place.y() * listedColumns + place.x());
}

QPoint TileGroup::placeOf(Cell tile) const {
    if (m_listed.isEmpty())
        return {tile.tile().pos.column, tile.tile().pos.row};
    const auto index = static_cast<int>(m_listed.indexOf(tile));
    return {index % listedColumns, index / listedColumns};
}

QImage TileGroup::pictureOf(Cell tile, int frame) const {
    if (!tile.isTerrain())
        return tile.isEmpty() ? QImage() : m_atlas->tile(tile.tile());
    const TerrainPictures* pictures = m_atlas->terrain(tile.terrain());
    return pictures ? pictures->shapes.value(tile.shape()).variants.value(0).frames.value(frame)
                    : QImage();
}

QSize TileGroup::artSizeOf(Cell tile) const {
    return tile.isEmpty() ? QSize(1, 1)
                          : tilewright::artSizeOf(tile, m_tileset, *m_atlas).expandedTo({1, 1});
}

Collision TileGroup::collisionOf(Cell tile) const {
    return tile.isEmpty() ? Collision() : editableCollisionOf(tile, m_tileset, *m_atlas);
}

} // namespace tilewright
