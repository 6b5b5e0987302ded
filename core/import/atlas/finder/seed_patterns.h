#pragma once

#include "core/import/atlas/finder/pieces.h"
#include "core/import/atlas/finder/tile_looks.h"

namespace tilewright {

/// A way in which artists often lay some of a terrain's tiles side by side.
class SeedPattern {
public:
    explicit SeedPattern(Pieces pieces);

    QSize size() const { return m_size; }
    int shapeCount() const { return static_cast<int>(withoutVariants(m_pieces).size()); }
    int pieceCount() const { return static_cast<int>(m_pieces.size()); }
    Pieces placedAt(TilePos origin) const;
    /// A first impression, from -1 to 1, that is cheap enough to take at every tile.
    float likenessAt(const TileLooks& looks, TilePos origin) const;

private:
    /// The side of `anchor` should continue into `alike` rather than into `unlike`.
    struct Trial {
        int side = 0;
        TilePos anchor;
        TilePos alike;
        TilePos unlike;
    };

    Pieces m_pieces;
    QSize m_size{0, 0};
    std::vector<Trial> m_trials;
};

/// Patches, holes and fences of the usual sizes, and the built-in layouts of whole tiles.
const std::vector<SeedPattern>& seedPatterns();

} // namespace tilewright
