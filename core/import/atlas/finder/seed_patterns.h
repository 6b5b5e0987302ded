#pragma once

#include "core/import/atlas/finder/pieces.h"
#include "core/import/atlas/finder/tile_looks.h"

#include <span>

namespace tilewright {

/// A way in which artists often lay some of a terrain's tiles side by side.
class SeedPattern {
public:
    explicit SeedPattern(Pieces pieces);

    QSize size() const { return m_size; }
    int pieceCount() const { return static_cast<int>(m_pieces.size()); }
    Pieces placedAt(TilePos origin) const;
    /// A first impression, from about -1 to 1, that is cheap enough to take at every tile.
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

/// The places where each pattern is at first sight likeliest to lie. Their bounds touch `within`.
std::vector<Pieces> seedsIn(const TileLooks& looks, QRect within,
                            std::span<const SeedPattern> patterns = seedPatterns());
/// Single tiles whose shape is plain to see, for sets that lie in no order at all.
std::vector<Pieces> loneSeedsIn(const TileLooks& looks, QRect within);

} // namespace tilewright
