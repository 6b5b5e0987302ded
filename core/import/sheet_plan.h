#pragma once

#include "core/art/layout_table.h"

#include <QImage>

namespace tilewright {

/// One way to read a sheet: a guess of the detector's, or what a person has said.
struct SheetPlan {
    /// The key of a layout or a container, or `plainLayoutKey`.
    QString layout = plainLayoutKey;
    SheetGrid grid;
    std::optional<QRgb> colorKey;
    /// One for each terrain.
    QList<SheetBlock> blocks;
    /// How sure the detector is, from 0 to 1.
    double score = 0;

    /// The most that any block has.
    int frames() const;
    bool operator==(const SheetPlan&) const = default;
};

/// The pixels of a rectangle of tiles, with the gutters between them.
QRect pixelsOfTiles(const SheetGrid& grid, QRect tiles);

/// Copies of `first`, side by side and row below row, for as far as they fit in `tiles`.
QList<SheetBlock> packedBlocks(const SheetBlock& first, QRect tiles);

/// Whether a block of a sheet from `loadImage` is of one colour, or mostly transparent tiles.
bool isBlankBlock(const QImage& sheet, const SheetGrid& grid, const SheetBlock& block);

/// The tiles that the blocks' layouts use, in every frame.
QList<TilePos> tilesOfBlocks(const QList<SheetBlock>& blocks);

/// The tiles with something on them that belong to no block.
int leftoverTiles(const QImage& sheet, const SheetPlan& plan);

} // namespace tilewright
