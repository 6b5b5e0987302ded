#include "core/formats/rpgmaker/events.h"

#include "core/base/tr.h"
#include "core/edit/objects/objects.h"
#include "core/formats/rpgmaker/conventions.h"
#include "core/formats/rpgmaker/event_text.h"

#include <QJsonArray>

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

std::optional<Maker> makerOfEvent(const MapObject& object) {
    return makerWithKey(object.foreign[makerKey][u"format"].toString());
}

QByteArray sourceOfEvent(const MapObject& object) {
    return unpacked(object.foreign[makerKey][u"source"], {}).value_or(QByteArray());
}

QJsonObject fieldsOfEvent(const MapObject& object) {
    const std::optional<Maker> maker = makerOfEvent(object);
    return maker ? Codec::of(*maker)->readEvent(sourceOfEvent(object)) : QJsonObject();
}

/// Which cells the events have, while those that changed are given theirs.
class EventCells {
public:
    explicit EventCells(CellRect bounds) : m_bounds(bounds) {}

    /// Events that a file had on one cell may stay together.
    bool take(CellPos cell, std::optional<CellPos> formerCell) {
        const auto [place, isFirst] = m_formerCells.try_emplace({cell.x, cell.y}, formerCell);
        return isFirst || (formerCell && place->second == formerCell);
    }

    std::optional<CellPos> takeNearest(CellPos wanted) {
        wanted = {std::clamp(wanted.x, 0, m_bounds.width - 1),
                  std::clamp(wanted.y, 0, m_bounds.height - 1)};
        for (int steps = 0; steps < m_bounds.width + m_bounds.height; ++steps) {
            for (int across = steps; across >= -steps; --across) {
                for (const int way : {1, -1}) {
                    const CellPos cell = wanted + CellPos{across, way * (steps - std::abs(across))};
                    if (m_bounds.contains(cell) && take(cell, std::nullopt))
                        return cell;
                }
            }
        }
        return std::nullopt;
    }

private:
    CellRect m_bounds;
    std::map<std::pair<int, int>, std::optional<CellPos>> m_formerCells;
};

tl::unexpected<Error> refusedEvent(const QString& text) {
    return fail(ErrorCode::InvalidArgument, text);
}

Result<void> settleKnownEvent(MapObject& object, const MapObject& former, const Map& map,
                              const Map& before, EventCells& cells) {
    MapObject allowed = former;
    allowed.name = object.name;
    allowed.position = object.position;
    if (allowed != object)
        return refusedEvent(Tr::tr("Only an event's name and cell can be changed here."));
    const CellPos cell = eventFor(object, map).pos;
    const CellPos formerCell = eventFor(former, before).pos;
    if (!map.bounds().contains(cell) && before.bounds().contains(formerCell))
        return refusedEvent(Tr::tr("An event must stay on the map."));
    if (!cells.take(cell, formerCell))
        return refusedEvent(Tr::tr("There is an event at %1,%2 already.").arg(cell.x).arg(cell.y));
    if (object.position != former.position)
        object.position += map.lattice().distanceTo(cell) + QRectF({}, map.tileSize).center() -
                           object.bounds().center();
    return {};
}

Result<void> settleNewEvent(MapObject& object, const Map& map, EventCells& cells) {
    if (const std::optional<Maker> from = makerOfEvent(object); from && !cameFrom(map, *from))
        return refusedEvent(
            Tr::tr("The pages of an event from %1 do not fit this map.").arg(factsOf(*from).name));
    const std::optional<CellPos> cell = cells.takeNearest(eventFor(object, map).pos);
    if (!cell)
        return refusedEvent(Tr::tr("Every cell has an event already."));
    MapObject event = eventObject(static_cast<int>(object.id), {object.name, *cell}, map.tileSize);
    event.foreign[makerKey] = object.foreign.value(makerKey).toObject();
    object = event;
    return {};
}

} // namespace

Result<ObjectLayer> eventObjects(const MapRecord& record, QSize tileSize, const Origin& origin,
                                 const QString& file) {
    ObjectLayer layer;
    if (record.events.isEmpty())
        return layer;
    TW_ASSIGN(const auto sources, Codec::of(origin.maker)->eventSources({origin.bytes, file}));
    const QString fingerprint = origin.fingerprint();
    for (const int id : record.events.keys()) {
        layer.objects.append(eventObject(id, record.events[id], tileSize));
        layer.objects.last().foreign[makerKey] = QJsonObject{{"event", id},
                                                             {"of", fingerprint},
                                                             {"format", factsOf(origin.maker).key},
                                                             {"source", packed(sources[id])}};
    }
    return layer;
}

std::optional<QString> contentsOfEvent(const MapObject& object) {
    if (!object.foreign.contains(makerKey))
        return std::nullopt;
    return describeEvent(fieldsOfEvent(object));
}

bool showsTile(const MapObject& event) {
    const QJsonArray pages = fieldsOfEvent(event).value(u"pages").toArray();
    return std::any_of(pages.begin(), pages.end(),
                       [](const QJsonValue& page) { return tileOfPage(page) > 0; });
}

Result<void> settleEvents(Map& map, LayerId layer, const Map& before) {
    std::map<ObjectId, const MapObject*> known;
    for (const MapObject& object : objectsOn(before, layer))
        known[object.id] = &object;
    EventCells cells(map.bounds());
    QList<MapObject> objects = objectsOn(map, layer);
    for (MapObject& object : objects) {
        if (known.contains(object.id))
            TW_TRY(settleKnownEvent(object, *known[object.id], map, before, cells));
    }
    for (MapObject& object : objects) {
        if (!known.contains(object.id))
            TW_TRY(settleNewEvent(object, map, cells));
    }
    map.editLayer(layer)->as<ObjectLayer>()->objects = objects;
    return {};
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
        if (const std::optional<Maker> from = makerOfEvent(object);
            event.copyOf == 0 && from && shareMapFiles(*from, origin.maker))
            event.source = sourceOfEvent(object);
        if (event.copyOf == 0 && event.source.isEmpty() &&
            object.foreign[makerKey][u"event"].isDouble())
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
