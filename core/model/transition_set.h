#pragma once

#include "core/model/cell.h"
#include "core/model/properties.h"

#include <QRgb>

#include <array>
#include <optional>

namespace tilewright {

/// Where a set's tiles must agree with their neighbours: at corners, along edges, or both.
enum class SetKind { Corner, Edge, Mixed };

/// 0 for no colour, which shows what lies beneath, and otherwise a set's colour counted from 1.
using Label = std::uint8_t;
inline constexpr int mostSetColors = 254;

/// A tile's edges and corners, clockwise from the north edge as in Tiled: the odd ones are corners.
using Labels = std::array<Label, 8>;

constexpr bool hasPlace(SetKind kind, int place) {
    return kind == SetKind::Mixed || (kind == SetKind::Corner) == (place % 2 == 1);
}

/// The labels that a tile shows when it is drawn with these flips.
Labels flipped(const Labels& labels, Flips flips);

struct LabelledTile {
    /// A plain tile. It has flips where a flipped copy carries labels of its own, as in Godot.
    Cell tile;
    Labels labels{};
    /// Godot's "terrain" of the tile. Tiled has none.
    Label center = 0;

    bool operator==(const LabelledTile&) const = default;
};

struct SetColor {
    /// Its entry in the palette, which has its name and properties.
    TerrainId terrain{};
    /// What marks it on the sheet. See `TransitionSet::swatchOf`.
    std::optional<QRgb> swatch;
    /// Where several combinations would do, those with weightier colours are taken.
    double weight = 1;
    /// The plain tile that stands for it, if one was chosen.
    Cell icon;

    bool operator==(const SetColor&) const = default;
};

/// Plain tiles with labels, from which the matcher picks those that agree with their neighbours.
/// Cells store the tiles. A tile may be in several sets; its weight is `TileData::weight`.
struct TransitionSet {
    QString name;
    SetKind kind = SetKind::Corner;
    /// The brush colours only what lies between cells of the colour, which makes paths and thin
    /// shapes. Otherwise it colours each cell to its rim. Corner sets always do that.
    bool joinsCells = false;
    /// The sheet that it was made on. Its tiles may lie on others too.
    SheetId sheet{};
    QList<SetColor> colors;
    QList<LabelledTile> tiles;
    /// The plain tile that stands for it, if one was chosen.
    Cell icon;
    Properties properties;
    Foreign foreign;
    QString className{};
    /// For hexagons: the first six labels of each tile are its edges, clockwise.
    bool sixSided = false;

    /// 0 if the terrain is none of its colours.
    Label labelOf(TerrainId terrain) const;
    /// The colour's own, or else one that tells it from the colours before it.
    QRgb swatchOf(Label color) const;
    /// The colour's icon, or else the tile that has most of it. Empty if no tile has any.
    Cell pictureOf(Label color) const;

    /// Calls `visit(Cell&)` for each plain tile that it names.
    template <typename Visit>
    void forEachTile(Visit visit) {
        const auto offer = [&](Cell& cell) {
            if (cell.isTile())
                visit(cell);
        };
        offer(icon);
        for (SetColor& color : colors)
            offer(color.icon);
        for (LabelledTile& labelled : tiles)
            offer(labelled.tile);
    }

    bool operator==(const TransitionSet&) const = default;
};

/// How the matcher may turn a sheet's tiles to get more combinations and variants.
struct TileTurns {
    bool flipHorizontally = false;
    bool flipVertically = false;
    bool rotate = false;
    /// Turned tiles are taken only for combinations that no tile has as it is.
    bool preferUnturned = false;

    bool operator==(const TileTurns&) const = default;
};

} // namespace tilewright
