#include "core/world/links.h"

#include "core/art/relinking.h"
#include "core/io/paths.h"

#include <QHash>

namespace tilewright {

void forEachPlacedOwner(const Map& map, MapId id, const PlacedOwnerVisit& visit) {
    visit({id}, {ValueOwner::Map, map.className, map.properties, {}});
    for (const Layer& layer : map.layers) {
        visit({id, layer.id}, {ValueOwner::Layer, layer.className, layer.properties, layer.name});
        const auto* content = layer.as<ObjectLayer>();
        if (!content)
            continue;
        const QPointF offset = map.styleOf(layer).offset;
        for (const MapObject& object : content->objects)
            visit({id, layer.id, object.id, map.cellAt(object.bounds().center() + offset)},
                  {ValueOwner::Object, object.className, object.properties, object.name, &object});
    }
}

QList<Link> linksOf(const Map& map, MapId id) {
    QList<Link> links;
    forEachPlacedOwner(map, id, [&](const Place& place, const OwnedValues& owned) {
        for (const Property& property : owned.properties) {
            forEachValue(Properties{property}, [&](const Value& value) {
                if (const auto* to = value.as<ObjectRef>(); to && to->id != ObjectId{})
                    links.append({place, property.name, {to->id, to->isLink() ? to->map : id}});
            });
        }
    });
    return links;
}

std::optional<Place> placeOfObject(const Map& map, MapId id, ObjectId object) {
    std::optional<Place> found;
    forEachPlacedOwner(map, id, [&](const Place& place, const OwnedValues& owned) {
        if (owned.object && owned.object->id == object)
            found = place;
    });
    return found;
}

QString pathAfterMove(const QString& path, const QString& from, const QString& to) {
    if (path.isEmpty() || path.startsWith(u':'))
        return path;
    const auto restBelow = [](const QString& inner, const QString& outer) {
        return inner == outer || inner.startsWith(outer + u'/')
                   ? std::optional(inner.sliced(outer.size()))
                   : std::nullopt;
    };
    std::optional<QString> rest = restBelow(path, from);
    if (!rest)
        rest = restBelow(realPath(path), realPath(from));
    return rest ? to + *rest : path;
}

void followMovedFile(Map& map, const QString& from, const QString& to) {
    QHash<QString, QString> known;
    const auto follow = [&](QString& path) {
        if (!known.contains(path))
            known.insert(path, pathAfterMove(path, from, to));
        path = known[path];
    };
    const ValueChange followValue = [&](const Value& value) -> std::optional<Value::Data> {
        FileValue file = value.as<FileValue>() ? *value.as<FileValue>() : FileValue();
        follow(file.path);
        if (file.path.isEmpty() || file == *value.as<FileValue>())
            return std::nullopt;
        return file;
    };
    changeImagePaths(map, follow);
    changeValues(map, followValue);
    changeValues(map.tileset, followValue);
    follow(map.tileset.file);
}

} // namespace tilewright
