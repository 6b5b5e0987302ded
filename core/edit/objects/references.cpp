#include "core/edit/objects/references.h"

namespace tilewright {

ValueChange followingReferences(const ObjectRenumbering& renumbering) {
    return [&renumbering](const Value& value) -> std::optional<Value::Data> {
        const auto* reference = value.as<ObjectRef>();
        if (reference && !reference->isLink() && renumbering.contains(reference->id))
            return ObjectRef{renumbering.at(reference->id)};
        return std::nullopt;
    };
}

std::map<ObjectId, const MapObject*> referredObjects(const Map& map) {
    std::map<ObjectId, const MapObject*> referred;
    forEachValue(map, [&](const Value& value, ValueOwner owner) {
        const auto* reference = value.as<ObjectRef>();
        if (reference && !reference->isLink() && reference->id != ObjectId{} &&
            owner <= ValueOwner::Object)
            referred[reference->id] = nullptr;
    });
    for (const Layer& layer : map.layers) {
        const auto* content = layer.as<ObjectLayer>();
        if (!content || referred.empty())
            continue;
        for (const MapObject& object : content->objects) {
            if (const auto found = referred.find(object.id); found != referred.end())
                found->second = &object;
        }
    }
    return referred;
}

void dropLostReferences(Map& map, const Map& before) {
    auto formerly = referredObjects(before);
    ObjectRenumbering lost;
    for (const auto& [id, object] : referredObjects(map)) {
        if (!object && formerly[id])
            lost[id] = ObjectId{};
    }
    changeValues(map, followingReferences(lost));
}

} // namespace tilewright
