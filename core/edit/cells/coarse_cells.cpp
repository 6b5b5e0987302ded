#include "core/edit/cells/coarse_cells.h"

namespace tilewright {

CellSet wholeBlocks(const CellSet& cells, int span) {
    const auto startOf = [span](int place) { return place - floorMod(place, span); };
    CellSet blocks;
    for (const auto& [chunk, bits] : cells.chunks()) {
        for (int y = 0; y < chunkSide; ++y) {
            for (std::uint64_t rest = bits[y]; rest != 0;) {
                const int x = std::countr_zero(rest);
                const CellPos first = chunk.origin() + CellPos{x, y};
                const int last = first.x + std::countr_one(rest >> x) - 1;
                blocks.add(CellRect::fromEdges(startOf(first.x), startOf(first.y),
                                               startOf(last) + span, startOf(first.y) + span));
                rest &= rest + (std::uint64_t{1} << x);
            }
        }
    }
    return blocks;
}

CellSet blockCorners(const CellSet& cells, int span) {
    CellSet corners;
    for (auto [chunk, bits] : cells.chunks()) {
        std::uint64_t columns = 0;
        for (int x = floorMod(-chunk.origin().x, span); x < chunkSide; x += span)
            columns |= std::uint64_t{1} << x;
        for (int y = 0; y < chunkSide; ++y)
            bits[y] &= floorMod(chunk.origin().y + y, span) == 0 ? columns : 0;
        corners.add(chunk, bits);
    }
    return corners;
}

} // namespace tilewright
