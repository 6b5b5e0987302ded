#include "core/import/atlas/finder/terrain_fit.h"

#include "core/import/atlas/finder/small_net.h"

#include <cmath>
#include <numeric>

namespace tilewright {
namespace {

template <typename Test>
float shareOf(const Pieces& pieces, float whole, Test test) {
    return static_cast<float>(std::ranges::count_if(pieces, test, &Piece::mask)) / whole;
}

/// How smoothly the pieces run on into tiles that are not theirs, as a part of a larger picture
/// does: on their open sides, and on their joined ones. Then how many sides face nothing.
std::array<float, 4> measureSurroundings(const TileLooks& looks, const Pieces& pieces) {
    std::array<float, 4> sums{};
    std::array<float, 2> counts{1, 1};
    for (const Piece& piece : pieces) {
        for (int index = 0; index < 4; ++index) {
            const TilePos beside = besideTile(piece.pos, index);
            if (pieceAt(pieces, beside))
                continue;
            const int joined = sideKind(piece.mask, index) == openSide ? 0 : 1;
            const TileLook::Side& side = looks.at(piece.pos).sides[index];
            const TileLook::Side& facing = looks.at(beside).sides[index ^ 2];
            const float lead =
                leadOf(sampleDistance(side.rim, facing.rim), side.grain + facing.grain);
            sums[joined] += std::max(0.0F, lead) * std::min(side.opacity, facing.opacity);
            sums[2 + joined] += looks.at(beside).isBlank ? 1 : 0;
            ++counts[joined];
        }
    }
    return {sums[0] / counts[0], sums[1] / counts[1], sums[2] / counts[0], sums[3] / counts[1]};
}

/// How unlike the fill is to the most fill-like edge, and how even it is itself.
std::array<float, 3> measureFill(const TileLooks& looks, const Pieces& shapes) {
    const Piece* fill = pieceShowing(shapes, autotile::surrounded);
    if (!fill)
        return {};
    const TileLook& look = looks.at(fill->pos);
    float least = 255;
    float most = 0;
    for (const Piece& piece : shapes) {
        const float distance = pictureDistance(look, looks.at(piece.pos));
        if (&piece != fill && solidMask(piece.mask) == piece.mask) {
            least = std::min(least, distance);
            most = std::max(most, distance);
        }
    }
    return {1, std::sqrt(std::min(least, most)) / 8, leadOf(std::min(least, most), most)};
}

/// How closely the pieces lie together: the share of their bounds that they fill, the number of
/// groups that touch, the share of the largest, and whether the inner corners make a square.
std::array<float, 4> measureOrder(const Pieces& pieces) {
    Pieces inner;
    std::ranges::copy_if(pieces, std::back_inserter(inner),
                         [](const Piece& piece) { return std::popcount(piece.mask) == 7; });
    const QSize square = boundsOf(inner).size();
    const QSize size = boundsOf(pieces).size();
    const auto count = static_cast<float>(pieces.size());
    float groups = 0;
    std::ptrdiff_t largest = 0;
    Pieces rest = pieces;
    for (auto first = rest.begin(); first != rest.end(); ++groups) {
        auto last = first + 1;
        for (auto next = first; next != last; ++next) {
            last = std::partition(last, rest.end(), [&](const Piece& piece) {
                return stepsBetween(piece.pos, next->pos) == 1;
            });
        }
        largest = std::max(largest, last - first);
        first = last;
    }
    return {count / static_cast<float>(size.width() * size.height()), std::log(groups),
            static_cast<float>(largest) / count,
            inner.size() == 4 && square.width() == square.height() && square.width() <= 3 ? 1.0F
                                                                                          : 0};
}

} // namespace

PieceFit fitAmongOthers(const TileLooks& looks, const Pieces& pieces, std::size_t index) {
    PieceFit fit(looks, pieces[index].pos);
    for (std::size_t other = 0; other < pieces.size(); ++other) {
        if (other != index)
            fit.compareWith(pieces[other]);
    }
    return fit;
}

TerrainMeasures measureTerrain(const TileLooks& looks, const Pieces& pieces, std::size_t seedSize) {
    const Pieces shapes = withoutVariants(pieces);
    const auto count = static_cast<float>(shapes.size());
    TerrainMeasures measures{};
    FitMeasures worstFit{};
    std::vector<float> odds;
    std::vector<std::size_t> hashes;
    for (std::size_t index = 0; index < shapes.size(); ++index) {
        const FitMeasures fit = fitAmongOthers(looks, shapes, index).measures(shapes[index].mask);
        for (std::size_t measure = 0; measure < fit.size(); ++measure)
            measures[measure] += fit[measure] / count;
        odds.push_back(std::clamp(finderNets().piece.odds(fit), -12.0F, 8.0F) / 6);
        if (odds.back() == std::ranges::min(odds))
            worstFit = fit;
        hashes.push_back(looks.at(shapes[index].pos).hash);
    }
    std::ranges::sort(odds);
    std::ranges::sort(hashes);
    float* next = std::ranges::copy(worstFit, &measures[worstFit.size()]).out;
    const auto put = [&](auto... values) { ((*next++ = static_cast<float>(values)), ...); };
    put(odds[0], odds[std::min<std::size_t>(1, odds.size() - 1)], odds[odds.size() / 4],
        odds[odds.size() / 2], std::accumulate(odds.begin(), odds.end(), 0.0F) / count);
    put(static_cast<float>(std::ranges::unique(hashes).size()) / count * 4);

    const auto isSolid = [](autotile::Mask mask) { return solidMask(mask) == mask; };
    const float border = shareOf(shapes, 8, [&](auto mask) {
        return isCornerShape(mask) && isSolid(mask) && mask != autotile::surrounded;
    });
    const float inner = shareOf(shapes, 4, [](auto mask) { return std::popcount(mask) == 7; });
    put(border, border == 1, inner, inner == 1, shareOf(shapes, 16, isThinShape),
        shareOf(shapes, 47, [](auto) { return true; }),
        familyOf(shapes) == autotile::Family::Corner, familyOf(shapes) == autotile::Family::Edge);

    // The variants in a seed pattern are its guess too.
    float variantOdds = 0;
    for (const Piece& piece : pieces) {
        if (pieceAt(shapes, piece.pos))
            continue;
        PieceFit fit(looks, piece.pos);
        for (const Piece& shape : shapes)
            fit.compareWith(shape);
        variantOdds +=
            std::clamp(finderNets().piece.odds(fit.measures(piece.mask)), -12.0F, 8.0F) / 6;
    }
    const auto variants = static_cast<float>(pieces.size() - shapes.size());
    put(variants > 0, std::sqrt(variants) / 4, variantOdds / std::max(1.0F, variants));
    std::apply(put, measureSurroundings(looks, pieces));
    std::apply(put, measureFill(looks, shapes));
    std::apply(put, measureOrder(pieces));
    put(static_cast<float>(seedSize) / static_cast<float>(pieces.size()),
        std::sqrt(static_cast<float>(seedSize)) / 4, 1 / count);
    return measures;
}

} // namespace tilewright
