#include "core/terrain/sets/missing_patterns.h"

#include "core/model/hexagon_turn.h"

#include <set>

namespace tilewright {
namespace {

/// Every way in which a cell of `inner` can lie in `outer`.
std::vector<Pattern> bordersOf(const LabelTable& table, Label inner, Label outer) {
    const PlaceMask possible = table.placesOf(inner) & (edgePlaces | cornerPlaces);
    std::vector<Pattern> borders;
    for (PlaceMask own = table.hasCenters() ? 0 : 1; own < possible; ++own) {
        // Where both count, a corner is covered only together with its edges.
        const PlaceMask besideCorners =
            ((own & cornerPlaces) >> 1 | (own & cornerPlaces) << 1 | own >> 7) & possible;
        if ((own & ~possible) != 0 || (besideCorners & ~own) != 0)
            continue;
        Pattern& pattern = borders.emplace_back();
        for (const int place : table.places())
            pattern[place] = place == centerPlace || hasBit(own, place) ? inner : outer;
    }
    return borders;
}

} // namespace

std::vector<MissingPattern> missingPatterns(const LabelTable& table) {
    std::vector<MissingPattern> missing;
    for (int index = 1; index < table.labelCount(); ++index) {
        const auto color = static_cast<Label>(index);
        Pattern whole = table.wholePattern(color);
        const PlaceMask places = table.placesOf(color);
        for (const int place : table.places())
            whole[place] = places == 0 ? color : whole[place];
        if ((places == 0 || places == table.placeMask()) && !table.find(whole))
            missing.push_back({whole, color, color});
    }
    std::set<std::pair<Label, Label>> pairs;
    for (const LabelTable::Combination& combination : table.combinations()) {
        std::set<Label> colors;
        for (const int place : table.places())
            colors.insert(combination.pattern[place]);
        if (colors.size() == 2)
            pairs.emplace(*colors.rbegin(), *colors.begin());
    }
    const auto found = [&](Label inner, Label outer) {
        return std::ranges::count_if(bordersOf(table, inner, outer),
                                     [&](const Pattern& pattern) { return table.find(pattern); });
    };
    for (auto [inner, outer] : pairs) {
        if (found(outer, inner) > found(inner, outer))
            std::swap(inner, outer);
        for (const Pattern& pattern : bordersOf(table, inner, outer)) {
            if (!table.find(pattern))
                missing.push_back({pattern, inner, outer});
        }
    }
    return missing;
}

std::vector<MissingPattern> missingHexagons(const LabelTable& table, const TileTurns& turns,
                                            StaggerAxis axis) {
    std::map<std::pair<Label, Label>, std::bitset<64>> known;
    const auto note = [&](const Pattern& pattern, Label outer) {
        for (const HexagonTurn turn : HexagonTurn::allowedBy(turns)) {
            unsigned edges = 0;
            for (int side = 0; side < 6; ++side)
                edges |= pattern[side] == outer ? 0 : 1U << turn.sideAfter(side, axis);
            known[{pattern[centerPlace], outer}].set(edges);
        }
    };
    for (const LabelTable::Combination& tiles : table.combinations()) {
        std::set<Label> shown(tiles.pattern.begin(), tiles.pattern.begin() + 6);
        if (shown.erase(tiles.pattern[centerPlace]) == 1 && shown.size() == 1)
            note(tiles.pattern, *shown.begin());
    }
    std::vector<MissingPattern> missing;
    for (const auto& [colors, shown] : known) {
        for (unsigned edges = 0; edges < 64; ++edges) {
            Pattern pattern = table.wholePattern(colors.first);
            for (int side = 0; side < 6; ++side)
                pattern[side] = hasBit(edges, side) ? colors.first : colors.second;
            if (!shown[edges] && !table.find(pattern)) {
                missing.push_back({pattern, colors.first, colors.second});
                note(pattern, colors.second);
            }
        }
    }
    return missing;
}

} // namespace tilewright
