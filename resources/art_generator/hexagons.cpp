#include "other_grids.h"
#include "props.h"
#include "terrains.h"

#include <cmath>
#include <optional>

namespace art {
namespace {

double distanceToSegment(QPointF point, QPointF from, QPointF to) {
    const QPointF way = to - from;
    const double along = std::clamp(
        QPointF::dotProduct(point - from, way) / QPointF::dotProduct(way, way), 0.0, 1.0);
    const QPointF away = point - from - along * way;
    return length(away.x(), away.y());
}

/// The lesser of the two, which rounds the corner where they are within `reach` of each other.
double softMin(double a, double b, double reach) {
    const double overlap = std::max(reach - std::abs(a - b), 0.0) / reach;
    return std::min(a, b) - overlap * overlap * reach / 4;
}

class Hexagon {
public:
    explicit Hexagon(bool flatTop) : m_flatTop(flatTop) {}

    int width() const { return m_flatTop ? 64 : 56; }
    int height() const { return m_flatTop ? 56 : 64; }

    /// A terrain that covers the cell, but for a border along the edges that are not `joined`.
    Canvas area(const TerrainArt& below, const TerrainArt& terrain, int joined) const {
        return layered(below, terrain, [=, this](int x, int y) {
            double depth = 64;
            for (int edge = 0; edge < 6; ++edge) {
                if ((joined >> edge & 1) == 0)
                    depth = softMin(
                        depth, distanceToSegment(pointAt(x, y), corner(edge), corner(edge + 1)),
                        11);
            }
            return depth + 2.2 * noise(x, y);
        });
    }

    /// A band over grass, which curves from each `joined` edge to the next.
    Canvas path(const TerrainArt& terrain, int joined, double halfWidth) const {
        std::vector<QPointF> exits;
        for (int edge = 0; edge < 6; ++edge) {
            if ((joined >> edge & 1) != 0)
                exits.push_back((corner(edge) + corner(edge + 1)) / 2);
        }
        return layered(grassTerrain(), terrain, [=, this](int x, int y) {
            const QPointF point = pointAt(x, y);
            double distance = exits.size() < 2 ? length(point.x(), point.y()) - 5 : 64;
            for (std::size_t index = 0; index < exits.size(); ++index) {
                const QPointF from = exits[index];
                const QPointF to = exits.size() < 2 ? QPointF() : exits[(index + 1) % exits.size()];
                const auto at = [&](double t) { return (1 - t) * (1 - t) * from + t * t * to; };
                for (int step = 0; step < 8; ++step)
                    distance = std::min(
                        distance, distanceToSegment(point, at(step / 8.0), at((step + 1) / 8.0)));
            }
            return halfWidth - distance + 1.2 * noise(x, y);
        });
    }

    Canvas whole(const TerrainArt& terrain, int variant = -1) const {
        Canvas tile = area(terrain, terrain, 63);
        if (variant >= 0) {
            Canvas details(1, 1);
            terrain.decorate(details, variant, 0);
            tile.paste(width() / 2 - 16, height() / 2 - 16, details);
        }
        return tile;
    }

    /// Cut to the hexagon, with a faint rim by which cells can be counted.
    Canvas finished(const Canvas& tile) const {
        Canvas cut(2, 2);
        cut.fill(0, 0, width(), height(),
                 [&](int x, int y) { return contains(x, y) ? tile.at(x, y) : clear; });
        cut.fill(0, 0, width(), height(), [&](int x, int y) {
            const bool isRim = !contains(x, y + 1) || !contains(x + 1, y);
            return contains(x, y) && isRim ? shadow(26) : clear;
        });
        return cut;
    }

private:
    QPointF pointAt(int x, int y) const {
        return {x + 0.5 - width() / 2.0, y + 0.5 - height() / 2.0};
    }

    QPointF corner(int index) const {
        constexpr std::array<QPointF, 6> pointy{
            {{0, -32}, {28, -16}, {28, 16}, {0, 32}, {-28, 16}, {-28, -16}}};
        constexpr std::array<QPointF, 6> flat{
            {{16, -28}, {32, 0}, {16, 28}, {-16, 28}, {-32, 0}, {-16, -28}}};
        return (m_flatTop ? flat : pointy)[index % 6];
    }

    /// Along the rows of the lattice, and across them.
    QPointF alongRows(int x, int y) const {
        return m_flatTop ? pointAt(x, y).transposed() : pointAt(x, y);
    }

    bool contains(int x, int y) const {
        const QPointF point = alongRows(x, y);
        return std::abs(point.x()) < 28 &&
               std::abs(point.y()) + std::abs(point.x()) * 16 / 28 <= 32;
    }

    /// Repeats from cell to cell, so that borders run on.
    double noise(int x, int y) const {
        const QPointF point = alongRows(x, y);
        const double row = point.y() / 48;
        return smoothNoise(int(std::floor((point.x() / 56 - row / 2) * tileSize)),
                           int(std::floor(row * tileSize)), 8, 5);
    }

    Canvas layered(const TerrainArt& below, const TerrainArt& terrain,
                   const std::function<double(int, int)>& depthAt) const {
        // Terrains ask about each pixel many times, and a little beyond the tile.
        constexpr std::size_t side = 80;
        std::vector<std::optional<double>> known(side * side);
        const std::function<double(int, int)> remembered = [&](int x, int y) {
            std::optional<double>& depth = known.at((y + 8) * side + x + 8);
            if (!depth)
                depth = depthAt(x, y);
            return *depth;
        };
        Spot inner;
        inner.depthAt = &remembered;
        Canvas ground(1, 1);
        ground.fill(0, 0, tileSize, tileSize,
                    [&](int x, int y) { return below.colourAt(Spot().moved(x, y)); });
        Canvas tile(2, 2);
        tile.fill(0, 0, width(), height(),
                  [&](int x, int y) { return ground.at(wrap(x), wrap(y)); });
        tile.fill(0, 0, width(), height(),
                  [&](int x, int y) { return terrain.colourAt(inner.moved(x, y)); });
        return tile;
    }

    bool m_flatTop;
};

Canvas smallPine() {
    Canvas tree(1, 1);
    tree.box(8, 18, 2, 3, wood[2]);
    for (int tier = 2; tier >= 0; --tier) {
        tree.fill(0, 1 + 4 * tier, 18, 9, [&](int x, int y) {
            const double across = (x - 8.5) / (1 + y * (0.45 + 0.13 * tier));
            if (std::abs(across) > 1 || (y == 8 && x % 3 == 0))
                return clear;
            return needle[(across < -0.2 ? 4 : across < 0.45 ? 3 : 2) + (y > 6 ? 1 : 0)];
        });
    }
    tree.outline(needle[0]);
    tree.groundShadow(10, 21, 8, 3);
    return tree;
}

Canvas peak(int height, int seed) {
    Canvas mountain(2, 2);
    mountain.fill(0, 1, 48, height, [&](int x, int y) {
        const double across = x - 23.5 + 1.6 * smoothNoise(0, y, 4, seed);
        const double foot = height - 0.02 * across * across + smoothNoise(x, 0, 4, seed);
        if (std::abs(across) > 1 + 0.62 * y || y > foot - 1)
            return clear;
        const bool isLit = across < 0.1 * y + 2.5 * smoothNoise(8, y, 4, seed);
        if (y < height - 19 + 3 * smoothNoise(2 * x, 0, 4, seed))
            return isLit ? water[6] : slate[6];
        const bool isCrag = smoothNoise(2 * x + (isLit ? y : -y), y / 2, 4, seed) > 0.4;
        return (isLit ? rock[5 - isCrag] : rock[3 - isCrag]);
    });
    mountain.outline(rock[1]);
    mountain.groundShadow(26, height - 3, 0.62 * height, 6);
    return mountain;
}

std::vector<Canvas> wholeHexagons(const Hexagon& hexagon) {
    std::vector<Canvas> tiles;
    for (const TerrainArt& terrain : {sandTerrain(), grassTerrain(), waterTerrain()}) {
        for (int variant = 0; variant < 3; ++variant)
            tiles.push_back(hexagon.whole(terrain, variant));
    }
    const QPoint middle(hexagon.width() / 2, hexagon.height() / 2);
    for (int variant = 0; variant < 3; ++variant) {
        Canvas& forest = tiles.emplace_back(hexagon.whole(grassTerrain()));
        for (const QPoint foot : {QPoint(-6, -6), QPoint(7, -5), QPoint(-15, 7), QPoint(15, 8),
                                  QPoint(0, 9), QPoint(-8, 20), QPoint(8, 21)})
            forest.paste(middle.x() + foot.x() - 10 + pick(foot.x(), 0, variant, 3),
                         middle.y() + foot.y() - 21 + pick(foot.y(), 1, variant, 3), smallPine());
    }
    for (int variant = 0; variant < 3; ++variant) {
        Canvas& range = tiles.emplace_back(hexagon.whole(grassTerrain()));
        const int side = variant == 1 ? -1 : 1;
        range.paste(middle.x() - 24 - 3 * side, middle.y() - 24, peak(34, variant));
        range.paste(middle.x() - 24 + 9 * side, middle.y() - 4 - variant, peak(23, variant + 3));
        range.paste(middle.x() - 24 - 8 * side, middle.y() + 8, peak(14, variant + 6));
    }
    tiles.push_back(hexagon.area(grassTerrain(), fieldTerrain(), 0));
    return tiles;
}

} // namespace

QImage drawHexagonSheet(bool flatTop) {
    constexpr int columns = 16;
    const Hexagon hexagon(flatTop);
    std::vector<Canvas> tiles;
    for (const auto& [below, terrain] :
         {std::pair(sandTerrain(), grassTerrain()), std::pair(sandTerrain(), waterTerrain()),
          std::pair(waterTerrain(), deepWaterTerrain())}) {
        for (int joined = 0; joined < 64; ++joined)
            tiles.push_back(hexagon.area(below, terrain, joined));
    }
    for (const auto& [terrain, halfWidth] :
         {std::pair(dirtTerrain(), 10.0), std::pair(waterTerrain(), 14.0)}) {
        for (int joined = 0; joined < 64; ++joined)
            tiles.push_back(hexagon.path(terrain, joined, halfWidth));
    }
    std::ranges::move(wholeHexagons(hexagon), std::back_inserter(tiles));

    const int count = int(tiles.size());
    Canvas sheet(2 * columns, 2 * count / columns);
    for (int index = 0; index < count; ++index)
        sheet.paste(index % columns * hexagon.width(), index / columns * hexagon.height(),
                    hexagon.finished(tiles[index]));
    return sheet.image().copy(0, 0, columns * hexagon.width(), count / columns * hexagon.height());
}

} // namespace art
