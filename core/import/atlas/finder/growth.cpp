#include "core/import/atlas/finder/growth.h"

#include "core/import/atlas/finder/small_net.h"
#include "core/import/atlas/finder/terrain_fit.h"

#include <map>

namespace tilewright {
namespace {

using autotile::Mask;

/// A tile with less is no match for a shape.
constexpr float leastPieceOdds = -1.5F;
constexpr float noOdds = -20;

float oddsOfShowing(const PieceFit& fit, Mask mask) {
    return fit.couldShow(mask) ? finderNets().piece.odds(fit.measures(mask)) : noOdds;
}

/// A terrain in the making, and the tiles that it may still take.
class Growth {
public:
    Growth(Pieces seed, std::vector<PieceFit> free)
        : m_pieces(std::move(seed)), m_free(std::move(free)) {}

    const Pieces& pieces() const { return m_pieces; }

    void add(const Piece& piece) {
        m_pieces.push_back(piece);
        std::erase_if(m_free, [&](const PieceFit& fit) { return fit.pos() == piece.pos; });
        for (PieceFit& fit : m_free)
            fit.compareWith(piece);
    }

    /// Takes the best matches first, since each makes the next surer.
    template <typename Wanted>
    void addShapes(Wanted isWanted) {
        constexpr float sureOdds = 2;
        constexpr float hopelessOdds = -9;
        constexpr std::size_t tilesWeighed = 120;
        std::vector<std::pair<float, Piece>> matches = matchesFor(isWanted);
        while (!matches.empty()) {
            std::ranges::sort(matches, std::greater());
            const float enough =
                std::max(leastPieceOdds, std::min(sureOdds, matches[0].first - 0.5F));
            const std::size_t before = m_pieces.size();
            for (const auto& [odds, piece] : matches) {
                if (odds >= enough && isNew(piece))
                    add(piece);
            }
            if (m_pieces.size() == before)
                break;
            // A few pieces say little, so all is weighed afresh whenever they have grown a good
            // deal.
            if (m_pieces.size() >= 3 * m_weighedWith / 2) {
                matches = matchesFor(isWanted);
                continue;
            }
            std::erase_if(matches, [&](const auto& match) {
                return match.first < hopelessOdds || !isNew(match.second);
            });
            matches.resize(std::min(matches.size(), tilesWeighed));
            for (auto& [odds, piece] : matches)
                odds = oddsOfShowing(*std::ranges::find(m_free, piece.pos, &PieceFit::pos),
                                     piece.mask);
        }
    }

    /// The best places for four corners that were drawn together: around a hole, as a plus or at
    /// the corners of a ring. Small notches say too little one by one.
    std::vector<Pieces> cornerGroups(const std::array<Mask, 4>& masks) const {
        constexpr float leastGroupOdds = -22;
        constexpr std::size_t mostGroups = 2;
        std::map<TilePos, std::array<float, 4>> odds;
        for (const PieceFit& fit : m_free)
            std::ranges::transform(masks, odds[fit.pos()].begin(),
                                   [&](Mask mask) { return oddsOfShowing(fit, mask); });
        std::multimap<float, Pieces, std::greater<>> groups;
        for (const auto& [origin, unused] : odds) {
            for (const auto& [stride, flips] : {std::pair(1, 0), {1, 3}, {2, 0}, {2, 3}}) {
                Pieces group;
                float sum = 0;
                for (int index = 0; index < 4 && sum > 2 * leastGroupOdds; ++index) {
                    const TilePos pos = origin + TilePos{index % 2 * stride, index / 2 * stride};
                    const auto found = odds.find(pos);
                    sum += found == odds.end() ? 4 * noOdds : found->second[index ^ flips];
                    group.push_back({pos, masks[index ^ flips]});
                }
                if (sum > leastGroupOdds)
                    groups.emplace(sum, group);
            }
        }
        std::vector<Pieces> best;
        for (auto group = groups.begin(); group != groups.end() && best.size() < mostGroups;
             ++group)
            best.push_back(group->second);
        return best;
    }

private:
    bool isNew(const Piece& piece) const {
        return !pieceShowing(m_pieces, piece.mask) && !pieceAt(m_pieces, piece.pos);
    }

    template <typename Wanted>
    std::vector<std::pair<float, Piece>> matchesFor(Wanted isWanted) {
        m_weighedWith = m_pieces.size();
        std::vector<std::pair<float, Piece>> matches;
        for (int shape = 0; shape < autotile::loneTileShape; ++shape) {
            const Mask mask = autotile::maskOf(autotile::Family::Blob, shape);
            if (!isWanted(mask) || pieceShowing(m_pieces, mask))
                continue;
            for (const PieceFit& fit : m_free) {
                if (const float odds = oddsOfShowing(fit, mask); odds > noOdds)
                    matches.push_back({odds, {fit.pos(), mask}});
            }
        }
        return matches;
    }

    Pieces m_pieces;
    std::vector<PieceFit> m_free;
    std::size_t m_weighedWith = 0;
};

/// The seed as it is, and with each likely group of the corners that it lacks.
std::vector<Growth> startsOf(const Growth& seed) {
    constexpr std::array<Mask, 4> innerCorners{223, 191, 239, 127};
    constexpr std::array<Mask, 4> outerCorners{38, 76, 19, 137};
    std::vector<Growth> starts{seed};
    for (const std::array<Mask, 4>& corners : {innerCorners, outerCorners}) {
        if (std::ranges::any_of(corners,
                                [&](Mask mask) { return pieceShowing(seed.pieces(), mask); }))
            continue;
        for (const Pieces& group : seed.cornerGroups(corners)) {
            Growth& start = starts.emplace_back(seed);
            for (const Piece& piece : group)
                start.add(piece);
        }
    }
    return starts;
}

/// The same colours in the same shares, up to every side and corner, however they are scattered.
bool isSameGround(const TileLook& a, const TileLook& b) {
    for (int index = 0; index < 4; ++index) {
        if (sampleDistance(a.quarters[index].colors, b.quarters[index].colors) > 1.5F ||
            sampleDistance(a.quarters[index].tip, b.quarters[index].tip) > 10 ||
            sampleDistance(a.sides[index].band, b.sides[index].band) > 6)
            return false;
    }
    return true;
}

std::optional<TilePos> bestFillAmong(const std::vector<PieceFit>& fits) {
    std::optional<TilePos> fill;
    float best = leastPieceOdds;
    for (const PieceFit& fit : fits) {
        if (const float odds = oddsOfShowing(fit, autotile::surrounded); odds > best) {
            best = odds;
            fill = fit.pos();
        }
    }
    return fill;
}

bool areSameSet(Pieces a, Pieces b) {
    std::ranges::sort(a);
    std::ranges::sort(b);
    return a == b;
}

} // namespace

std::vector<PieceFit> tilesNear(const TileLooks& looks, const Pieces& seed, const TakenTiles& taken,
                                int reach) {
    constexpr std::size_t mostTiles = 110;
    const QRect bounds = boundsOf(seed);
    ColorSet colors;
    for (const Piece& piece : seed)
        colors.add(looks.at(piece.pos).colors);
    const QRect around = bounds.adjusted(-reach, -reach, reach, reach) & looks.area();
    std::vector<std::pair<float, TilePos>> alike;
    for (int row = around.top(); row <= around.bottom(); ++row) {
        for (int column = around.left(); column <= around.right(); ++column) {
            const TilePos pos{column, row};
            const TileLook& look = looks.at(pos);
            if (look.isBlank || pieceAt(seed, pos) || taken.contains(pos))
                continue;
            const float shared = look.colors.countIn(colors) / look.colors.count();
            const int steps = std::max({bounds.left() - column, column - bounds.right(),
                                        bounds.top() - row, row - bounds.bottom()});
            if (shared >= 0.4F)
                alike.emplace_back(
                    static_cast<float>(steps) / static_cast<float>(2 * reach) - shared, pos);
        }
    }
    std::ranges::sort(alike);
    alike.resize(std::min(alike.size(), mostTiles));
    const Pieces shapes = withoutVariants(seed);
    std::vector<PieceFit> fits;
    for (const auto& [unlikeness, pos] : alike) {
        PieceFit& fit = fits.emplace_back(looks, pos);
        for (const Piece& piece : shapes)
            fit.compareWith(piece);
    }
    return fits;
}

std::vector<Pieces> completionsOf(const TileLooks& looks, const Pieces& seed,
                                  const TakenTiles& taken) {
    const Growth bare(seed, tilesNear(looks, seed, taken));
    std::vector<Pieces> completions{seed};
    const auto keep = [&](const Pieces& pieces) {
        if (std::ranges::none_of(completions,
                                 [&](const Pieces& other) { return areSameSet(other, pieces); }))
            completions.push_back(pieces);
    };
    if (std::ranges::all_of(seed, isThinShape, &Piece::mask)) {
        Growth fence = bare;
        fence.addShapes(isThinShape);
        keep(fence.pieces());
        return completions;
    }
    for (Growth& growth : startsOf(bare)) {
        keep(growth.pieces());
        growth.addShapes(isCornerShape);
        keep(growth.pieces());
    }
    return completions;
}

std::optional<Pieces> withStrips(const TileLooks& looks, const Pieces& terrain,
                                 const TakenTiles& taken) {
    // One stray strip must not turn a corner set into a blob.
    const std::size_t fewestStrips = familyOf(terrain) == autotile::Family::Corner ? 4 : 1;
    Pieces grown = terrain;
    // A blob may go on beyond the reach of what is known of it.
    for (int pass = 0; pass < 2 && withoutVariants(grown).size() < autotile::loneTileShape;
         ++pass) {
        Growth growth(grown, tilesNear(looks, grown, taken));
        growth.addShapes([](Mask) { return true; });
        grown = growth.pieces();
        if (grown.size() < terrain.size() + 4)
            break;
    }
    const bool hasAllNotchesInOne = !pieceShowing(terrain, autotile::allSides) &&
                                    pieceShowing(grown, autotile::allSides) &&
                                    !pieceShowing(grown, 223);
    return grown.size() >= terrain.size() + fewestStrips || hasAllNotchesInOne
               ? std::optional(grown)
               : std::nullopt;
}

std::optional<Pieces> withoutMisfits(const TileLooks& looks, const Pieces& terrain,
                                     const TakenTiles& taken) {
    const Pieces shapes = withoutVariants(terrain);
    Pieces kept;
    for (std::size_t index = 0; index < shapes.size(); ++index) {
        if (oddsOfShowing(fitAmongOthers(looks, shapes, index), shapes[index].mask) > 0)
            kept.push_back(shapes[index]);
    }
    if (kept.size() == terrain.size() || 2 * kept.size() < shapes.size())
        return std::nullopt;
    Growth growth(kept, tilesNear(looks, kept, taken));
    growth.addShapes([&](Mask mask) { return pieceShowing(shapes, mask) != nullptr; });
    if (growth.pieces().size() < shapes.size() || areSameSet(growth.pieces(), terrain))
        return std::nullopt;
    return growth.pieces();
}

bool isHollow(const TileLooks& looks, const Pieces& terrain) {
    constexpr float mostOpacity = 0.15F;
    float excess = 0;
    for (const Piece& piece : terrain) {
        for (int side = 0; side < 4; ++side) {
            if (sideKind(piece.mask, side) == filledSide)
                excess += looks.at(piece.pos).sides[side].opacity - mostOpacity;
        }
    }
    return excess < 0;
}

std::optional<TilePos> distantFillOf(const TileLooks& looks, const Pieces& border) {
    constexpr int reach = 48;
    if (!isHollow(looks, border))
        return bestFillAmong(tilesNear(looks, border, {}, reach));
    // The blank within a ring is the nearest to the tile below its top.
    const Piece* top = pieceShowing(border, 110);
    const TilePos inside = besideTile((top ? *top : border[0]).pos, 2);
    const QRect around = boundsOf(border).adjusted(-reach, -reach, reach, reach) & looks.area();
    std::optional<TilePos> blank;
    for (int row = around.top(); row <= around.bottom(); ++row) {
        for (int column = around.left(); column <= around.right(); ++column) {
            const TilePos pos{column, row};
            if (looks.at(pos).isBlank &&
                (!blank || stepsBetween(pos, inside) < stepsBetween(*blank, inside)))
                blank = pos;
        }
    }
    return blank;
}

Pieces variantsOf(const TileLooks& looks, const Pieces& terrain, const TakenTiles& taken) {
    constexpr float leastFillOdds = 0;
    constexpr float leastBorderOdds = 1;
    const Pieces shapes = withoutVariants(terrain);
    const Piece* fill = pieceShowing(shapes, autotile::surrounded);
    Pieces likely;
    for (const PieceFit& fit : tilesNear(looks, terrain, taken)) {
        std::pair<float, Mask> best{noOdds, 0};
        for (const Piece& shape : shapes)
            best = std::max(best, {oddsOfShowing(fit, shape.mask), shape.mask});
        if (best.first > (best.second == autotile::surrounded ? leastFillOdds : leastBorderOdds))
            likely.push_back({fit.pos(), best.second});
        else if (fill && isSameGround(looks.at(fill->pos), looks.at(fit.pos())))
            likely.push_back({fit.pos(), fill->mask});
    }
    Pieces all = terrain;
    for (std::size_t next = 0; next < all.size(); ++next) {
        for (int side = 0; side < 4; ++side) {
            if (const Piece* beside = pieceAt(likely, besideTile(all[next].pos, side));
                beside && !pieceAt(all, beside->pos))
                all.push_back(*beside);
        }
    }
    return {all.begin() + std::ssize(terrain), all.end()};
}

std::optional<TilePos> backgroundOf(const TileLooks& looks, const Pieces& terrain) {
    const Pieces outside = insideOut(terrain);
    if (isHollow(looks, outside))
        return std::nullopt;
    std::vector<PieceFit> fits = tilesNear(looks, outside, {});
    std::erase_if(fits, [&](const PieceFit& fit) { return pieceAt(terrain, fit.pos()); });
    return bestFillAmong(fits);
}

} // namespace tilewright
