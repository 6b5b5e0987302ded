#pragma once

#include "core/model/image_source.h"

#include <QImage>

#include <unordered_map>

namespace tilewright {

/// Eight premultiplied colours taken from one part of a tile.
using Patch = std::array<std::uint8_t, 32>;

/// The mean difference of a channel, from 0 to 255.
float patchDistance(const Patch& a, const Patch& b);

/// Each kind is taken four times: from every quarter, or for `SideZone` from every side.
enum class PatchKind {
    RimColumn,    ///< The quarter's pixels on the tile's left or right edge.
    RimRow,       ///< Those on its top or bottom edge.
    MiddleColumn, ///< Those beside the tile's vertical midline.
    MiddleRow,
    CornerZone, ///< Mean colours, finest near the corner.
    SideZone,   ///< Mean colours from the middle of a side inwards: north, east, south, west.
};

constexpr int patchIndex(PatchKind kind, int place) {
    return static_cast<int>(kind) * 4 + place;
}

/// What the detector looks at in a tile, whatever its size.
struct TileSample {
    std::array<Patch, 24> patches{};
    bool isTransparent = true;
    bool isFlat = true;
};

/// Samples the tiles of one grid as they are asked for.
class TileSampler {
public:
    /// The image is `Format_ARGB32_Premultiplied`.
    TileSampler(QImage image, const SheetGrid& grid) : m_image(std::move(image)), m_grid(grid) {}

    const SheetGrid& grid() const { return m_grid; }
    QSize tileCount() const { return m_grid.tilesIn(m_image.size()); }
    /// The tile must lie within `tileCount`. The reference lasts as long as the sampler.
    const TileSample& at(TilePos pos);

private:
    QImage m_image;
    SheetGrid m_grid;
    std::unordered_map<int, TileSample> m_samples;
};

} // namespace tilewright
