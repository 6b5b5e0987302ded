#pragma once

#include "core/formats/rpgmaker/data/maker.h"
#include "core/model/terrain.h"

#include <span>

namespace tilewright::rpgmaker {

inline constexpr int xpSlots = 7;
inline constexpr int vxKinds = 128;
inline constexpr int vxTileIds = 8192;

/// Holds values that draw nothing, so that they move with their cells and are saved again.
inline constexpr SheetId blankSheet{7};
inline constexpr int markerColumns = 8;

/// One of the images A1 to A4, in that order among a tileset's images.
struct AutotileImage {
    const char* container;
    int firstKind;
};
inline constexpr std::array<AutotileImage, 4> autotileImages{
    {{"vx_a1", 0}, {"vx_a2", 16}, {"vx_a3", 48}, {"vx_a4", 80}}};

/// An image of plain tiles. They are numbered down 8 columns, then down the next 8.
struct PlainImage {
    const char* label;
    /// Its place among a tileset's images.
    int slot;
    int firstId;
    QSize size;

    int count() const { return size.width() * size.height(); }
    TilePos posOf(int number) const {
        return {number % 8 + number / (8 * size.height()) * 8, number / 8 % size.height()};
    }
    int numberOf(TilePos pos) const {
        return (pos.column / 8 * size.height() + pos.row) * 8 + pos.column % 8;
    }
};

/// In the order of their `SheetId`s.
std::span<const PlainImage> plainImages(Maker maker);

int terrainCount(Maker maker);
Family familyOfKind(Maker maker, int kind);
int autotileId(Maker maker, int kind, int shape);

/// Nothing for an ID that no maker draws.
std::optional<Cell> cellOfId(Maker maker, int id);
/// Nothing for a cell that has no ID.
std::optional<int> idOfCell(Maker maker, Cell cell);

/// A tile of the shadow, region or blank sheet, and its number.
constexpr Cell markerCell(SheetId sheet, int number) {
    return Cell::ofTile({sheet, {number % markerColumns, number / markerColumns}});
}
constexpr int markerNumber(Cell cell) {
    return cell.tile().pos.row * markerColumns + cell.tile().pos.column;
}

} // namespace tilewright::rpgmaker
