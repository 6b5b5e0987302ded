#include "core/import/grids/shaped_grid.h"

#include <numeric>
#include <string_view>

namespace tilewright {
namespace {

constexpr int leastShapedSide = 10;

constexpr QRgb leastDrawnPixel = qRgba(0, 0, 0, 128);

const QRgb* rowOf(const QImage& sheet, int y) {
    return reinterpret_cast<const QRgb*>(sheet.constScanLine(y));
}

/// The distances at which the amount drawn along one axis repeats, and its whole length.
std::vector<int> likelyPitches(std::vector<double> profile) {
    constexpr std::size_t most = 3;
    const auto length = static_cast<int>(profile.size());
    const double mean = std::accumulate(profile.begin(), profile.end(), 0.0) / length;
    for (double& amount : profile)
        amount -= mean;
    std::vector<double> likeness(std::min(length / 2 + 6, std::min(length, limits::tileSide + 2)));
    for (int pitch = 0; pitch < std::ssize(likeness); ++pitch)
        likeness[pitch] =
            std::inner_product(profile.begin() + pitch, profile.end(), profile.begin(), 0.0);
    std::vector<int> pitches;
    for (int pitch = leastShapedSide; pitch + 1 < std::ssize(likeness); ++pitch) {
        if (likeness[pitch] > std::max(likeness[pitch - 1], 0.05 * likeness[0]) &&
            likeness[pitch] >= likeness[pitch + 1])
            pitches.push_back(pitch);
    }
    std::ranges::sort(pitches, {}, [&](int pitch) { return std::pair(-likeness[pitch], pitch); });
    pitches.resize(std::min(pitches.size(), most));
    // Few repeats put a peak a little too early.
    for (const int pitch : std::vector(pitches)) {
        const int even = length / std::max(1, qRound(1.0 * length / pitch));
        if (even != pitch && std::abs(even - pitch) <= 1 + pitch / 16)
            pitches.push_back(even);
    }
    if (length <= limits::tileSide)
        pitches.push_back(length);
    return pitches;
}

/// What most tiles of one grid have drawn.
struct CommonShape {
    std::vector<QPoint> tiles;
    QSize size;
    std::vector<char> pixels;
    QRect box;
    /// The share of the tiles that have about this outline.
    double agreement = 0;

    bool has(int x, int y) const { return pixels[y * size.width() + x] != 0; }
};

/// Of tiles from all over the sheet, or only of its `first` few, which is where ground tends to be.
CommonShape commonShapeOf(const QImage& sheet, QSize pitch, int margin, bool first) {
    constexpr int mostSlack = 8;
    CommonShape found{.tiles = {}, .size = pitch, .pixels = {}, .box = {}};
    const int width = pitch.width();
    const int area = width * pitch.height();
    const int columns = (sheet.width() - margin + mostSlack) / width;
    const int count = columns * ((sheet.height() - margin + mostSlack) / pitch.height());
    const int looked = std::min(count, first ? 6 : std::clamp(80'000 / area, 7, 32));
    if (first && count < 4 * looked)
        return found;
    const auto forEachDrawn = [&](QPoint corner, auto visit) {
        const QSize part = QRect(corner, pitch).intersected(sheet.rect()).size();
        for (int y = 0; y < part.height(); ++y) {
            const QRgb* row = rowOf(sheet, corner.y() + y) + corner.x();
            for (int x = 0, end = part.width(); x < end; ++x) {
                if (row[x] >= leastDrawnPixel)
                    visit(y * width + x);
            }
        }
    };
    std::vector<int> votes(area);
    for (int sample = 0; sample < looked; ++sample) {
        const int index = first ? sample : sample * count / looked;
        const QPoint corner(margin + index % columns * width,
                            margin + index / columns * pitch.height());
        int drawn = 0;
        forEachDrawn(corner, [&](int at) {
            ++votes[at];
            ++drawn;
        });
        if (drawn > 0)
            found.tiles.push_back(corner);
    }
    const auto half = static_cast<int>(found.tiles.size() / 2);
    found.pixels.resize(area);
    std::ranges::transform(votes, found.pixels.begin(), [half](int vote) { return vote > half; });
    const auto common = std::ranges::count(found.pixels, 1);
    for (int y = 0; y < pitch.height(); ++y) {
        const std::string_view row(&found.pixels[std::size_t{1} * y * width], width);
        if (const std::size_t left = row.find('\1'); left != std::string_view::npos)
            found.box |= QRect(QPoint(static_cast<int>(left), y),
                               QPoint(static_cast<int>(row.rfind('\1')), y));
    }
    // Gems and coins lie well within their tiles; ground reaches across them.
    if (found.box.width() < std::max<double>(leastShapedSide, 0.75 * width) ||
        found.box.height() < leastShapedSide / 2)
        return found;
    for (const QPoint corner : found.tiles) {
        int inside = 0;
        int outside = 0;
        forEachDrawn(corner, [&](int at) { ++(found.pixels[at] != 0 ? inside : outside); });
        if (inside > 0.8 * static_cast<double>(common + outside))
            found.agreement += 1.0 / static_cast<double>(found.tiles.size());
    }
    return found;
}

/// A box with a triangle of this size cut from each corner.
struct CutBox {
    QSizeF cut;
    /// The share of its pixels that the silhouette has otherwise.
    double error = 1;
};

/// Unset unless that describes the silhouette well, and better than an ellipse does.
std::optional<CutBox> cutBoxOf(const CommonShape& silhouette) {
    const QRect box = silhouette.box;
    const double half = box.width() / 2.0;
    std::vector<std::pair<int, int>> drawn(box.height());
    for (int y = 0; y < box.height(); ++y) {
        for (int x = 0; x < box.width(); ++x) {
            if (silhouette.has(box.x() + x, box.y() + y))
                ++(2 * x < box.width() ? drawn[y].first : drawn[y].second);
        }
    }
    const auto errorOf = [&](auto reachAt) {
        double wrong = 0;
        double all = 0;
        for (int y = 0; y < box.height(); ++y) {
            const double reach = reachAt(std::min(y, box.height() - 1 - y) + 0.5);
            // Half a pixel is the stair of a straight edge.
            for (const int side : {drawn[y].first, drawn[y].second})
                wrong += std::max(0.0, std::abs(side - reach) - 0.5);
            all += 2 * reach;
        }
        return wrong / all;
    };
    CutBox best;
    const auto attempt = [&](double across, double down) {
        const double error =
            errorOf([&](double depth) { return half - across * std::max(0.0, 1 - depth / down); });
        if (error < best.error)
            best = {{across, down}, error};
    };
    for (int down = std::max(2, box.height() / 7); 2 * down <= box.height() + 1; ++down)
        attempt(half, down);
    for (int across = std::max(2, box.width() / 7); across < 0.4 * box.width(); ++across) {
        for (const double share : {0.5, 0.46, 0.42, 0.38})
            attempt(across, share * box.height());
    }
    const double round = errorOf([&](double depth) {
        return half * std::sqrt(1 - std::pow(1 - 2 * depth / box.height(), 2));
    });
    return best.error < std::min(0.06, 0.5 * round) ? std::optional(best) : std::nullopt;
}

/// Whether most tiles have a left and a right face in different light, or a line between them.
bool isShadedAsBlocks(const QImage& sheet, const CommonShape& silhouette, double tip) {
    const QRect box = silhouette.box;
    const auto isShaded = [&](QPoint corner) {
        std::array<double, 2> light{};
        const int y = corner.y() + (box.top() + box.bottom()) / 2 + qRound(0.75 * tip);
        for (int x = box.width() / 6; x < box.width() * 5 / 12; ++x) {
            for (const int side : {0, 1}) {
                const QPoint at(corner.x() + (side == 0 ? box.left() + x : box.right() - x), y);
                light[side] += sheet.valid(at) ? qGray(sheet.pixel(at)) : 0;
            }
        }
        return (light[0] - light[1]) / (light[0] + light[1] + 1);
    };
    const auto hasLine = [&](QPoint corner) {
        const QPoint at = corner + box.center() + QPoint(0, qRound(tip));
        const auto lightAt = [&](int right) {
            return sheet.valid(at + QPoint(right, 0)) ? qGray(sheet.pixel(at + QPoint(right, 0)))
                                                      : 0;
        };
        return std::min(lightAt(0), lightAt(1)) < 0.9 * std::min(lightAt(-3), lightAt(4));
    };
    double sum = 0;
    for (const QPoint corner : silhouette.tiles)
        sum += isShaded(corner);
    const auto count = static_cast<double>(silhouette.tiles.size());
    return std::abs(sum) > 0.05 * count ||
           static_cast<double>(std::ranges::count_if(silhouette.tiles, hasLine)) > 0.7 * count;
}

ShapedGrid gridOf(const QImage& sheet, const CommonShape& silhouette, QSizeF cut, int margin,
                  const GridShape& expected) {
    const QRect box = silhouette.box;
    const int width = box.width();
    const int tip = qRound(cut.height());
    ShapedGrid grid{{silhouette.size, margin, 0}, {GridKind::Hexagonal}, box};
    const bool isTwoToOne = std::abs(4 * cut.height() - width) <= 0.14 * width;
    if (2 * cut.width() < width) {
        grid.shape.axis = StaggerAxis::X;
        grid.shape.sideLength = width - 2 * qRound(cut.width());
        if (box.height() - 2 * cut.height() > 2)
            grid.cell.setHeight(qRound(2 * cut.height()));
    } else if (box.height() - 2 * tip < 0.22 * box.height() ||
               (isTwoToOne && !expected.isHexagonal() &&
                (!expected.isSquare() || box.height() < 0.8 * width ||
                 isShadedAsBlocks(sheet, silhouette, tip)))) {
        grid.shape.kind = GridKind::Isometric;
        // A diamond's points are often a pixel short of its tile.
        if (silhouette.size.width() - width <= 2 && silhouette.size.width() % 8 == 0)
            grid.cell = {0, box.y(), silhouette.size.width(), 0};
        grid.cell.setHeight(isTwoToOne ? grid.cell.width() / 2 : 2 * tip);
        // Grass that sticks out all round is no side of a block.
        const int middle = (silhouette.size.height() - grid.cell.height()) / 2;
        if (std::abs(middle - box.y()) <= 1 + width / 10 && box.height() < 0.8 * width &&
            box.y() > 1)
            grid.cell.moveTop(std::max(0, middle));
        else if (box.y() == 1 || grid.cell.bottom() == silhouette.size.height())
            grid.cell.translate(0, -1);
    } else {
        if (box.height() > 1.3 * width && box.height() > 4.4 * tip)
            grid.cell.setHeight(4 * tip);
        grid.shape.sideLength = grid.cell.height() - 2 * tip;
    }
    // The last column and row have no gap after them.
    const QSize pitch = silhouette.size;
    const int room = std::min(pitch.width() - 1 - box.united(grid.cell).right(),
                              pitch.height() - 1 - box.united(grid.cell).bottom());
    for (const int lacking : {floorMod(margin - sheet.width(), pitch.width()),
                              floorMod(margin - sheet.height(), pitch.height())})
        grid.tiles.spacing = std::max(grid.tiles.spacing, lacking <= room ? lacking : 0);
    grid.tiles.tileSize -= QSize(grid.tiles.spacing, grid.tiles.spacing);
    return grid;
}

} // namespace

bool ShapedGrid::suits(const GridShape& grid) const {
    return shape.isHexagonal()
               ? grid.isHexagonal() && grid.axis == shape.axis
               : grid.kind == GridKind::Isometric || grid.kind == GridKind::Staggered;
}

std::optional<ShapedGrid> findShapedGrid(const QImage& sheet, const GridShape& expected) {
    if (std::min(sheet.width(), sheet.height()) < leastShapedSide)
        return std::nullopt;
    std::vector<double> columns(sheet.width());
    std::vector<double> rows(sheet.height());
    int firstDrawn = std::numeric_limits<int>::max();
    for (int y = 0; y < sheet.height(); ++y) {
        const QRgb* row = rowOf(sheet, y);
        for (int x = 0, end = sheet.width(); x < end; ++x) {
            if (row[x] >= leastDrawnPixel) {
                ++columns[x];
                ++rows[y];
                firstDrawn = std::min(firstDrawn, std::min(x, y));
            }
        }
    }
    if (std::accumulate(rows.begin(), rows.end(), 0.0) > 0.86 * sheet.width() * sheet.height())
        return std::nullopt;
    std::vector<int> margins{0};
    if (firstDrawn > 0 && firstDrawn <= 8)
        margins.push_back(firstDrawn);

    std::optional<ShapedGrid> best;
    double bestScore = 0;
    const auto attempt = [&](QSize pitch, int margin, bool first) {
        const CommonShape common = commonShapeOf(sheet, pitch, margin, first);
        const double alike = common.agreement * static_cast<double>(common.tiles.size());
        if (common.agreement < 0.3 || alike < (expected.isSquare() ? 2.5 : 0.5))
            return;
        const std::optional<CutBox> outline = cutBoxOf(common);
        const bool isEven = margin == 0 && sheet.width() % pitch.width() == 0 &&
                            sheet.height() % pitch.height() == 0;
        const double score = outline ? (isEven ? 1.5 : 1) * (1 + alike / 100) * common.agreement *
                                           (1 - 8 * outline->error)
                                     : 0;
        if (outline && score > bestScore * 1.001) {
            bestScore = score;
            best = gridOf(sheet, common, outline->cut, margin, expected);
        }
    };
    const std::vector<int> heights = likelyPitches(rows);
    for (const int width : likelyPitches(columns)) {
        for (const int height : heights) {
            if (width > 3 * height || height > 3 * width)
                continue;
            for (const int margin : margins) {
                attempt({width, height}, margin, false);
                attempt({width, height}, margin, true);
            }
        }
    }
    return best;
}

} // namespace tilewright
