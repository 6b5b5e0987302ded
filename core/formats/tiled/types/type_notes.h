#pragma once

#include "core/model/tileset.h"

#include <functional>

namespace tilewright::tiled {

// What Tiled's types have no place for goes in the map's note: ranges, limits, the colours of
// choices, and the objects that types are placed as.

/// `models` has each object type's model as an element of the map, by the type's name.
QJsonObject typeNoteOf(const Tileset& tileset, const QMap<QString, QJsonObject>& models,
                       const QString& owner);

/// Makes an object of an element of the map. A tile that is given takes the place of its own.
using ModelReader = std::function<Result<MapObject>(const QJsonObject& element, Cell tile)>;
[[nodiscard]] Result<void> applyTypeNote(const QJsonObject& notes, Tileset& tileset,
                                         const ModelReader& readModel, const QString& owner);

/// Makes a template something to place: under its class, or if it has none or that is placed
/// otherwise, under its file's name.
void addTemplateType(Tileset& tileset, MapObject model, const QString& file);

} // namespace tilewright::tiled
