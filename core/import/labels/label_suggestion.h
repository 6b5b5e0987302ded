#pragma once

#include "core/art/tile_atlas.h"

namespace tilewright {

/// Labels for `tiles`, from how their pixels compare with those of the `examples`, which a person
/// has labelled. One whole tile of each colour is enough. Tiles that are empty, or seem to have
/// none of the examples' colours, come back without labels.
QList<LabelledTile> suggestLabels(SetKind kind, const QList<LabelledTile>& examples,
                                  const QList<Cell>& tiles, const TileAtlas& atlas);

} // namespace tilewright
