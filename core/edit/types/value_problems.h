#pragma once

#include "core/edit/types/value_rows.h"

#include <unordered_map>

namespace tilewright {

/// Finds what breaks the rules of a map's types. The map must outlive it.
class ValueChecker {
public:
    explicit ValueChecker(const Map& map) : m_map(map) {}

    /// A sentence, or nothing. `row` is one of those of `holders`.
    QString problemOf(const ValueRow& row, const QList<ValueHolder>& holders) const;
    /// Null when the map lacks it.
    const MapObject* object(ObjectId id) const;

private:
    QString referenceProblem(ObjectId id, const ValueRow& row) const;
    QString choiceProblem(const Value& value) const;

    const Map& m_map;
    /// Filled when the first reference is met.
    mutable std::unordered_map<ObjectId, const MapObject*> m_objects;
};

/// A sentence if the map has more objects of this type than it may.
QString limitProblem(const Map& map, const ClassType& type);

struct ValueProblem {
    QString text;
    /// Zero unless an object has it.
    ObjectId object{};
};

/// Each names its owner and its value. After the first hundred, one line counts the rest.
QList<ValueProblem> placedValueProblems(const Map& map);
QStringList valueProblems(const Map& map);

} // namespace tilewright
