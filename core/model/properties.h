#pragma once

#include <QJsonObject>
#include <QJsonValue>
#include <QList>
#include <QString>

namespace tilewright {

enum class PropertyType { String, Int, Float, Bool, Color, File, Object, Class };

/// A custom value that a game reads. A colour is "#aarrggbb" or empty, a file an absolute path or
/// empty, an object its id, and a class a JSON object of its members.
struct Property {
    QString name;
    PropertyType type = PropertyType::String;
    QJsonValue value = QString();
    /// The name of the user's own class or enumeration, if any.
    QString customType;

    bool operator==(const Property&) const = default;
};

using Properties = QList<Property>;

/// What another editor's file held that we do not edit, under that format's key, such as "tiled".
/// It is carried through edits and `.twmap` files so that the format can write it back.
using Foreign = QJsonObject;

} // namespace tilewright
