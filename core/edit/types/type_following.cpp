#include "core/edit/types/type_following.h"

#include "core/edit/objects/objects.h"
#include "core/edit/types/value_conversion.h"
#include "core/model/find_by_id.h"
#include "core/model/typed_values.h"
#include "core/model/value_walk.h"

#include <map>

namespace tilewright {
namespace {

/// What was called `name` in `before`. An undone renaming goes back to a former name.
template <typename Named>
const Named* successorOf(const QString& name, const QList<Named>& before,
                         const QList<Named>& after) {
    if (const Named* same = findByName(after, name); same || name.isEmpty())
        return same;
    const Named* was = findByName(before, name);
    const auto found = std::ranges::find_if(after, [&](const Named& now) {
        return now.formerNames.contains(name) ||
               (was && was->formerNames.contains(now.name) && !findByName(before, now.name));
    });
    return found == after.end() ? nullptr : &*found;
}

template <typename Named>
const Named* predecessorOf(const Named& now, const QList<Named>& before,
                           const QList<Named>& after) {
    if (const Named* same = findByName(before, now.name))
        return same;
    const auto found = std::ranges::find_if(
        before, [&](const Named& was) { return successorOf(was.name, before, after) == &now; });
    return found == before.end() ? nullptr : &*found;
}

void followLook(MapObject& object, const MapObject& was, const MapObject& now) {
    if (object.shape != was.shape || object.points != was.points ||
        object.tile.withFlips({}) != was.tile.withFlips({}))
        return;
    object.shape = now.shape;
    object.points = now.points;
    object.tile = object.tile == was.tile || now.tile.isEmpty()
                      ? now.tile
                      : now.tile.withFlips(object.tile.flips());
    if (object.size == was.size || now.shape == ObjectShape::Point)
        object.size = now.size;
    if (object.anchor == was.anchor)
        object.anchor = now.anchor;
}

class TypeFollower {
public:
    TypeFollower(Tileset before, Tileset after)
        : m_before(std::move(before)), m_after(std::move(after)) {}

    bool hasWork() const {
        return m_before.enums != m_after.enums || m_before.classes != m_after.classes;
    }

    OwnerChange ownerChange() const {
        return [this](QString& className, Properties& properties, Cell tile) {
            className = presentClass(className);
            const TileData* data = className.isEmpty() ? tileDataOf(m_after, tile) : nullptr;
            followMembers(properties, data ? data->className : className);
        };
    }

    /// Objects keep what a person changed of their look.
    void followLooks(Map& map) const {
        for (const ClassType& now : m_after.classes) {
            const ClassType* was = predecessorOf(now, m_before.classes, m_after.classes);
            if (!was || !was->object || !now.object || was->object->model == now.object->model)
                continue;
            std::map<LayerId, ObjectIds> placed;
            for (const auto [layer, id] : objectsOfClass(map, now.name))
                placed[layer].append(id);
            const MapObject& from = was->object->model;
            const MapObject& to = now.object->model;
            for (const auto& [layer, ids] : placed)
                editObjects(map, layer, ids,
                            [&](MapObject& object) { followLook(object, from, to); });
        }
    }

    void followDefinition(ClassType& type) const {
        for (FieldType& field : type.fields) {
            follow(field.initial);
            if (field.item)
                follow(*field.item);
            for (QString& target : field.targets)
                target = presentClass(target);
        }
        if (type.object) {
            type.object->model.className = presentClass(type.object->model.className);
            followMembers(type.object->model.properties, type.name);
        }
    }

private:
    QString presentClass(const QString& name) const {
        const ClassType* type = successorOf(name, m_before.classes, m_after.classes);
        return type ? type->name : name;
    }

    void follow(Value& value) const {
        if (auto* members = value.as<Properties>()) {
            value.typeName = presentClass(value.typeName);
            followMembers(*members, value.typeName);
        } else if (auto* items = value.as<ValueList>()) {
            for (Value& item : *items)
                follow(item);
        } else if (value.isEnum()) {
            followChoice(value);
        }
    }

    void followChoice(Value& value) const {
        const EnumType* now = successorOf(value.typeName, m_before.enums, m_after.enums);
        if (!now)
            return;
        const EnumType* known = predecessorOf(*now, m_before.enums, m_after.enums);
        const EnumType& was = known ? *known : *now;
        QStringList names = chosenNames(was, value);
        const bool isUnderstood = value.as<QString>() || enumValue(was, names).data == value.data;
        value.typeName = now->name;
        if (!isUnderstood || (known && *known == *now))
            return;
        bool fits = now->isFlags || names.size() == 1;
        for (QString& name : names) {
            const EnumChoice* choice = successorOf(name, was.choices, now->choices);
            name = choice ? choice->name : name;
            fits = fits && choice;
        }
        // A number would come to mean another choice.
        value =
            fits || names.isEmpty() ? enumValue(*now, names) : Value{names.join(u','), now->name};
    }

    /// The kind of a field's default or item, once that has followed.
    Value presentModel(const Value& given) const {
        Value model{Value::blank(given.kind()).data, given.typeName};
        follow(model);
        return model;
    }

    void convert(Value& value, const FieldType& field) const {
        value = convertedValue(m_after, value, presentModel(field.initial)).value_or(value);
        if (auto* items = value.as<ValueList>(); items && field.item) {
            const Value model = presentModel(*field.item);
            for (Value& item : *items)
                item = convertedValue(m_after, item, model).value_or(item);
        }
    }

    static bool keepsItsKind(const FieldType& now, const FieldType& was) {
        return hasKindOf(now.initial, was.initial) &&
               hasKindOf(now.item.value_or(Value()), was.item.value_or(Value())) &&
               now.item.has_value() == was.item.has_value();
    }

    void followMembers(Properties& members, const QString& className) const {
        const ClassType* now = successorOf(className, m_before.classes, m_after.classes);
        const ClassType* was =
            now ? predecessorOf(*now, m_before.classes, m_after.classes) : nullptr;
        const QList<FieldType> former = was ? was->fields : QList<FieldType>();
        for (Property& member : members) {
            follow(member.value);
            const FieldType* field = now ? successorOf(member.name, former, now->fields) : nullptr;
            if (!field || (field->name != member.name && valueNamed(members, field->name)))
                continue;
            const FieldType* earlier = findByName(former, member.name);
            member.name = field->name;
            if (!earlier || !keepsItsKind(*field, *earlier))
                convert(member.value, *field);
        }
    }

    Tileset m_before;
    Tileset m_after;
};

} // namespace

void followTypes(Map& map, const Tileset& before) {
    const TypeFollower follower(before, map.tileset);
    if (!follower.hasWork())
        return;
    changeOwners(map, follower.ownerChange());
    follower.followLooks(map);
}

void followTypes(Tileset& tileset, const Tileset& before) {
    const TypeFollower follower(before, tileset);
    if (!follower.hasWork())
        return;
    changeOwners(tileset, follower.ownerChange());
    for (ClassType& type : tileset.classes)
        follower.followDefinition(type);
}

} // namespace tilewright
