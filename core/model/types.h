#pragma once

#include "core/model/map_object.h"

namespace tilewright {

struct EnumChoice {
    QString name;
    std::optional<QRgb> color;
    /// The plain tile that stands for it, if any.
    Cell icon;
    /// By these, maps that were closed when it was renamed find it again.
    QStringList formerNames{};

    bool operator==(const EnumChoice&) const = default;
};

/// Its values are a choice's name or number. Flags are names joined by commas, or bits.
struct EnumType {
    QString name;
    QList<EnumChoice> choices;
    bool isFlags = false;
    bool isNumbered = false;
    Foreign foreign;
    QStringList formerNames{};

    bool operator==(const EnumType&) const = default;
};

struct FieldType {
    QString name;
    /// The default, which also gives the kind of value and the name of its type.
    Value initial;
    /// For a list: what a new item starts as.
    std::optional<Value> item;
    /// For a number, or the length of a list.
    std::optional<double> least;
    std::optional<double> most;
    /// Each owner must give a value of its own.
    bool required = false;
    /// For a list of points: it is drawn as a line from its object.
    bool isPath = false;
    /// For an object reference: the classes that it may name. Empty allows any.
    QStringList targets;
    QString description;
    Foreign foreign;
    QStringList formerNames{};

    bool operator==(const FieldType&) const = default;
};

/// What makes a class something to place.
struct ObjectType {
    /// Each new object starts as a copy: its shape or picture, size and pivot.
    MapObject model;
    /// The most that a map may have, or 0 for any number.
    int limit = 0;
    /// The user's own Godot scene, which an export places for each object. Absolute.
    QString scene;

    bool operator==(const ObjectType&) const = default;
};

/// Named by a `className` or a value's `typeName`. Owners store only the values that a person set.
struct ClassType {
    QString name;
    QList<FieldType> fields;
    std::optional<QRgb> color;
    std::optional<ObjectType> object;
    Foreign foreign;
    QStringList formerNames{};

    bool operator==(const ClassType&) const = default;
};

} // namespace tilewright
