#pragma once

#include "core/model/map.h"

namespace tilewright {

// Owners store only what a person set. These give what a game sees.

/// Null for what is no plain tile, or has nothing that sets it apart.
const TileData* tileDataOf(const Tileset& tileset, Cell tile);
/// Null when the class is unknown, or has no such field.
const FieldType* fieldOf(const Tileset& tileset, const QString& className, const QString& name);

/// The class's fields in their order, each with the owner's value or else the default, then the
/// owner's other values. Classes within are filled in likewise, but one that contains itself only
/// as far as the owner gives values.
Properties effectiveValues(const Tileset& tileset, const QString& className, const Properties& own);
/// `under` with `over` in place of what has the same name. Classes are joined member by member.
Properties overlaidValues(Properties under, const Properties& over);

/// Its own, or else its tile's.
QString classOf(const Tileset& tileset, const MapObject& object);
/// Its class's defaults, then its tile's values, then its own.
Properties effectiveValues(const Tileset& tileset, const MapObject& object);
/// Its class's, or else its layer's.
std::optional<QRgb> objectColor(const Tileset& tileset, const MapObject& object,
                                const ObjectLayer& layer);

/// The one choice that a value names, or for flags any number, whether it holds names or numbers.
QStringList chosenNames(const EnumType& type, const Value& value);
/// The reverse, held as the type says.
Value enumValue(const EnumType& type, const QStringList& names);

/// What a new object of the class starts as: at (0, 0), and without an id.
MapObject objectOfType(const ClassType& type);

struct ObjectPlace {
    LayerId layer = noLayer;
    ObjectId object{};

    bool operator==(const ObjectPlace&) const = default;
};

/// On all layers, bottom first.
QList<ObjectPlace> objectsOfClass(const Map& map, const QString& className);
/// Whether one more object would be too many.
bool isAtLimit(const Map& map, const ClassType& type);

} // namespace tilewright
