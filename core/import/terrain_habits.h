#pragma once

#include "core/art/tile_atlas.h"

namespace tilewright {

// What a terrain's art says about how to draw it. `sheet` is its image, as `loadImage` gives it.

/// Where a corner set's tiles go.
enum class ArtPlace { Cells, Corners };

/// Unset for a terrain whose art is no corner set.
std::optional<ArtPlace> placeOf(const Terrain& terrain);
/// Cells painted with it need resolving afterwards.
void setPlace(Terrain& terrain, ArtPlace place);
/// Cells for art that is full to its tiles' edges.
ArtPlace fittingPlace(const Terrain& terrain, const QImage& sheet);

/// Raised for what cannot be ground: art that is seen through, and walls.
Meeting fittingMeeting(const Terrain& terrain, const TerrainPictures& pictures);

/// Whether a terrain stays apart and need not.
bool couldMeet(const Map& map, const Terrain& terrain);
/// The map's palette with each of those meeting as fits its art.
QList<Terrain> terrainsThatMeet(const Map& map, const TileAtlas& atlas);

/// For a terrain that is drawn on an opaque ground, such as grass on a sea, that ground as a
/// terrain of its own.
std::optional<Terrain> groundDrawnInto(const Terrain& terrain, const QImage& sheet);

} // namespace tilewright
