#pragma once

#include "core/import/atlas/finder/piece_fit.h"

#include <set>

namespace tilewright {

/// The tiles that other terrains have.
using TakenTiles = std::set<TilePos>;

/// The tiles near a seed that share its colours, each compared with it.
std::vector<PieceFit> tilesNear(const TileLooks& looks, const Pieces& seed,
                                const TakenTiles& taken);

/// The few likeliest ways to complete a seed as a fence or a corner set, with the tiles that join
/// it, in whatever order they lie. Each begins with the seed.
std::vector<Pieces> completionsOf(const TileLooks& looks, const Pieces& seed,
                                  const TakenTiles& taken);

/// A patch with the strips, ends and junctions that make it a blob, if enough of them are found.
std::optional<Pieces> withStrips(const TileLooks& looks, const Pieces& terrain,
                                 const TakenTiles& taken);

/// Further pictures of shapes that a terrain has, from the tiles that touch it or one another.
Pieces variantsOf(const TileLooks& looks, const Pieces& terrain, const TakenTiles& taken);

/// The tile that shows only what lies around a corner set, if there is one.
std::optional<TilePos> backgroundOf(const TileLooks& looks, const Pieces& terrain);

} // namespace tilewright
