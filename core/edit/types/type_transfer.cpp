#include "core/edit/types/type_transfer.h"

#include "core/model/typed_values.h"
#include "core/model/value_walk.h"

#include <QSet>

namespace tilewright {
namespace {

template <typename Type, typename Other>
void putByName(QList<Type>& types, QList<Other>& others, const Type& type) {
    others.removeIf([&](const Other& other) { return other.name == type.name; });
    if (const auto same = std::ranges::find(types, type.name, &Type::name); same != types.end())
        *same = type;
    else
        types.append(type);
}

} // namespace

Tileset typesToBring(const Map& source, const Tileset& present) {
    QSet<QString> needed;
    forEachOwner(source, [&](const OwnedValues& owned) {
        if (owned.owner <= ValueOwner::Object)
            needed << (owned.object ? classOf(source.tileset, *owned.object) : owned.className);
    });
    const auto note = [&](const Value& value, ValueOwner) { needed << value.typeName; };
    forEachValue(source, [&](const Value& value, ValueOwner owner) {
        if (owner <= ValueOwner::Object)
            note(value, owner);
    });
    const auto staysBehind = [&](const auto& type) {
        return !needed.contains(type.name) || present.enumType(type.name) ||
               present.classType(type.name);
    };
    Map brought;
    for (qsizetype known = 0; std::exchange(known, needed.size()) != needed.size();) {
        brought.tileset = {.enums = source.tileset.enums, .classes = source.tileset.classes};
        brought.tileset.enums.removeIf(staysBehind);
        brought.tileset.classes.removeIf(staysBehind);
        forEachValue(brought, note);
    }
    return brought.tileset;
}

void addTypes(Tileset& tileset, const Tileset& types) {
    for (const EnumType& type : types.enums)
        putByName(tileset.enums, tileset.classes, type);
    for (const ClassType& type : types.classes)
        putByName(tileset.classes, tileset.enums, type);
}

void changeTypePictures(Tileset& tileset, const std::function<Cell(Cell)>& change) {
    for (EnumType& type : tileset.enums) {
        for (EnumChoice& choice : type.choices)
            choice.icon = choice.icon.isTile() ? change(choice.icon) : choice.icon;
    }
    for (ClassType& type : tileset.classes) {
        if (!type.object || !type.object->model.tile.isTile())
            continue;
        MapObject& model = type.object->model;
        model.tile = change(model.tile);
        if (model.tile.isEmpty())
            model.shape = ObjectShape::Rectangle;
    }
}

void changeTypeTiles(Tileset& types, const std::function<Cell(Cell)>& change) {
    changeTypePictures(types, change);
    changeValues(types, [&](const Value& value) {
        const auto* tile = value.as<Cell>();
        return tile ? std::optional<Value::Data>(change(*tile)) : std::nullopt;
    });
}

} // namespace tilewright
