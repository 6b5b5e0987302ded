#pragma once

#include "core/autotile/family.h"
#include "core/model/image_source.h"

#include <QImage>

#include <bit>

namespace tilewright {

template <std::size_t count>
using Samples = std::array<std::uint8_t, count>;

/// The mean difference of two samples, from 0 to 255.
template <std::size_t count>
float sampleDistance(const Samples<count>& a, const Samples<count>& b) {
    const std::uint8_t* first = a.data();
    const std::uint8_t* second = b.data();
    int sum = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const int step = first[index] - second[index];
        sum += step < 0 ? -step : step;
    }
    return static_cast<float>(sum) / count;
}

/// A bit for each hashed colour that occurs.
struct ColorSet {
    std::array<std::uint64_t, 16> words{};

    void add(std::uint32_t hash) { words[hash / 64] |= std::uint64_t{1} << hash % 64; }
    void add(const ColorSet& other) {
        for (std::size_t index = 0; index < words.size(); ++index)
            words[index] |= other.words[index];
    }
    /// How many of its colours the other has too. Most art has few, so most words are empty.
    float countIn(const ColorSet& other) const {
        int count = 0;
        for (std::size_t index = 0; index < words.size(); ++index) {
            if (const std::uint64_t both = words[index] & other.words[index])
                count += std::popcount(both);
        }
        return static_cast<float>(count);
    }
    float count() const { return countIn(*this); }
};

/// For each blob shape, the logarithm of the chance that a tile shows it. The last is for a tile
/// of no terrain.
using ShapeGuess = std::array<float, autotile::maxShapeCount>;
inline constexpr float leastShapeChance = -14;

/// What the atlas finder looks at in a tile, whatever its size. Colours are premultiplied.
struct TileLook {
    /// Read from left to right, or downwards.
    struct Side {
        /// The outermost line of pixels.
        Samples<64> rim{};
        /// Four means from just inside it, in which texture is evened out.
        Samples<16> band{};
        /// The step from the rim to the next line.
        float grain = 0;
        float opacity = 0;
    };
    /// Mirrored so that the tile's corner comes first.
    struct Quarter {
        Samples<64> picture{};
        /// The same, with rows for columns.
        Samples<64> transposed{};
        /// The few pixels in the very corner.
        Samples<16> tip{};
        /// A histogram of hashed colours.
        Samples<64> colors{};
        float opacity = 0;
    };

    /// North, east, south, west.
    std::array<Side, 4> sides;
    /// In the order of `autotile::quarters`.
    std::array<Quarter, 4> quarters;
    /// The whole tile in 8x8 cells, which are narrower towards its sides.
    Samples<256> plan{};
    ShapeGuess guess{};
    /// Of the likeliest shape.
    float bestChance = 0;
    ColorSet colors;
    /// Equal for tiles with the same pixels.
    std::size_t hash = 0;
    bool isBlank = true;

    float chanceOf(autotile::Mask mask) const {
        return guess[autotile::shapeOf(autotile::Family::Blob, mask)];
    }
};

/// The mean difference of two whole tiles. Bit 0 of `flips` mirrors `b` sideways, bit 1 upside
/// down.
float pictureDistance(const TileLook& a, const TileLook& b, int flips = 0);

/// The looks of a rectangle of an image's tiles.
class TileLooks {
public:
    /// The image is `Format_ARGB32_Premultiplied`. What lies outside it is left out of `area`.
    TileLooks(const QImage& image, const SheetGrid& grid, QRect area);

    QRect area() const { return m_area; }
    /// A tile outside the area is blank.
    const TileLook& at(TilePos pos) const {
        const auto column = static_cast<unsigned>(pos.column - m_area.x());
        const auto row = static_cast<unsigned>(pos.row - m_area.y());
        const auto width = static_cast<unsigned>(m_area.width());
        return column < width && row < static_cast<unsigned>(m_area.height())
                   ? m_looks[row * width + column]
                   : m_looks.back();
    }

private:
    QRect m_area;
    std::vector<TileLook> m_looks;
};

} // namespace tilewright
