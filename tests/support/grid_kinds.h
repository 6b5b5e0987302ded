#pragma once

#include "core/starter/grid_art.h"

namespace tilewright {

/// A map of every kind of grid, axis and parity, with the built-in art.
inline QList<Map> mapsOfEveryGrid(CellSize size) {
    QList<Map> maps;
    for (const GridKind kind : {GridKind::Square, GridKind::Isometric, GridKind::Oblique,
                                GridKind::Staggered, GridKind::Hexagonal}) {
        for (int variant = 0; variant < (GridShape{kind}.alternates() ? 4 : 1); ++variant) {
            const auto axis = static_cast<StaggerAxis>(variant / 2);
            const QSize tileSize = starterTileSize({kind, axis});
            GridShape shape = GridShape::usual(kind, tileSize, axis);
            shape.index = static_cast<StaggerIndex>(variant % 2);
            Map& map = maps.emplaceBack(Map::blank(size, tileSize, shape));
            map.tileset = starterTilesetFor(map);
        }
    }
    return maps;
}

} // namespace tilewright
