#pragma once

#include "core/art/sheet_layout.h"
#include "core/import/detect/tile_sampler.h"

#include <vector>

namespace tilewright {

/// What one side, or one corner, of a tile shows: equal labels should look alike.
int sideLabel(Family family, autotile::Mask mask, int side);
int cornerLabel(Family family, autotile::Mask mask, int index);

/// The outcome of asking, many times over, whether what should be alike is more alike than what
/// should differ. Both run from -1 to 1, and are 0 for chance.
struct Agreement {
    double wins = 0;
    double margin = 0;
};

/// How well the pixels of a block suit a layout.
struct BlockEvidence {
    /// Permitted joins against forbidden ones.
    Agreement joins;
    /// Sides, and corners, that show the same thing against those that do not.
    Agreement sides;
    Agreement corners;
    /// Whether the texture repeats from tile to tile, from -1 to 1.
    double repetition = 0;
    /// How much rougher permitted joins are than the middle of a tile, from 0 to 1: those between
    /// tiles, and those between quarters.
    double roughness = 0;
    double quarterRoughness = 0;
    /// The share of its shapes that are transparent, and of its unused tiles that are drawn on.
    double missing = 0;
    double surplus = 0;
    /// Nothing reaches sides that must join, as when figures are cut into tiles.
    bool hasGaps = false;

    double meanWins() const { return (joins.wins + sides.wins + corners.wins) / 3; }
};

/// The comparisons that test one layout, worked out once. Any thread may use it.
class LayoutProbe {
public:
    explicit LayoutProbe(const SheetLayout& layout);

    const SheetLayout& layout() const { return m_layout; }
    int shapeTileCount() const { return static_cast<int>(m_shapes.size()); }
    /// The block must lie within the sampler's tiles.
    BlockEvidence examine(TileSampler& sampler, TilePos origin) const;
    /// Whether every shape is one and the same colour, or has none.
    bool isUniform(TileSampler& sampler, TilePos origin) const;
    /// Uniform, or mostly transparent.
    bool isBlank(TileSampler& sampler, TilePos origin) const;
    /// Whether every shape is the same picture.
    bool repeatsOneTile(TileSampler& sampler, TilePos origin) const;

    /// One patch of one of the layout's shape tiles.
    struct Spot {
        int tile = 0;
        int patch = 0;
    };
    struct Trial {
        Spot anchor;
        Spot alike;
        Spot unlike;
    };

private:
    bool hasGaps(TileSampler& sampler, TilePos origin) const;

    SheetLayout m_layout;
    QList<LayoutSlot> m_shapes;
    QList<TilePos> m_unused;
    std::vector<Trial> m_joins;
    std::vector<Trial> m_sides;
    std::vector<Trial> m_corners;
    std::vector<Trial> m_repeats;

    std::vector<Trial> m_midlines;
};

/// The probe of a built-in layout.
const LayoutProbe& probeOf(const QString& key);

} // namespace tilewright
