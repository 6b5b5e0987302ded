#pragma once

#include "core/model/properties.h"

#include <QJsonArray>

namespace tilewright::tiled {

// A property or an item of a list, in a document's tree: a "type", perhaps a "propertytype", and a
// "value". Unlike in Tiled's JSON, a class has its members as "properties", each with its type.
// `owner` is the file that the element is in.

/// The class that a point is written as.
inline constexpr const char* pointTypeName = "MapPoint";

/// Unset if it, or anything in it, is of a type that we do not know.
std::optional<Value> valueOfElement(const QJsonObject& element, const QString& owner);
QJsonArray propertyElements(const Properties& properties, const QString& owner);

/// The classes of a Tiled project, which alone tell the types of members in JSON.
class ClassTypes {
public:
    /// Those of the file's `TypeFiles`.
    static ClassTypes around(const QString& file);
    void add(const QJsonArray& types);

    /// Turns a class from its JSON form into the tree's. Undeclared members go by their values.
    QJsonObject withTypedMembers(QJsonObject element) const;
    /// Whether JSON gives back all that is in this value with its type.
    bool restores(const Value& value, const QString& owner) const;

private:
    /// By class and member.
    QHash<QString, QHash<QString, QJsonObject>> m_members;
};

/// Turns a class from the tree's form into JSON's.
QJsonObject withPlainMembers(QJsonObject element);

} // namespace tilewright::tiled
