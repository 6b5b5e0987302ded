#pragma once

#include "core/autotile/family.h"
#include "core/model/collision.h"
#include "core/model/image_source.h"
#include "core/model/properties.h"

namespace tilewright {

using autotile::Family;

/// One whole tile of the sheet as a picture for a shape.
struct ShapeTile {
    int shape = 0;
    /// Counted from the sheet's top left, not from the block's.
    TilePos pos;
    double weight = 1;
    /// Its place in each frame. When empty, frames follow `TerrainArt::frameStep`.
    QList<TilePos> frames;

    bool operator==(const ShapeTile&) const = default;
};

/// Another block of the same sheet and layout, which gives every shape one more picture.
struct VariantBlock {
    TilePos origin;
    double weight = 1;

    bool operator==(const VariantBlock&) const = default;
};

/// Where a terrain's pictures lie. They are scaled to the map's tile size if that differs.
struct TerrainArt {
    ImageSource image;
    SheetGrid grid;
    /// A key of the layout table, or "custom" when `tiles` alone give the pictures.
    QString layout;
    /// The block's top-left tile.
    TilePos origin;
    int frames = 1;
    /// From one frame's block to the next. Zero means the layout's own step.
    TilePos frameStep;
    /// The weight of the pictures in the block, against the variants below.
    double weight = 1;
    /// The layout, or `tiles`, are of the corner family, though the terrain is a blob: its art is
    /// laid on the painted cells, and not on the dual grid.
    bool cornersOnCells = false;
    QList<VariantBlock> variantBlocks;
    QList<ShapeTile> tiles;

    bool operator==(const TerrainArt&) const = default;
};

/// Whom a terrain counts as connected besides itself. It need not be mutual.
struct JoinRule {
    /// Any filled cell, plain tiles included.
    bool anything = false;
    QList<TerrainId> terrains;

    bool operator==(const JoinRule&) const = default;
};

/// What happens where a terrain touches others on its layer. Both must meet for either to.
enum class Meeting {
    /// It has a border towards all others, and nothing lies beneath that.
    Apart,
    /// It runs on beneath those that come later in the palette, and earlier ones beneath it.
    Ground,
    /// It keeps its whole border and lies on any ground, as a fence or a wall does.
    Raised,
};

/// A terrain's part in RPG Maker's wall rules: A3 roof, A3 wall, A4 top, A4 side.
enum class WallRole { None, Roof, Wall, Top, Side };

/// What RPG Maker VX Ace, MV and MZ add to a terrain.
struct MakerTraits {
    WallRole wallRole = WallRole::None;
    /// Drawn with legs that overhang the cell below.
    bool table = false;
    /// Belongs on the second plane.
    bool overlay = false;
    /// Goes on the first plane beneath this overlay.
    std::optional<TerrainId> underlay;

    bool operator==(const MakerTraits&) const = default;
};

struct Terrain {
    TerrainId id{};
    QString name;
    Family family = Family::Blob;
    TerrainArt art;
    JoinRule joins;
    Meeting meeting = Meeting::Apart;
    int frameMilliseconds = 250;
    /// Frame numbers in playing order. Empty plays each once.
    QList<int> frameOrder;
    bool loneTile = false;
    bool solid = false;
    MakerTraits maker;
    Properties properties;
    Foreign foreign;
    /// It is a colour of a `TransitionSet`, and only its name and properties count. It has no art
    /// and no cell holds it: painting it places plain tiles.
    bool isSetColor = false;
    /// A name that the palette can be narrowed to. It has no bearing on the order.
    QString group{};
    /// In the pixels of `art`. A shape that is not listed blocks its whole cell if `solid`.
    QList<ShapeCollision> collision{};
    /// The colour of its cells while it has no image.
    std::optional<QRgb> swatch{};
    QString className{};

    /// By its own rule. `Tileset::joins` adds the terrains that it runs beneath.
    bool isJoinedTo(Cell other) const;
    int shapeCount() const { return autotile::tableOf(family).shapeCount; }
    /// `frameOrder` without frames that the art lacks, or every frame in turn. Never empty.
    QList<int> playedFrames() const;
    /// The shape that a cell with this mask stores. Corner terrains store 0.
    int storedShape(autotile::Mask mask) const {
        return family == Family::Corner ? 0 : autotile::shapeOf(family, mask, loneTile);
    }

    bool operator==(const Terrain&) const = default;
};

} // namespace tilewright
