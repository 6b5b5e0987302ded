#pragma once

#include "core/art/tile_atlas.h"

#include <QIcon>

namespace tilewright {

/// Its tile, or else its shape in its colour.
QImage typePicture(const TileAtlas& atlas, const ClassType& type);
QIcon typeIcon(const TileAtlas& atlas, const ClassType& type);
/// Its tile, its colour, or nothing.
QIcon choiceIcon(const TileAtlas& atlas, const EnumChoice& choice);

} // namespace tilewright
