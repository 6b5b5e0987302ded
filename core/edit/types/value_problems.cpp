#include "core/edit/types/value_problems.h"

#include "core/base/tr.h"
#include "core/edit/objects/objects.h"
#include "core/model/find_by_id.h"
#include "core/model/typed_values.h"
#include "core/model/value_walk.h"

#include <QLocale>

namespace tilewright {
namespace {

/// Zero and "no" are answers; an empty text or reference is none.
bool saysNothing(const Value& value) {
    const bool canBeEmpty = !value.as<qint64>() && !value.as<double>() && !value.as<bool>() &&
                            !value.as<QPointF>() && !value.as<Properties>();
    return canBeEmpty && value.data == Value::blank(value.kind()).data;
}

/// Other editors' files do not always tell a whole number from a decimal one, or a value's type.
bool servesAs(const Value& value, const Value& model) {
    if (value.kind() == ValueKind::Null || model.kind() == ValueKind::Null)
        return true;
    // So an export of a project spells a link.
    if (const auto* members = value.as<Properties>(); members && model.as<ObjectRef>())
        return valueNamed(*members, "map") && valueNamed(*members, "object");
    if (!value.typeName.isEmpty() && !model.typeName.isEmpty())
        return value.typeName == model.typeName;
    return value.kind() == model.kind() || (value.as<qint64>() && model.as<double>());
}

QString rangeProblem(const Value& value, const FieldType& field) {
    const auto* items = value.as<ValueList>();
    if (!items && !value.as<double>() && (!value.as<qint64>() || value.isEnum()))
        return {};
    const double number = value.as<double>()
                              ? *value.as<double>()
                              : static_cast<double>(items ? items->size() : *value.as<qint64>());
    const auto text = [](double limit) {
        return QString::number(limit, 'f', QLocale::FloatingPointShortest);
    };
    if (field.least && number < *field.least)
        return (items ? Tr::tr("Too few items: the least is %1.")
                      : Tr::tr("It must be %1 or more."))
            .arg(text(*field.least));
    if (field.most && number > *field.most)
        return (items ? Tr::tr("Too many items: the most is %1.")
                      : Tr::tr("It must be %1 or less."))
            .arg(text(*field.most));
    return {};
}

QString ownerTitle(const OwnedValues& owned, const QString& className) {
    const QString name = owned.name.isEmpty() ? className : owned.name;
    switch (owned.owner) {
    case ValueOwner::Map:
        return Tr::tr("The map");
    case ValueOwner::Layer:
        return Tr::tr("Layer “%1”").arg(name);
    case ValueOwner::Object:
        return Tr::tr("Object %1 “%2”").arg(static_cast<int>(owned.object->id)).arg(name);
    case ValueOwner::Terrain:
        return Tr::tr("Terrain “%1”").arg(name);
    case ValueOwner::Sheet:
        return Tr::tr("Sheet “%1”").arg(name);
    case ValueOwner::Tile:
    case ValueOwner::Shape:
    case ValueOwner::Type:
        break;
    }
    return Tr::tr("A tile of the class “%1”").arg(className);
}

QString pathTitle(const ValuePath& path) {
    QStringList steps;
    for (const auto& step : path) {
        const auto* name = std::get_if<QString>(&step);
        steps.append(name ? *name : QString::number(std::get<qsizetype>(step) + 1));
    }
    return steps.join(u'.');
}

} // namespace

const MapObject* ValueChecker::object(ObjectId id) const {
    if (m_objects.empty()) {
        for (const Layer& layer : m_map.layers) {
            for (const MapObject& object : objectsOn(m_map, layer.id))
                m_objects[object.id] = &object;
        }
    }
    const auto found = m_objects.find(id);
    return found == m_objects.end() ? nullptr : found->second;
}

QString ValueChecker::referenceProblem(ObjectId id, const ValueRow& row) const {
    const MapObject* target = object(id);
    if (!target)
        return Tr::tr("The map has no object %1.").arg(static_cast<int>(id));
    if (row.field && !row.field->targets.isEmpty() &&
        !row.field->targets.contains(classOf(m_map.tileset, *target)))
        return Tr::tr("It must refer to one of: %1.").arg(row.field->targets.join(", "));
    return {};
}

QString ValueChecker::choiceProblem(const Value& value) const {
    const EnumType* type = m_map.tileset.enumType(value.typeName);
    if (!type)
        return {};
    const QStringList names = chosenNames(*type, value);
    const QString problem = Tr::tr("“%1” is no choice of %2.");
    for (const QString& name : names) {
        if (!findByName(type->choices, name))
            return problem.arg(name, type->name);
    }
    const auto* number = value.as<qint64>();
    if (number && type->isNumbered && !type->choices.isEmpty() && enumValue(*type, names) != value)
        return problem.arg(QString::number(*number), type->name);
    return {};
}

QString ValueChecker::problemOf(const ValueRow& row, const QList<ValueHolder>& holders) const {
    const Value& value = row.value;
    if (row.field && !row.isItem()) {
        const auto lacksIt = [&](const ValueHolder& holder) {
            return !valueAt(holder.own, row.path) && !valueAt(holder.inherited, row.path);
        };
        // Among several, the others need not have the field at all.
        const bool isUnset = std::ranges::all_of(holders, lacksIt);
        if (row.field->required && (isUnset || saysNothing(value)))
            return Tr::tr("It needs a value.");
        if (QString problem = rangeProblem(value, *row.field); !problem.isEmpty())
            return problem;
    }
    if (row.field &&
        !servesAs(value, row.isItem() ? row.field->item.value_or(value) : row.field->initial))
        return Tr::tr("It is of another kind than its field.");
    if (const auto* reference = value.as<ObjectRef>();
        reference && reference->id != ObjectId{} && !reference->isLink())
        return referenceProblem(reference->id, row);
    return value.isEnum() ? choiceProblem(value) : QString();
}

QString limitProblem(const Map& map, const ClassType& type) {
    const int limit = type.object ? type.object->limit : 0;
    const qsizetype count = limit > 0 ? objectsOfClass(map, type.name).size() : 0;
    return count <= limit ? QString()
                          : Tr::tr("The map has %1 objects of the type “%3”, and may have %2.")
                                .arg(count)
                                .arg(limit)
                                .arg(type.name);
}

QList<ValueProblem> placedValueProblems(const Map& map) {
    constexpr qsizetype mostListed = 100;
    QList<ValueProblem> problems;
    for (const ClassType& type : map.tileset.classes) {
        if (const QString problem = limitProblem(map, type); !problem.isEmpty())
            problems.append({problem, objectsOfClass(map, type.name).last().object});
    }
    const ValueChecker checker(map);
    forEachOwner(map, [&](const OwnedValues& owned) {
        const bool isOfMap = owned.owner <= ValueOwner::Object;
        const ValueHolder holder = owned.object
                                       ? ValueHolder::of(map.tileset, *owned.object)
                                       : ValueHolder{owned.className, {}, owned.properties};
        // It is the objects made of a tile or a type that must give the required values.
        const bool isModel = owned.owner == ValueOwner::Tile || owned.owner == ValueOwner::Type;
        for (const ValueRow& row : valueRows(map.tileset, {holder})) {
            if ((!isOfMap && row.value.as<ObjectRef>()) || (isModel && !row.isSet))
                continue;
            if (const QString problem = checker.problemOf(row, {holder}); !problem.isEmpty())
                problems.append(
                    {QStringLiteral("%1, “%2”: %3")
                         .arg(ownerTitle(owned, holder.className), pathTitle(row.path), problem),
                     owned.owner == ValueOwner::Object ? owned.object->id : ObjectId{}});
        }
    });
    if (const qsizetype rest = problems.size() - mostListed; rest > 0) {
        problems.resize(mostListed);
        problems.append({Tr::tr("More values with problems: %1.").arg(rest)});
    }
    return problems;
}

QStringList valueProblems(const Map& map) {
    QStringList texts;
    for (const ValueProblem& problem : placedValueProblems(map))
        texts.append(problem.text);
    return texts;
}

} // namespace tilewright
