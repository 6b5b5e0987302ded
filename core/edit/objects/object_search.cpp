#include "core/edit/objects/object_search.h"

#include "core/model/value_walk.h"

namespace tilewright {
namespace {

bool mentions(const Map& map, const Layer& layer, const MapObject& object, const QString& word) {
    const auto has = [&](const QString& text) { return text.contains(word, Qt::CaseInsensitive); };
    bool found = has(object.name) || has(classOf(map.tileset, object)) || has(object.text) ||
                 has(layer.name) || ObjectId{word.toInt()} == object.id;
    forEachValue(object.properties, [&](const Value& value) {
        found = found || (value.as<QString>() && has(*value.as<QString>()));
    });
    return found;
}

} // namespace

QList<FoundObject> findObjects(const Map& map, const QString& words) {
    const QStringList wanted = words.simplified().split(u' ', Qt::SkipEmptyParts);
    QList<FoundObject> found;
    for (qsizetype index = map.layers.size() - 1; index >= 0; --index) {
        const Layer& layer = map.layers[index];
        const auto* content = layer.as<ObjectLayer>();
        for (qsizetype object = 0; content && object < content->objects.size(); ++object) {
            if (std::ranges::all_of(wanted, [&](const QString& word) {
                    return mentions(map, layer, content->objects[object], word);
                }))
                found.append({index, object});
        }
    }
    return found;
}

} // namespace tilewright
