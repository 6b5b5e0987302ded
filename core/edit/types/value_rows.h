#pragma once

#include "core/edit/map/value_paths.h"
#include "core/model/map.h"

namespace tilewright {

/// One owner of values, whatever its kind.
struct ValueHolder {
    QString className;
    /// What a tile object has from its tile.
    Properties inherited;
    Properties own;

    template <typename Owner>
    static ValueHolder of(const Tileset& /*tileset*/, const Owner& owner) {
        return {owner.className, {}, owner.properties};
    }
    static ValueHolder of(const Tileset& tileset, const MapObject& object);

    Properties effective(const Tileset& tileset) const;
    /// Lets the default show through again, or removes a value that has none.
    void reset(const Tileset& tileset, const ValuePath& path);

    bool operator==(const ValueHolder&) const = default;
};

/// A value at any depth, as a person sees it.
struct ValueRow {
    ValuePath path;
    Value value;
    /// The field that it is the value of, or for an item of a list the field of that.
    std::optional<FieldType> field;
    /// Someone has given it, so it is no mere default.
    bool isSet = false;
    /// It is there even when it is not set.
    bool hasDefault = false;
    /// The owners differ in it, and `value` is that of the first who has it.
    bool isMixed = false;

    bool isItem() const { return std::holds_alternative<qsizetype>(path.last()); }
};

/// The values that any of the owners has. A class or list comes before what is in it.
QList<ValueRow> valueRows(const Tileset& tileset, const QList<ValueHolder>& holders);

} // namespace tilewright
