#include "core/edit/map/growth.h"

#include "core/edit/map/relocation.h"
#include "core/edit/map/rule_changes.h"
#include "core/model/surroundings.h"

#include <numeric>

namespace tilewright {
namespace {

/// As Tiled's chunks. Coarser layers must go on starting at the top left.
int growthStepOf(const Map& map) {
    int step = 16;
    for (const Layer& layer : map.layers) {
        if (const auto* grid = layer.as<GridLayer>())
            step = std::min(std::lcm(step, grid->span), limits::mapSide);
    }
    return step;
}

/// The cells to add before and after a side of `length`, to reach from `first` to `end`.
std::pair<int, int> growthAlong(int first, int end, int length, int step) {
    const auto inSteps = [step](int cells) {
        return (std::max(cells, 0) + step - 1) / step * step;
    };
    const int room = limits::mapSide - length;
    const int before = std::min(inSteps(-first), room / step * step);
    return {before, std::min(inSteps(end - length), room - before)};
}

bool isTakenByNeighbour(const Map& map, CellRect area) {
    return map.surroundings &&
           std::ranges::any_of(map.surroundings->neighbours, [area](const Neighbour& neighbour) {
               return !neighbour.area.intersected(area).isEmpty();
           });
}

} // namespace

void setGrows(Map& map, bool grows) {
    map.grows = grows;
    if (grows)
        setOutside(map, Outside::Open);
}

CellRect boundsToHold(const Map& map, CellRect area) {
    CellRect bounds = map.bounds();
    if (!map.grows || area.isEmpty() || autotile::wrapsHorizontally(map.outside) ||
        autotile::wrapsVertically(map.outside))
        return bounds;
    constexpr int reach = limits::mapSide;
    const auto within = [](int cell) { return std::clamp(cell, -reach, 2 * reach); };
    const int step = growthStepOf(map);
    const auto [left, right] =
        growthAlong(within(area.x), within(area.right()), bounds.width, step);
    const auto [up, down] = growthAlong(within(area.y), within(area.bottom()), bounds.height, step);
    const auto extend = [&](CellRect strip) {
        if (!isTakenByNeighbour(map, strip))
            bounds = bounds.united(strip);
    };
    extend({-left, 0, left, map.size.height});
    extend({map.size.width, 0, right, map.size.height});
    extend({bounds.x, -up, bounds.width, up});
    extend({bounds.x, map.size.height, bounds.width, down});
    return bounds;
}

CellPos growToHold(Map& map, CellRect area) {
    const CellRect bounds = boundsToHold(map, area);
    if (bounds == map.bounds())
        return {};
    map.origin = map.origin.value_or(CellPos());
    map = reframed(map, bounds).value();
    if (map.surroundings) {
        auto moved = std::make_shared<Surroundings>(*map.surroundings);
        for (Neighbour& neighbour : moved->neighbours)
            neighbour.area = neighbour.area.translated(-bounds.topLeft());
        map.surroundings = moved;
    }
    return -bounds.topLeft();
}

} // namespace tilewright
