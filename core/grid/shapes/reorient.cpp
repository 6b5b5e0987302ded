#include "core/grid/shapes/reorient.h"

namespace tilewright {

CellSet turned(const CellSet& cells, CellSize block, Turn turn) {
    // Turning about a block of one chunk takes chunks to chunks; a shift then does the rest.
    constexpr CellSize oneChunk{chunkSide, chunkSide};
    CellSet aligned;
    for (const auto& [pos, bits] : cells.chunks()) {
        CellSet::Bits moved = bits;
        if (!CellSet::isFull(bits)) {
            moved = {};
            CellSet::forEach({}, bits, [&](CellPos cell) {
                const CellPos to = turned(cell, oneChunk, turn);
                moved[to.y] |= std::uint64_t{1} << to.x;
            });
        }
        aligned.add(ChunkPos::of(turned(pos.origin(), oneChunk, turn)), moved);
    }
    return aligned.translated(turned(CellPos{}, block, turn) - turned(CellPos{}, oneChunk, turn));
}

} // namespace tilewright
