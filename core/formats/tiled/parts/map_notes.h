#pragma once

#include "core/formats/exporting/numbered_map.h"

namespace tilewright::tiled {

// What a grid layer's tiles do not tell: its role, its pins, and dual-grid cells that another
// terrain's tiles hide. `origin` is where the map's first cell lies in the file.

QJsonObject layerNoteOf(const NumberedMap& tiles, const Layer& layer, CellPos origin);
/// The layer's cells must have been read.
void applyLayerNote(const QJsonObject& note, const Map& map, Layer& layer, CellPos origin);

/// In the note of a layer of dual-grid tiles: the id of the layer whose cells they show.
inline constexpr const char* cornersOfKey = "cornersOf";

/// In the note of a layer or tileset that follows from the cells, and is worked out again.
inline constexpr const char* derivedKey = "derived";

QJsonObject mapNoteOf(const Map& map);
/// The terrains must have been read.
void applyMapNote(const QJsonObject& note, Map& map);

} // namespace tilewright::tiled
