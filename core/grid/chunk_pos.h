#pragma once

#include "core/base/cell_geometry.h"

#include <compare>

namespace tilewright {

inline constexpr int chunkSide = 64;
inline constexpr int chunkArea = chunkSide * chunkSide;

/// A place counted in chunks. Sorts row by row.
struct ChunkPos {
    int x = 0;
    int y = 0;

    static constexpr ChunkPos of(CellPos cell) { return {cell.x >> 6, cell.y >> 6}; }
    constexpr CellPos origin() const { return {x * chunkSide, y * chunkSide}; }
    constexpr CellRect cells() const { return CellRect::at(origin(), {chunkSide, chunkSide}); }

    constexpr bool operator==(const ChunkPos&) const = default;
    constexpr std::strong_ordering operator<=>(const ChunkPos& other) const {
        return y != other.y ? y <=> other.y : x <=> other.x;
    }
};

/// A cell coordinate's place inside its chunk.
constexpr int withinChunk(int coordinate) {
    return coordinate & (chunkSide - 1);
}

/// Calls `visit(ChunkPos)` for each chunk that `rect` touches.
template <typename Visit>
void forEachChunkIn(CellRect rect, Visit visit) {
    if (rect.isEmpty())
        return;
    const ChunkPos first = ChunkPos::of(rect.topLeft());
    const ChunkPos last = ChunkPos::of({rect.right() - 1, rect.bottom() - 1});
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x)
            visit(ChunkPos{x, y});
    }
}

} // namespace tilewright
