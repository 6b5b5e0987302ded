#pragma once

#include "core/edit/cells/cell_block.h"

namespace tilewright {

/// What a gesture writes: one terrain or tile, nothing (the eraser), a repeating stamp, one of
/// several stamps at random, or their cells at random.
class Ink {
public:
    static Ink eraser() { return Ink(CellBlock::of({})); }
    explicit Ink(CellBlock stamp) : m_stamps{std::move(stamp)} {}
    /// Plain tiles come up as often as their weights say.
    static Ink atRandom(const QList<CellBlock>& stamps, const Tileset& tileset, std::uint32_t seed);
    /// Each place gets one of the stamps, whole. Smaller ones stand in the middle of its foot.
    static Ink oneOf(const QList<CellBlock>& stamps, const Tileset& tileset, std::uint32_t seed);

    /// The stamp whose top left lies here, when stamps have several cells and are painted whole.
    /// Otherwise null. All are of one size.
    const CellBlock* pattern(CellPos origin = {}) const;
    /// Whether it paints cells of this kind, unless it is a pattern.
    bool paints(Cell kind) const;
    /// Set when every cell gets the same.
    std::optional<Cell> solid() const;
    /// For a pattern whose top left lies at `origin` of `grid`. Empty in a stamp's holes.
    Cell at(CellPos pos, CellPos origin, const GridShape& grid = {}) const;

private:
    struct Choice {
        Cell cell;
        double weightSoFar = 0;
    };

    QList<CellBlock> m_stamps;
    std::vector<Choice> m_pool;
    std::uint32_t m_seed = 0;
};

} // namespace tilewright
