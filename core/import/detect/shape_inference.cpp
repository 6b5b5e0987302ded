#include "core/import/detect/shape_inference.h"

#include "core/import/detect/layout_probe.h"

#include <map>
#include <numeric>

namespace tilewright {
namespace {

/// A tile is judged by its four sides, then its four corners.
constexpr int zoneCount = 8;

const Patch& zoneOf(const TileSample& tile, int zone) {
    return tile
        .patches[patchIndex(zone < 4 ? PatchKind::SideZone : PatchKind::CornerZone, zone % 4)];
}

int zoneLabel(Family family, autotile::Mask mask, int zone) {
    return zone < 4 ? sideLabel(family, mask, zone) : cornerLabel(family, mask, zone - 4);
}

/// The value that parts the others into the two tightest groups.
float dividingValue(std::vector<float> values) {
    std::ranges::sort(values);
    const auto count = static_cast<double>(values.size());
    const double total = std::accumulate(values.begin(), values.end(), 0.0);
    double below = 0;
    double widest = 0;
    float divider = std::numeric_limits<float>::max();
    for (std::size_t index = 1; index < values.size(); ++index) {
        below += values[index - 1];
        const auto lower = static_cast<double>(index);
        const double gap = (total - below) / (count - lower) - below / lower;
        if (const double spread = lower * (count - lower) * gap * gap; spread > widest) {
            widest = spread;
            divider = values[index];
        }
    }
    return divider;
}

/// Assumes one tile is all terrain, reads the others against it, and then improves the match by
/// comparing every tile with the mean look of each kind of side and corner.
class Matcher {
public:
    Matcher(const std::vector<const TileSample*>& tiles, Family family, const TileSample& fill)
        : m_tiles(tiles), m_family(family), m_masks(tiles.size(), autotile::surrounded) {
        for (int zone = family == Family::Corner ? 4 : 0;
             zone < (family == Family::Edge ? 4 : zoneCount); ++zone)
            openWhereUnlike(fill, zone);
        constexpr int rounds = 4;
        for (int round = 0; round < rounds; ++round)
            rematch();
    }

    /// By tile; nothing for one that is left over.
    const std::vector<std::optional<autotile::Mask>>& masks() const { return m_masks; }
    double cost() const { return m_cost; }

private:
    void openWhereUnlike(const TileSample& fill, int zone) {
        const autotile::Quarter& quarter = autotile::quarters[zone % 4];
        const int bit = zone < 4 ? autotile::neighbours[zone].bit : quarter.diagonal;
        const int needed = zone < 4 ? 0 : quarter.vertical | quarter.horizontal;
        std::vector<std::size_t> judged;
        std::vector<float> distances;
        for (std::size_t tile = 0; tile < m_tiles.size(); ++tile) {
            if ((m_masks[tile].value_or(0) & needed) == needed) {
                judged.push_back(tile);
                distances.push_back(
                    patchDistance(zoneOf(*m_tiles[tile], zone), zoneOf(fill, zone)));
            }
        }
        const float divider = dividingValue(distances);
        for (std::size_t index = 0; index < judged.size(); ++index) {
            if (distances[index] >= divider)
                m_masks[judged[index]] = m_masks[judged[index]].value_or(0) & ~bit;
        }
    }

    /// By label.
    std::map<int, Patch> meanLooks(int zone) const {
        std::map<int, std::pair<std::array<int, sizeof(Patch)>, int>> sums;
        for (std::size_t tile = 0; tile < m_tiles.size(); ++tile) {
            if (const auto mask = m_masks[tile]) {
                const int shape = autotile::shapeOf(m_family, *mask);
                auto& [sum, count] =
                    sums[zoneLabel(m_family, autotile::maskOf(m_family, shape), zone)];
                std::ranges::transform(sum, zoneOf(*m_tiles[tile], zone), sum.begin(), std::plus());
                ++count;
            }
        }
        std::map<int, Patch> looks;
        for (const auto& [label, total] : sums) {
            std::ranges::transform(total.first, looks[label].begin(),
                                   [count = total.second](int sum) { return sum / count; });
        }
        return looks;
    }

    void rematch() {
        constexpr float unseenCost = 40;
        const int shapes =
            std::min(autotile::tableOf(m_family).shapeCount, autotile::loneTileShape);
        std::vector<std::tuple<float, std::size_t, int>> pairs;
        for (std::size_t tile = 0; tile < m_tiles.size(); ++tile) {
            for (int shape = 0; shape < shapes; ++shape)
                pairs.emplace_back(0, tile, shape);
        }
        for (int zone = 0; zone < zoneCount; ++zone) {
            const std::map<int, Patch> looks = meanLooks(zone);
            for (auto& [cost, tile, shape] : pairs) {
                const auto look =
                    looks.find(zoneLabel(m_family, autotile::maskOf(m_family, shape), zone));
                cost += look == looks.end()
                            ? unseenCost
                            : patchDistance(zoneOf(*m_tiles[tile], zone), look->second);
            }
        }
        std::ranges::sort(pairs);
        std::ranges::fill(m_masks, std::nullopt);
        std::array<bool, autotile::maxShapeCount> taken{};
        m_cost = 0;
        for (const auto& [cost, tile, shape] : pairs) {
            if (!m_masks[tile] && !std::exchange(taken[shape], true)) {
                m_masks[tile] = autotile::maskOf(m_family, shape);
                m_cost += cost;
            }
        }
    }

    const std::vector<const TileSample*>& m_tiles;
    Family m_family;
    std::vector<std::optional<autotile::Mask>> m_masks;
    double m_cost = 0;
};

/// An all-terrain tile looks the same at its sides and corners as in its middle.
float unevenness(const TileSample& tile) {
    float sum = 0;
    for (int quarter = 0; quarter < 4; ++quarter) {
        sum += patchDistance(zoneOf(tile, quarter), zoneOf(tile, 4 + quarter));
        sum += patchDistance(tile.patches[patchIndex(PatchKind::RimColumn, quarter)],
                             tile.patches[patchIndex(PatchKind::MiddleColumn, quarter ^ 2)]) +
               patchDistance(tile.patches[patchIndex(PatchKind::RimRow, quarter)],
                             tile.patches[patchIndex(PatchKind::MiddleRow, quarter ^ 1)]);
    }
    return sum;
}

} // namespace

SheetLayout inferLayout(const QImage& sheet, const SheetGrid& grid, Family family) {
    constexpr std::size_t mostComparisons = 2400;
    // A set read inside out matches as well as the right way round; this decides.
    constexpr double evennessWeight = 4;
    TileSampler sampler(sheet.convertToFormat(QImage::Format_ARGB32_Premultiplied), grid);
    SheetLayout layout;
    layout.family = family;
    layout.size = sampler.tileCount().boundedTo({largestLayoutSide, largestLayoutSide});
    std::vector<TilePos> places;
    std::vector<const TileSample*> tiles;
    std::multimap<float, const TileSample*> fills;
    for (int row = 0; row < layout.size.height(); ++row) {
        for (int column = 0; column < layout.size.width(); ++column) {
            if (const TileSample& tile = sampler.at({column, row}); !tile.isTransparent) {
                places.push_back({column, row});
                tiles.push_back(&tile);
                fills.emplace(unevenness(tile), &tile);
            }
        }
    }
    double leastCost = std::numeric_limits<double>::max();
    std::size_t compared = 0;
    for (const auto& [uneven, fill] : fills) {
        const Matcher matcher(tiles, family, *fill);
        const auto full = std::ranges::find(
            matcher.masks(), std::optional(autotile::maskOf(
                                 family, autotile::shapeOf(family, autotile::surrounded))));
        const float doubt = full == matcher.masks().end()
                                ? uneven
                                : unevenness(*tiles[full - matcher.masks().begin()]);
        if (const double cost = matcher.cost() + evennessWeight * doubt; cost < leastCost) {
            leastCost = cost;
            layout.tiles.clear();
            for (std::size_t tile = 0; tile < tiles.size(); ++tile) {
                if (const auto mask = matcher.masks()[tile])
                    layout.tiles.append({places[tile], SlotRole::Shape, *mask});
            }
        }
        compared += tiles.size();
        if (compared > mostComparisons)
            break;
    }
    return layout;
}

} // namespace tilewright
