#include "core/formats/rpgmaker/events.h"

#include "core/base/tr.h"
#include "core/formats/rpgmaker/conventions.h"

namespace tilewright::rpgmaker {
namespace {

MapObject eventObject(int id, const EventRecord& event, QSize tileSize) {
    return {.id = ObjectId{id},
            .shape = ObjectShape::Rectangle,
            .name = event.name,
            .className = "Event",
            .position = Lattice(tileSize).distanceTo(event.pos),
            .size = tileSize};
}

} // namespace

ObjectLayer eventObjects(const MapRecord& record, QSize tileSize, const Origin& origin) {
    const QString fingerprint = origin.fingerprint();
    ObjectLayer layer;
    for (const int id : record.events.keys()) {
        layer.objects.append(eventObject(id, record.events[id], tileSize));
        layer.objects.last().foreign[makerKey] = QJsonObject{{"event", id}, {"of", fingerprint}};
    }
    return layer;
}

QList<MapObject> objectsOf(const Map& map) {
    QList<MapObject> objects;
    for (const Layer& layer : map.layers) {
        const auto* content = layer.as<ObjectLayer>();
        for (MapObject object : content ? content->objects : QList<MapObject>()) {
            object.position += map.styleOf(layer).offset;
            objects.append(object);
        }
    }
    return objects;
}

EventRecord eventFor(const MapObject& object, const Map& map) {
    return {object.name, map.cellAt(object.bounds().center())};
}

QMap<int, EventRecord> editedEvents(const Map& map, const QMap<int, EventRecord>& stored,
                                    const Origin& origin, Task& task) {
    const QString fingerprint = origin.fingerprint();
    const auto sourceOf = [&](const MapObject& object) {
        const QJsonValue mark = object.foreign[makerKey];
        const int id = mark[u"event"].toInt();
        return mark[u"of"].toString() == fingerprint && stored.contains(id) ? id : 0;
    };
    // An event's own object has the first claim to its id; one that was cut and pasted the second.
    QList<MapObject> objects;
    QList<MapObject> newcomers;
    for (const MapObject& object : objectsOf(map))
        (object.id == ObjectId{sourceOf(object)} ? objects : newcomers).append(object);
    objects += newcomers;
    QMap<int, EventRecord> events;
    // Removing a layer is too light a gesture to take all of a map's events with it.
    const auto isEventLayer = [](const Layer& layer) { return layer.foreign.contains(makerKey); };
    if (!stored.isEmpty() && std::ranges::none_of(map.layers, isEventLayer) &&
        std::ranges::none_of(objects, sourceOf)) {
        task.warn(Tr::tr("The map has no layer of events, so its events were kept as they were."));
        events = stored;
    }
    int lastId = stored.isEmpty() ? 0 : stored.lastKey();
    for (const MapObject& object : std::as_const(objects)) {
        EventRecord event = eventFor(object, map);
        event.copyOf = sourceOf(object);
        if (event.copyOf == 0 && object.foreign.contains(makerKey))
            task.warn(Tr::tr("Events pasted from another map were saved without their pages."));
        if (event.copyOf != 0 &&
            eventFor(eventObject(0, stored[event.copyOf], map.tileSize), map).pos == event.pos)
            event.pos = stored[event.copyOf].pos; // However far outside the map it lies.
        events[event.copyOf == 0 || events.contains(event.copyOf) ? ++lastId : event.copyOf] =
            event;
    }
    return events;
}

} // namespace tilewright::rpgmaker
