#pragma once

#include "core/base/task.h"
#include "core/formats/rpgmaker/origin.h"

namespace tilewright::rpgmaker {

/// A named, cell-sized object for each event.
ObjectLayer eventObjects(const MapRecord& record, QSize tileSize, const Origin& origin);

/// The objects of all layers, with their layers' offsets applied.
QList<MapObject> objectsOf(const Map& map);
/// The event on the cell under an object's centre.
EventRecord eventFor(const MapObject& object, const Map& map);

/// The `stored` events of the origin as the map's objects now place and name them. A copy of an
/// event's object becomes a copy of the event, and any other object an empty event.
QMap<int, EventRecord> editedEvents(const Map& map, const QMap<int, EventRecord>& stored,
                                    const Origin& origin, Task& task);

} // namespace tilewright::rpgmaker
