#pragma once

#include "core/art/sheet_image.h"
#include "core/art/tile_atlas.h"
#include "core/formats/exporting/tile_number.h"
#include "core/look/shown_tile.h"

namespace tilewright {

struct ExportFrame {
    /// In the same atlas.
    int index = 0;
    int milliseconds = 0;
};

struct ExportTile {
    /// Null for a gap in the atlas.
    QImage image;
    /// Empty for a still tile.
    QList<ExportFrame> animation;
    /// The quarters that block the way: for a dual-grid tile, those over its terrain's cells.
    QuarterBits solid = 0;
    double weight = 1;
    /// The shape of the terrain that it shows, or -1. Later frames and overhangs have none.
    int shape = -1;
    /// The joined neighbours (for a dual-grid tile, the filled corners) that an engine's terrain
    /// brush should pick it for. Unset when no brush should.
    std::optional<autotile::Mask> mask;
    /// A plain tile's place in its sheet.
    TilePos pos;
    /// All that it blocks, in the pixels of `image`: its shapes, or else boxes for `solid`.
    Collision collision{};
};

/// The whole tiles of one terrain or one sheet. It depends on the tileset, never on the cells.
///
/// A terrain has 8 columns: its shapes in order, then further variants, then overhangs. That block
/// is repeated downwards for each frame, in playing order. A sheet keeps its columns and rows.
/// A collection has no columns, and its tiles lie at their `collectionNumber`.
struct ExportAtlas {
    QString name;
    /// Unique in its map and safe in a file name, such as "terrain3-water".
    QString key;
    /// One of the two is set. They point into the `NumberedMap`'s own copy of the map.
    const Terrain* terrain = nullptr;
    const TileSheet* sheet = nullptr;
    /// It holds the `DerivedTiles`, and its sheet is none of the map's.
    bool isDerived = false;
    /// Later exports add tiles to it, and those that it has must keep their places.
    bool grows = false;
    /// It keeps its numbers, but a writer with an image for each atlas writes none for it.
    bool isLeftOut = false;
    /// That of `tiles[0]`.
    TileNumber firstNumber = 1;
    /// For a collection, the largest width and height.
    QSize tileSize;
    int columns = 0;
    int frameCount = 1;
    QList<ExportTile> tiles;
    /// By a terrain's shape: the indices of its variants, and that of its overhang or -1.
    QList<QList<int>> variants;
    QList<int> overhangs;
    /// From a cell's bottom left to that of its tile, as `TileSheet::drawOffset`.
    QPoint drawOffset{};

    /// As many as make a square of so many tiles, unless it grows.
    int columnsFor(qsizetype count) const {
        return grows ? 32 : static_cast<int>(std::ceil(std::sqrt(count)));
    }
    bool isCollection() const { return columns == 0; }
    int tileCount() const { return static_cast<int>(tiles.size()); }
    int tilesPerFrame() const { return tileCount() / frameCount; }
    int rows() const { return isCollection() ? 0 : (tileCount() + columns - 1) / columns; }
    TilePos placeOf(int index) const { return {index % columns, index / columns}; }
    /// Where a tile of this size is drawn, from the top left of one of the cell's size.
    QRect boxOf(QSize tile, QSize cell) const {
        return {drawOffset + QPoint(0, cell.height() - tile.height()), tile};
    }
    /// Gives it the size and offset of terrains' tiles on this grid.
    void fitTerrainsOn(const Lattice& lattice);
    /// A plain tile's index, or -1 if the sheet lacks it.
    int indexOf(TilePos pos) const;
    /// A plain tile's data if it has a class or properties, else null.
    const TileData* describedTile(int index) const;

    /// The parts of a tile that block the way, in its pixels.
    QList<QRect> solidBoxesOf(int index) const;

    /// An extruded atlas has a margin of `extrude` and twice that spacing.
    SheetGrid grid(int extrude) const { return {tileSize, extrude, 2 * extrude}; }
    QSize imageSize(int extrude) const;
    /// Not for a collection. Fails if the image would pass the size limit.
    [[nodiscard]] Result<QImage> image(int extrude) const;
};

[[nodiscard]] Result<ExportAtlas> layOutTerrain(const Terrain& terrain, const TileAtlas& pictures);
ExportAtlas layOutSheet(const TileSheet& sheet, const TileAtlas& pictures);

void addCollision(ExportAtlas& atlas, const Tileset& tileset, const TileAtlas& pictures);
QuarterBits solidQuartersOf(const Terrain& terrain, int shape);

/// The mean colour of a terrain's fill, for editors that tell terrains apart by colour.
QColor terrainColor(const ExportAtlas& atlas);

} // namespace tilewright
