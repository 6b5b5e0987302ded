#pragma once

#include "core/art/tile_atlas.h"
#include "core/world/links.h"

namespace tilewright {

struct Problem {
    Error error;
    Place place{};
};

/// What keeps parts of a map from being drawn: images that are missing or do not fit, and cells
/// that name a terrain or tile that there is not. It reads the images. Then the values that break
/// their types' rules.
QList<Error> mapProblems(const Map& map);
/// The same with their places, for the map `id` and its pictures.
QList<Problem> placedProblems(const Map& map, MapId id, const TileAtlas& atlas);

} // namespace tilewright
