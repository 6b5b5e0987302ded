#pragma once

#include "core/base/task.h"
#include "core/formats/rpgmaker/origin.h"

namespace tilewright::rpgmaker {

/// A named, cell-sized object for each event. It carries the event whole, also into another map.
[[nodiscard]] Result<ObjectLayer> eventObjects(const MapRecord& record, QSize tileSize,
                                               const Origin& origin, const QString& file);
/// Its pages in words. Nothing for an object that is no event.
std::optional<QString> contentsOfEvent(const MapObject& object);

/// Whether a page has a tile for its picture, which means nothing under another tileset.
bool showsTile(const MapObject& event);

/// Makes each object that is new since `before` an event on the nearest free cell, and puts each
/// that has moved squarely on its cell. Refuses a move onto another event or off the map.
[[nodiscard]] Result<void> settleEvents(Map& map, LayerId layer, const Map& before);

/// The objects of all layers, with their layers' offsets applied.
QList<MapObject> objectsOf(const Map& map);
/// The event on the cell under an object's centre.
EventRecord eventFor(const MapObject& object, const Map& map);

/// The `stored` events of the origin as the map's objects now place and name them. A copy of an
/// event's object becomes a copy of the event, and any other object an empty event.
QMap<int, EventRecord> editedEvents(const Map& map, const QMap<int, EventRecord>& stored,
                                    const Origin& origin, Task& task);

} // namespace tilewright::rpgmaker
