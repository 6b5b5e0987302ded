#pragma once

#include "core/base/task_part.h"
#include "core/import/atlas/finder/growth.h"

namespace tilewright {

/// Some tiles, read as a terrain or as the beginning of one.
struct Reading {
    Pieces pieces;
    /// Log odds of its being right.
    float odds = 0;
    /// How many of the pieces lay in a pattern.
    std::size_t seedSize = 0;
};

/// Whether it has more shapes than a nine-slice.
inline bool isMoreThanPatch(const Reading& reading) {
    return withoutVariants(reading.pieces).size() > 9;
}

/// By how much a reading's odds exceed those that it needs to be taken without asking.
float sureness(const Reading& reading);
inline bool isSure(const Reading& reading) {
    return sureness(reading) >= 0;
}

/// Decides between readings of the same tiles: one that explains more, or lies closer together, may
/// be somewhat less sure.
float meritOf(const Reading& reading);

/// Log odds that a seed is a part of one terrain.
float seedOdds(const TileLooks& looks, const Pieces& seed);
/// Log odds that pieces are a terrain. The first `seedSize` of them lay in a pattern.
float terrainOdds(const TileLooks& looks, const Pieces& pieces, std::size_t seedSize);

/// Every completion of a seed, weighed.
std::vector<Reading> readingsFrom(const TileLooks& looks, const Pieces& seed,
                                  const TakenTiles& taken);

/// The terrains of an atlas, likeliest first. No two share a tile, other than a fill.
[[nodiscard]] Result<std::vector<Reading>> findTerrains(const TileLooks& looks,
                                                        const TaskPart& task);

/// The best reading in each family of the terrain that has most of these tiles, best first and
/// however unlikely. `seeds` are tried besides those that lie in patterns.
std::vector<Reading> readingsAt(const TileLooks& looks, QRect tiles, std::vector<Pieces> seeds);

} // namespace tilewright
