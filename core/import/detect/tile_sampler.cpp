#include "core/import/detect/tile_sampler.h"

#include "core/base/limits.h"

#include <cstring>

namespace tilewright {
namespace {

/// Places in a tile are counted in 48ths of its side.
constexpr int tileUnits = 48;
constexpr int halfUnits = tileUnits / 2;
constexpr int coloursInPatch = 8;

/// A tile's pixels, mirrored and turned so that the part of interest is at the top left.
struct TileView {
    const uchar* corner;
    qsizetype across;
    qsizetype down;
    int width;
    int height;

    TileView mirrored(bool sideways, bool upsideDown) const {
        return {corner + (sideways ? across * (width - 1) : 0) +
                    (upsideDown ? down * (height - 1) : 0),
                sideways ? -across : across, upsideDown ? -down : down, width, height};
    }
    TileView transposed() const { return {corner, down, across, height, width}; }

    /// The first half of a column of pixels.
    Patch column(int x) const {
        Patch patch{};
        for (qsizetype index = 0; index < coloursInPatch; ++index) {
            const qsizetype y = (2 * index + 1) * height / (qsizetype{4} * coloursInPatch);
            std::memcpy(patch.data() + 4 * index, corner + x * across + y * down, 4);
        }
        return patch;
    }

    /// The mean colours of the first eight boxes between these lines, from four pixels each.
    Patch zone(std::initializer_list<int> xs, std::initializer_list<int> ys) const {
        Patch patch{};
        std::uint8_t* out = patch.data();
        const std::uint8_t* end = out + patch.size();
        for (const int* y = ys.begin(); y + 1 != ys.end(); ++y) {
            for (const int* x = xs.begin(); x + 1 != xs.end() && out != end; ++x) {
                const qsizetype left = across * ((3 * x[0] + x[1]) * width / (4 * tileUnits));
                const qsizetype right = across * ((x[0] + 3 * x[1]) * width / (4 * tileUnits));
                const uchar* top = corner + down * ((3 * y[0] + y[1]) * height / (4 * tileUnits));
                const uchar* low = corner + down * ((y[0] + 3 * y[1]) * height / (4 * tileUnits));
                for (int channel = 0; channel < 4; ++channel, ++top, ++low)
                    *out++ = (top[left] + top[right] + low[left] + low[right]) / 4;
            }
        }
        return patch;
    }
};

TileSample sampleTile(const TileView& tile) {
    TileSample sample;
    const auto put = [&](PatchKind kind, int place, const Patch& patch) {
        sample.patches[patchIndex(kind, place)] = patch;
    };
    for (int quarter = 0; quarter < 4; ++quarter) {
        const TileView view = tile.mirrored(quarter % 2 == 1, quarter >= 2);
        const TileView turned = view.transposed();
        put(PatchKind::RimColumn, quarter, view.column(0));
        put(PatchKind::RimRow, quarter, turned.column(0));
        put(PatchKind::MiddleColumn, quarter, view.column((view.width - 1) / 2));
        put(PatchKind::MiddleRow, quarter, turned.column((turned.width - 1) / 2));
        put(PatchKind::CornerZone, quarter,
            view.zone({0, 4, 12, halfUnits}, {0, 4, 12, halfUnits}));
    }
    const std::array<TileView, 4> sides{tile, tile.mirrored(true, false).transposed(),
                                        tile.mirrored(false, true), tile.transposed()};
    for (int side = 0; side < 4; ++side)
        put(PatchKind::SideZone, side,
            sides[side].zone({16, halfUnits, 32}, {0, 3, 7, 13, halfUnits}));

    const Patch& first = sample.patches[0];
    sample.isFlat = std::memcmp(first.data(), first.data() + 4, first.size() - 4) == 0 &&
                    std::ranges::count(sample.patches, first) == std::ssize(sample.patches);
    sample.isTransparent = sample.isFlat && first == Patch{};
    return sample;
}

} // namespace

float patchDistance(const Patch& a, const Patch& b) {
    const std::uint8_t* first = a.data();
    const std::uint8_t* second = b.data();
    int sum = 0;
    for (std::size_t index = 0; index < sizeof(Patch); ++index)
        sum += std::abs(first[index] - second[index]);
    return static_cast<float>(sum) / sizeof(Patch);
}

const TileSample& TileSampler::at(TilePos pos) {
    const auto [entry, isNew] = m_samples.try_emplace(pos.row * limits::imageSide + pos.column);
    if (isNew) {
        const QRect tile = m_grid.tileRect(pos);
        entry->second =
            sampleTile({m_image.constScanLine(tile.y()) + sizeof(QRgb) * tile.x(), sizeof(QRgb),
                        m_image.bytesPerLine(), tile.width(), tile.height()});
    }
    return entry->second;
}

} // namespace tilewright
