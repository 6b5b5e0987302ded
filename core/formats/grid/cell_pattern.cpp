#include "core/formats/grid/cell_pattern.h"

namespace tilewright {

void CellPattern::appendRow(std::span<const std::uint8_t> row) {
    size.width = static_cast<int>(row.size());
    const int y = size.height++;
    CellSet::Bits bits{};
    for (int left = 0; left < size.width; left += chunkSide) {
        std::uint64_t word = 0;
        for (int x = left; x < std::min(left + chunkSide, size.width); ++x)
            word |= static_cast<std::uint64_t>(row[x] != 0) << withinChunk(x);
        bits[withinChunk(y)] = word;
        if (word != 0)
            cells.add(ChunkPos::of({left, y}), bits);
    }
}

std::vector<std::uint8_t> CellPattern::occupancy() const {
    std::vector<std::uint8_t> flags(size.area());
    cells.forEach([&](CellPos pos) { flags[pos.y * size.width + pos.x] = 1; });
    return flags;
}

} // namespace tilewright
