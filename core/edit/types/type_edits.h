#pragma once

#include "core/model/map.h"

#include <functional>

namespace tilewright {

/// Every edit of the types goes through this, so that all values follow. Within `edit`, names are
/// changed with `renameAmong`.
void changeTypes(Map& map, const std::function<void(Tileset&)>& edit);

/// For a type, a field or a choice. Its siblings give up their claims to the name.
template <typename Named>
void renameAmong(QList<Named>& siblings, qsizetype index, const QString& name) {
    if (siblings.at(index).name == name)
        return;
    const QString former = std::exchange(siblings[index].name, name);
    for (Named& sibling : siblings) {
        sibling.formerNames.removeAll(name);
        sibling.formerNames.removeAll(former);
    }
    siblings[index].formerNames.append(former);
}

/// Any change to one of them, which may include its name.
template <typename Named>
void changeAmong(QList<Named>& siblings, qsizetype index,
                 const std::function<void(Named&)>& change) {
    const QString former = siblings.at(index).name;
    change(siblings[index]);
    renameAmong(siblings, index, std::exchange(siblings[index].name, former));
}

/// `stem`, with a number if need be.
QString unusedName(const QString& stem, const std::function<bool(const QString&)>& isTaken);
bool isTypeName(const Tileset& tileset, const QString& name);

/// A box of one cell, in a colour that tells it from the types before it.
ClassType newObjectType(const Map& map, const QString& name);

/// Keeps the default if it can be converted. `item` is for a list of one kind.
void setFieldKind(const Tileset& tileset, FieldType& field, const Value& blank,
                  const std::optional<Value>& item = std::nullopt);
/// Its values go too, in this map and its tileset.
void removeField(Map& map, const QString& className, const QString& name);

/// Makes an object type with the look of the object, and its values as the fields' defaults. The
/// object then has this class, which is added unless the object's own is known already.
/// Gives the name.
QString makeTypeOfObject(Map& map, LayerId layer, ObjectId id);

} // namespace tilewright
