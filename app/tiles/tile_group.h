#pragma once

#include "app/state/map_session.h"

namespace tilewright {

/// The shapes of one terrain or the tiles of one sheet, in rows.
class TileGroup {
public:
    /// One cell of each terrain and sheet that has tiles to edit.
    static QList<Cell> allOf(const Tileset& tileset);
    /// Whether two cells are of the same terrain or sheet.
    static bool areKin(Cell first, Cell second);

    TileGroup() = default;
    /// The map must have the terrain or sheet of `member`.
    TileGroup(const MapSession& session, Cell member);

    QString name() const;
    const Tileset& tileset() const { return m_tileset; }
    const TileAtlas& atlas() const { return *m_atlas; }
    /// Null for a sheet.
    const Terrain* terrain() const;

    /// Columns and rows.
    QSize count() const { return m_count; }
    /// Empty where there is none.
    Cell at(QPoint place) const;
    QPoint placeOf(Cell tile) const;
    QImage pictureOf(Cell tile, int frame = 0) const;
    QSize artSizeOf(Cell tile) const;
    Collision collisionOf(Cell tile) const;

private:
    static constexpr int listedColumns = 8;

    Tileset m_tileset;
    std::shared_ptr<const TileAtlas> m_atlas;
    Cell m_member;
    /// Empty for a sheet that has rows of its own.
    QList<Cell> m_listed;
    QSize m_count{0, 0};
};

} // namespace tilewright
