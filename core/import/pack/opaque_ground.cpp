#include "core/import/pack/opaque_ground.h"

#include "core/art/sheet_image.h"

#include <QHash>
#include <QSet>

#include <cmath>
#include <map>
#include <span>

namespace tilewright {
namespace {

std::span<const QRgb> tileLine(const QImage& sheet, QRect tile, int y) {
    return {reinterpret_cast<const QRgb*>(sheet.constScanLine(tile.y() + y)) + tile.x(),
            static_cast<std::size_t>(tile.width())};
}

std::size_t pixelHash(const QImage& sheet, QRect box, std::size_t hash) {
    for (int y = 0; y < box.height(); ++y)
        hash = qHashBits(tileLine(sheet, box, y).data(), sizeof(QRgb) * box.width(), hash);
    return hash;
}

QList<QRect> opaqueTilesOf(const QImage& sheet, const SheetGrid& grid) {
    const QSize count = grid.tilesIn(sheet.size());
    QList<QRect> tiles;
    for (int index = 0; index < count.width() * count.height(); ++index) {
        const QRect tile = grid.tileRect({index % count.width(), index / count.width()});
        bool isOpaque = true;
        for (int y = 0; y < tile.height() && isOpaque; ++y)
            isOpaque = std::ranges::all_of(tileLine(sheet, tile, y),
                                           [](QRgb pixel) { return qAlpha(pixel) == 255; });
        if (isOpaque)
            tiles.append(tile);
    }
    return tiles;
}

/// Hashes of a few pixels in each corner, in the middle of each side and in the centre, row by row.
using TileSpots = std::array<std::size_t, 9>;

TileSpots spotsOf(const QImage& sheet, QRect tile) {
    constexpr int side = 2;
    TileSpots spots{};
    for (int index = 0; index < 9; ++index) {
        const QPoint corner(index % 3 * (tile.width() - side) / 2,
                            index / 3 * (tile.height() - side) / 2);
        spots[index] = pixelHash(sheet, {tile.topLeft() + corner, QSize(side, side)}, index);
    }
    return spots;
}

QList<QRect> groundsAmong(const QImage& sheet, const QList<QRect>& tiles) {
    constexpr qsizetype mostGrounds = 6;
    std::map<TileSpots, QRect> distinct;
    for (const QRect tile : tiles)
        distinct.emplace(spotsOf(sheet, tile), tile);
    QHash<std::size_t, int> counts;
    for (const auto& [spots, tile] : distinct) {
        for (const std::size_t spot : spots)
            ++counts[spot];
    }
    std::multimap<double, const TileSpots*, std::greater<>> ranked;
    for (const auto& [spots, tile] : distinct) {
        double likeness = 0;
        for (const std::size_t spot : spots)
            likeness += std::log(counts[spot]);
        if (std::min({counts[spots[0]], counts[spots[2]], counts[spots[6]], counts[spots[8]]}) > 1)
            ranked.emplace(likeness, &spots);
    }
    // A tile with the corners of a likelier ground is that ground with something on it.
    QSet<std::size_t> corners;
    QList<QRect> grounds;
    for (const auto& [likeness, spots] : ranked) {
        const std::array own{(*spots)[0], (*spots)[2], (*spots)[6], (*spots)[8]};
        if (grounds.size() == mostGrounds ||
            std::ranges::any_of(own, [&](std::size_t spot) { return corners.contains(spot); }))
            continue;
        corners.unite({own.begin(), own.end()});
        grounds.append(distinct[*spots]);
    }
    return grounds;
}

int samePixels(const QImage& sheet, QRect a, QRect b) {
    int same = 0;
    for (int y = 0; y < a.height(); ++y) {
        const QRgb* first = tileLine(sheet, a, y).data();
        const QRgb* second = tileLine(sheet, b, y).data();
        for (int x = 0; x < a.width(); ++x)
            same += first[x] == second[x] ? 1 : 0;
    }
    return same;
}

} // namespace

QImage thingsOnGround(const QImage& sheet, const SheetGrid& grid) {
    const QList<QRect> tiles = opaqueTilesOf(sheet, grid);
    const QList<QRect> grounds = groundsAmong(sheet, tiles);
    if (grounds.isEmpty())
        return {};
    QImage things = blankImage(sheet.size());
    for (const QRect tile : tiles) {
        std::pair<int, qsizetype> best;
        for (qsizetype index = 0; index < grounds.size(); ++index)
            best = std::max(best, {samePixels(sheet, tile, grounds[index]), index});
        for (int y = 0; y < tile.height(); ++y) {
            std::ranges::transform(
                tileLine(sheet, tile, y), tileLine(sheet, grounds[best.second], y),
                reinterpret_cast<QRgb*>(things.scanLine(tile.y() + y)) + tile.x(),
                [](QRgb pixel, QRgb ground) { return pixel == ground ? 0 : pixel; });
        }
    }
    return things;
}

} // namespace tilewright
