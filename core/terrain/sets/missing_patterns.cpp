#include "core/terrain/sets/missing_patterns.h"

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
    if (table.set().sixSided)
        return missing;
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

} // namespace tilewright
