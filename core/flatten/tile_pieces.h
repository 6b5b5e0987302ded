#pragma once

#include "core/art/tile_atlas.h"
#include "core/look/rules/rule_engine.h"

#include <map>

namespace tilewright {

/// Turns what rules place into plain tiles that each keep to their own cells, making a sheet for
/// those that do not already. What it is given must outlive it.
class TilePieces {
public:
    struct Piece {
        /// From the `pos` of what was placed.
        CellPos at;
        Cell tile;
        /// The cells a side that it covers, from `at` rightwards and down.
        int side = 1;
    };

    /// `sheet` is the id that the new sheet will get.
    TilePieces(const Map& map, const TileAtlas& atlas, SheetId sheet)
        : m_map(map), m_atlas(atlas), m_sheet(sheet) {}

    /// `span` is that of its layer.
    const std::vector<Piece>& of(const RuleTile& placed, int span);

    bool isEmpty() const { return m_pictures.isEmpty(); }
    /// Fails once the pieces no longer fit one sheet.
    [[nodiscard]] Result<void> checkRoom() const;
    TileSheet sheet() const;

private:
    std::vector<Piece> cut(const RuleTile& placed, int span);
    int columns() const;
    TilePos posOf(qsizetype index) const;

    const Map& m_map;
    const TileAtlas& m_atlas;
    SheetId m_sheet;
    std::map<std::tuple<std::uint32_t, int, int, double, int>, std::vector<Piece>> m_known;
    QList<QImage> m_pictures;
    QMap<TilePos, TileData> m_data;
};

} // namespace tilewright
