#pragma once

#include "core/base/result.h"
#include "core/model/tileset.h"

#include <functional>

namespace tilewright::tiled {

/// Unset for a tile number that no sheet can have.
using PlaceOfId = std::function<std::optional<TilePos>(int)>;
/// -1 for a tile that the tileset being written lacks.
using IdOfPlace = std::function<int(TilePos)>;

/// Removes from a tileset's element its terrain sets, those of Tiled before 1.5 and its
/// `<terraintypes>` included, and gives them with their colours. Their tiles are on sheet 0.
/// Call it before the element's "tiles" are taken.
[[nodiscard]] Result<Tileset> takeTransitionSets(QJsonObject& element, const PlaceOfId& placeOf,
                                                 const QString& owner);
TileTurns takeTileTurns(QJsonObject& element);

/// Writes the sets that were made on the sheet or have tiles on it. Call it after the element's
/// "tiles" are put.
void putTransitionSets(QJsonObject& element, const Tileset& tileset, SheetId sheet,
                       const IdOfPlace& idOf, const QString& owner);
void putTileTurns(QJsonObject& element, const TileTurns& turns);

} // namespace tilewright::tiled
