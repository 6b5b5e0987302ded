#pragma once

#include "core/import/atlas/finder/piece_fit.h"

#include <set>

namespace tilewright {

/// The tiles that other terrains have.
using TakenTiles = std::set<TilePos>;

/// The tiles within `reach` of a seed's bounds that share its colours, each compared with it.
std::vector<PieceFit> tilesNear(const TileLooks& looks, const Pieces& seed, const TakenTiles& taken,
                                int reach = 9);

/// The few likeliest ways to complete a seed as a fence or a corner set, with the tiles that join
/// it, in whatever order they lie. Each begins with the seed.
std::vector<Pieces> completionsOf(const TileLooks& looks, const Pieces& seed,
                                  const TakenTiles& taken);

/// A patch with the strips, ends and junctions that make it a blob, if enough of them are found.
std::optional<Pieces> withStrips(const TileLooks& looks, const Pieces& terrain,
                                 const TakenTiles& taken);

/// With other tiles in place of those that suit the rest badly, if there are any of both. A seed
/// pattern may hold for all but a few tiles, and the first matches were made with little to go by.
std::optional<Pieces> withoutMisfits(const TileLooks& looks, const Pieces& terrain,
                                     const TakenTiles& taken);

/// Whether its border encloses nothing, like a wall seen from above.
bool isHollow(const TileLooks& looks, const Pieces& terrain);

/// The fill of a border that has none nearby: a tile further off, or a blank one if it is hollow.
std::optional<TilePos> distantFillOf(const TileLooks& looks, const Pieces& border);

/// Further pictures of shapes that a terrain has, from the tiles that touch it or one another.
Pieces variantsOf(const TileLooks& looks, const Pieces& terrain, const TakenTiles& taken);

/// The tile that shows only what lies around a corner set, if there is one.
std::optional<TilePos> backgroundOf(const TileLooks& looks, const Pieces& terrain);

} // namespace tilewright
