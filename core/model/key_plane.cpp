#include "core/model/key_plane.h"

namespace tilewright {

KeyPlane::KeyPlane(const CellGrid& cells, ChunkPos pos, const CellSet::Bits& targets) {
    int first = 0;
    int last = chunkSide - 1;
    while (first < last && targets[first] == 0)
        ++first;
    while (first < last && targets[last] == 0)
        --last;
    std::array<const Cell*, 3> chunks{};
    for (int y = first - 1; y <= last + 1; ++y) {
        for (int dx = -1; (y == first - 1 || withinChunk(y) == 0) && dx <= 1; ++dx)
            chunks[dx + 1] =
                CellGrid::cellsOf(cells.chunk({pos.x + dx, pos.y + floorDiv(y, chunkSide)})).data();
        const int start = withinChunk(y) * chunkSide;
        auto& keys = m_keys[y + 1];
        keys.front() = keyOf(chunks[0][start + chunkSide - 1]);
        for (int x = 0; x < chunkSide; ++x)
            keys[x + 1] = keyOf(chunks[1][start + x]);
        keys.back() = keyOf(chunks[2][start]);
    }
}

std::array<autotile::Mask, chunkSide> KeyPlane::masksOfRow(int y) const {
    using namespace autotile;
    const auto& above = m_keys[y];
    const auto& row = m_keys[y + 1];
    const auto& below = m_keys[y + 2];
    std::array<Mask, chunkSide> masks;
    for (int x = 0; x < chunkSide; ++x) {
        const auto bitIfSame = [key = row[x + 1]](std::uint16_t other, Mask bit) {
            return static_cast<std::uint16_t>(-static_cast<int>(other == key) & bit);
        };
        masks[x] =
            static_cast<Mask>(bitIfSame(above[x], northWest) | bitIfSame(above[x + 1], north) |
                              bitIfSame(above[x + 2], northEast) | bitIfSame(row[x], west) |
                              bitIfSame(row[x + 2], east) | bitIfSame(below[x], southWest) |
                              bitIfSame(below[x + 1], south) | bitIfSame(below[x + 2], southEast));
    }
    return masks;
}

} // namespace tilewright
