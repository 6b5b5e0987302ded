#pragma once

#include "core/model/map.h"

#include <bitset>

namespace tilewright {

/// A cell's `Labels`, and then that of its centre. Places that a set does not use are 0.
using Pattern = std::array<Label, 9>;
inline constexpr int centerPlace = 8;

/// A bit for each place of a `Pattern`.
using PlaceMask = unsigned;
inline constexpr PlaceMask edgePlaces = 0x55;
inline constexpr PlaceMask cornerPlaces = 0xaa;

constexpr bool hasBit(PlaceMask mask, int place) {
    return (mask >> place & 1) != 0;
}

/// Whether the centres of a set's tiles count.
inline bool hasCenters(const TransitionSet& set) {
    return set.sixSided || (set.joinsCells && set.kind != SetKind::Corner &&
                            std::ranges::any_of(set.tiles, &LabelledTile::center));
}

/// The places that count in a set.
inline std::vector<int> labelledPlaces(const TransitionSet& set) {
    std::vector<int> places;
    for (int place = 0; place <= centerPlace; ++place) {
        if (place == centerPlace ? hasCenters(set)
            : set.sixSided       ? place < 6
                                 : hasPlace(set.kind, place))
            places.push_back(place);
    }
    return places;
}

/// How many different labels the tiles have at those places, 0 included.
inline int labelsInUse(const TransitionSet& set) {
    std::bitset<mostSetColors + 2> used;
    for (const LabelledTile& tile : set.tiles) {
        for (int place = 0; place < centerPlace; ++place)
            used[tile.labels[place]] =
                used[tile.labels[place]] || set.sixSided || hasPlace(set.kind, place);
    }
    return static_cast<int>(used.count());
}

/// The step to the neighbour beyond each edge and corner.
inline constexpr std::array<CellPos, 8> placeSteps{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// The cell that lies `step` away, round the edge of a map that wraps. Unset outside the map.
inline std::optional<CellPos> cellBeside(const Map& map, CellPos pos, CellPos step) {
    CellPos to = map.gridShape.alternates() ? map.lattice().moved(pos, step) : pos + step;
    if (map.bounds().contains(to))
        return to;
    if (map.outside == Outside::Wrap || map.outside == Outside::WrapHorizontally)
        to.x = floorMod(to.x, map.size.width);
    if (map.outside == Outside::Wrap || map.outside == Outside::WrapVertically)
        to.y = floorMod(to.y, map.size.height);
    return map.bounds().contains(to) ? std::optional(to) : std::nullopt;
}

/// Calls `visit(own place, their place)` for each edge and corner that a cell has in common with
/// its neighbour beyond the place `toward`.
template <typename Visit>
constexpr void forEachSharedPlace(int toward, Visit visit) {
    visit(toward, (toward + 4) % 8);
    if (toward % 2 == 0) {
        visit(toward + 1, (toward + 3) % 8);
        visit((toward + 7) % 8, (toward + 5) % 8);
    }
}

/// Calls `visit(place toward it, its position)` for each of a cell's neighbours on the map.
template <typename Visit>
void forEachCellAround(const Map& map, CellPos pos, Visit visit) {
    for (int toward = 0; toward < 8; ++toward) {
        if (const std::optional<CellPos> other = cellBeside(map, pos, placeSteps[toward]))
            visit(toward, *other);
    }
}

} // namespace tilewright
