#pragma once

#include "core/model/map.h"

#include <functional>

namespace tilewright {

// The one walk over custom values. It reaches a class or list, then each value in it, to any depth.

/// The map itself holds the first three, and its tileset the others.
enum class ValueOwner { Map, Layer, Object, Terrain, Sheet, Tile, Shape, Type };

/// Whatever has a class and values, for as long as a visit lasts.
struct OwnedValues {
    ValueOwner owner = ValueOwner::Map;
    const QString& className;
    const Properties& properties;
    /// Empty for the map and for a tile.
    QString name;
    /// For an object, a collision shape and the model of an object type.
    const MapObject* object = nullptr;
};

void forEachOwner(const Map& map, const std::function<void(const OwnedValues&)>& visit);

void forEachValue(const Properties& properties, const std::function<void(const Value&)>& visit);
/// Also reaches the defaults of types.
void forEachValue(const Map& map, const std::function<void(const Value&, ValueOwner)>& visit);
/// Each owner's own list.
void forEachPropertyList(const Map& map,
                         const std::function<void(const Properties&, ValueOwner)>& visit);

/// Gives a value's new content, or nothing to leave it. It may be asked more than once.
using ValueChange = std::function<std::optional<Value::Data>(const Value&)>;

// What holds no changed value stays shared with the copies that undo keeps.

void changeValues(Properties& properties, const ValueChange& change);
/// The layer's own, and those of its objects.
void changeValues(Layer& layer, const ValueChange& change);
void changeValues(Tileset& tileset, const ValueChange& change);
/// The map's own, and those of its layers and objects, but not its tileset's.
void changeValues(Map& map, const ValueChange& change);

/// Changes an owner's class and values together. `tile` is that of a tile object.
using OwnerChange = std::function<void(QString& className, Properties& properties, Cell tile)>;
/// The map, its layers and its objects.
void changeOwners(Map& map, const OwnerChange& change);
/// All in it but the types themselves.
void changeOwners(Tileset& tileset, const OwnerChange& change);

} // namespace tilewright
