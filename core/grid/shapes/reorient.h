#pragma once

#include "core/grid/cell_set.h"

namespace tilewright {

/// The flips and quarter turns of a block of cells.
enum class Turn { FlipHorizontally, FlipVertically, RotateRight, RotateLeft };

constexpr bool isRotation(Turn turn) {
    return turn == Turn::RotateRight || turn == Turn::RotateLeft;
}

constexpr CellSize turned(CellSize size, Turn turn) {
    return isRotation(turn) ? CellSize{size.height, size.width} : size;
}

/// Where a cell goes when the block of this size, whose top left is (0, 0), is turned.
constexpr CellPos turned(CellPos pos, CellSize block, Turn turn) {
    switch (turn) {
    case Turn::FlipHorizontally:
        return {block.width - 1 - pos.x, pos.y};
    case Turn::FlipVertically:
        return {pos.x, block.height - 1 - pos.y};
    case Turn::RotateRight:
        return {block.height - 1 - pos.y, pos.x};
    case Turn::RotateLeft:
        break;
    }
    return {pos.y, block.width - 1 - pos.x};
}

CellSet turned(const CellSet& cells, CellSize block, Turn turn);

} // namespace tilewright
