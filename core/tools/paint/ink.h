#pragma once

#include "core/edit/cells/cell_block.h"

namespace tilewright {

/// What a gesture writes: one terrain or tile, nothing (the eraser), a repeating stamp, or a
/// stamp's cells at random.
class Ink {
public:
    static Ink eraser() { return Ink(CellBlock::of({})); }
    explicit Ink(CellBlock stamp) : m_stamp(std::move(stamp)) {}
    /// Plain tiles come up as often as their weights say.
    static Ink atRandom(const CellBlock& stamp, const Tileset& tileset, std::uint32_t seed);

    /// The stamp, when it has several cells and is painted whole. Otherwise null.
    const CellBlock* pattern() const {
        return m_pool.empty() && !m_stamp.isSingle() ? &m_stamp : nullptr;
    }
    /// Set when every cell gets the same.
    std::optional<Cell> solid() const;
    /// For a pattern whose top left lies at `origin`. Empty in a stamp's holes.
    Cell at(CellPos pos, CellPos origin) const;

private:
    struct Choice {
        Cell cell;
        double weightSoFar = 0;
    };

    CellBlock m_stamp;
    std::vector<Choice> m_pool;
    std::uint32_t m_seed = 0;
};

} // namespace tilewright
