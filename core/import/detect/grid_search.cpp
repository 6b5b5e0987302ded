#include "core/import/detect/grid_search.h"

#include "core/base/limits.h"

#include <numeric>

namespace tilewright {
namespace {

constexpr int smallestTile = 4;
constexpr int widestGutter = 16;

/// What is known of each column, or each row, of an image.
class ImageLines {
public:
    ImageLines(const QImage& image, bool columns)
        : m_lines(columns ? image.width() : image.height()) {
        const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
        const qsizetype across = columns ? 1 : image.width();
        const qsizetype along = columns ? image.width() : 1;
        const qsizetype end = along * (columns ? image.height() : image.width());
        for (int index = 0; index < length(); ++index) {
            const QRgb* line = pixels + index * across;
            qsizetype flat = 0;
            while (flat < end && line[flat] == line[0])
                flat += along;
            qsizetype same = 0;
            while (index > 0 && same < end && line[same] == line[same - across])
                same += along;
            m_lines[index] = {line[0], flat == end, same == end};
            if (same != end)
                m_pixelSize = std::gcd(m_pixelSize, index);
        }
    }

    int length() const { return static_cast<int>(m_lines.size()); }

    /// Whether the tiles end at the image's edge, or one margin or spacing before it.
    bool fits(int tile, int margin, int spacing) const {
        const int used = length() - margin - tile;
        const int left = used % (tile + spacing);
        return used >= 0 && (left == 0 || left == margin || left == spacing);
    }

    bool hasFlatGutters(int tile, int margin, int spacing) const {
        return allGutters(tile, margin, spacing, [this](int from, int to) {
            return std::all_of(m_lines.begin() + from, m_lines.begin() + to, [&](const Line& line) {
                return line.isFlat && line.color == m_lines[from].color;
            });
        });
    }

    /// Enlarged pixel art repeats its lines too, so each copy must be a whole pixel of the art.
    bool hasExtrudedGutters(int tile, int margin, int spacing) const {
        if (margin == 0 || spacing != 2 * margin || margin % std::max(1, m_pixelSize) != 0)
            return false;
        return allGutters(tile, margin, spacing, [this](int from, int to) {
            // Between two tiles, the copies of one give way to those of the other just once.
            const bool isBetween = from > 0 && to < length();
            const auto first = m_lines.begin() + std::max(from, 1);
            const auto last = m_lines.begin() + std::min(to, length() - 1);
            return first->repeats && last->repeats &&
                   std::ranges::count(first, last + 1, false, &Line::repeats) <=
                       (isBetween ? 1 : 0);
        });
    }

    /// Art without texture repeats its lines anyway, and goes on doing so inside the tiles.
    bool repeatsPastGutters(int tile, int margin, int spacing) const {
        const int pixel = std::max(1, m_pixelSize);
        return tile > 2 * pixel &&
               hasExtrudedGutters(tile - 2 * pixel, margin + pixel, spacing + 2 * pixel);
    }

    /// Whether thin, coloured gutters make up whole tiles together with what lies between them.
    bool hasRuledTiles(int tile, int margin, int spacing) const {
        return spacing <= 2 && 16 * spacing <= tile + spacing && length() % (tile + spacing) == 0 &&
               m_lines[margin > 0 ? 0 : tile].color != 0;
    }

private:
    struct Line {
        QRgb color = 0;
        bool isFlat = false;
        /// It is the same as the line before.
        bool repeats = false;
    };

    template <typename Test>
    bool allGutters(int tile, int margin, int spacing, Test test) const {
        if (margin > 0 && !test(0, margin))
            return false;
        // Artists leave a stray pixel in one of many gutters now and then.
        int spoilt = spacing > 0 ? length() / (tile + spacing) / 12 : 0;
        for (int from = margin + tile; from < length(); from += tile + spacing) {
            const int to = from + spacing + tile <= length() ? from + spacing : length();
            if (to > from && !test(from, to) && --spoilt < 0)
                return false;
        }
        return true;
    }

    std::vector<Line> m_lines;
    int m_pixelSize = 0;
};

std::optional<Gutter> visibleGutter(const ImageLines& columns, const ImageLines& rows,
                                    const SheetGrid& grid) {
    const auto both = [&](auto test) {
        return (columns.*test)(grid.tileSize.width(), grid.margin, grid.spacing) &&
               (rows.*test)(grid.tileSize.height(), grid.margin, grid.spacing);
    };
    const bool hasUsualStep = tileSizeRarity(grid.tileSize.width() + grid.spacing) <= 1;
    if (both(&ImageLines::hasFlatGutters)) {
        if (grid.spacing == 0)
            return Gutter::Margin;
        return hasUsualStep && both(&ImageLines::hasRuledTiles) ? Gutter::Drawn : Gutter::Flat;
    }
    if (!both(&ImageLines::hasExtrudedGutters) ||
        (hasUsualStep && both(&ImageLines::repeatsPastGutters)))
        return std::nullopt;
    return Gutter::Extruded;
}

QList<int> valuesToTry(std::optional<int> given, int least, int most) {
    if (given)
        return {*given};
    QList<int> values(std::max(0, most - least + 1));
    std::iota(values.begin(), values.end(), least);
    return values;
}

/// In a nearly empty picture almost any line could be a gutter.
void keepLikeliestGutters(QList<GridGuess>& grids) {
    constexpr qsizetype mostGutteredGrids = 10;
    std::ranges::sort(grids, {}, [](const GridGuess& guess) {
        const auto& [size, margin, spacing] = guess.grid;
        return std::tuple(guess.gutter != Gutter::None, tileSizeRarity(size.width()),
                          margin + spacing, -size.width(), margin);
    });
    const qsizetype plain = std::ranges::count(grids, Gutter::None, &GridGuess::gutter);
    grids.resize(std::min(grids.size(), plain + mostGutteredGrids));
}

} // namespace

QList<GridGuess> possibleGrids(const QImage& image, const SheetHints& hints) {
    const ImageLines columns(image, true);
    const ImageLines rows(image, false);
    const int largest = std::min({image.width(), image.height(), limits::tileSide});
    const QList<int> margins = valuesToTry(hints.margin, 0, widestGutter);
    const QList<int> spacings = valuesToTry(hints.spacing, 0, widestGutter);
    const bool mayBeInexact = hints.at || hints.region;
    QList<GridGuess> grids;
    for (const int side :
         valuesToTry(hints.tileSize ? std::optional(0) : std::nullopt, smallestTile, largest)) {
        const QSize size = hints.tileSize.value_or(QSize(side, side));
        for (const int margin : margins) {
            for (const int spacing : spacings) {
                const SheetGrid grid{size, margin, spacing};
                const bool isExact = columns.fits(size.width(), margin, spacing) &&
                                     rows.fits(size.height(), margin, spacing);
                if (margin == margins[0] && spacing == spacings[0]) {
                    if (isExact || (mayBeInexact && (hints.tileSize || tileSizeRarity(side) <= 1)))
                        grids.append({grid, Gutter::None, isExact});
                } else if (isExact && 2 * std::max(margin, spacing) <= size.width()) {
                    if (const auto gutter = visibleGutter(columns, rows, grid))
                        grids.append({grid, *gutter, true});
                }
            }
        }
    }
    keepLikeliestGutters(grids);
    return grids;
}

int tileSizeRarity(int side) {
    if (side == 16 || side == 32 || side == 48)
        return 0;
    if (side == 8 || side == 24 || side == 64 || side == 96 || side == 128)
        return 1;
    return side > 8 && (side % 4 == 0 || side % 10 == 0) ? 2 : 3;
}

} // namespace tilewright
