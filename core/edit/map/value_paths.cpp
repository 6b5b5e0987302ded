#include "core/edit/map/value_paths.h"

namespace tilewright {
namespace {

/// The list that the last step of `path` goes into, if it has such an item.
ValueList* listHolding(Properties& properties, const ValuePath& path) {
    Value* outer = editValueAt(properties, path.first(path.size() - 1));
    ValueList* items = outer ? outer->as<ValueList>() : nullptr;
    return items && std::get<qsizetype>(path.last()) < items->size() ? items : nullptr;
}

} // namespace

const Value* valueAt(const Properties& properties, const ValuePath& path) {
    const Value* value = nullptr;
    for (const auto& step : path) {
        if (const auto* name = std::get_if<QString>(&step)) {
            const Properties* members = value ? value->as<Properties>() : &properties;
            value = members ? valueNamed(*members, *name) : nullptr;
        } else {
            const ValueList* items = value ? value->as<ValueList>() : nullptr;
            const qsizetype index = std::get<qsizetype>(step);
            value = items && index < items->size() ? &items->at(index) : nullptr;
        }
        if (!value)
            break;
    }
    return value;
}

Value* editValueAt(Properties& properties, const ValuePath& path) {
    if (path.isEmpty())
        return nullptr;
    if (const auto* name = std::get_if<QString>(&path.last())) {
        Properties* members = editMembersAt(properties, path.first(path.size() - 1));
        return members ? editValueNamed(*members, *name) : nullptr;
    }
    ValueList* items = listHolding(properties, path);
    return items ? &(*items)[std::get<qsizetype>(path.last())] : nullptr;
}

Properties* editMembersAt(Properties& properties, const ValuePath& path) {
    if (path.isEmpty())
        return &properties;
    Value* value = editValueAt(properties, path);
    return value ? value->as<Properties>() : nullptr;
}

void removeValueAt(Properties& properties, const ValuePath& path) {
    if (const auto* name = std::get_if<QString>(&path.last())) {
        if (Properties* members = editMembersAt(properties, path.first(path.size() - 1)))
            members->removeIf([name](const Property& member) { return member.name == *name; });
    } else if (ValueList* items = listHolding(properties, path)) {
        items->removeAt(std::get<qsizetype>(path.last()));
    }
}

Value* takeOverValueAt(Properties& own, const Properties& effective, const ValuePath& path) {
    if (!valueAt(own, path) && !valueAt(effective, path))
        return nullptr;
    for (qsizetype depth = 1; depth <= path.size(); ++depth) {
        const ValuePath part = path.first(depth);
        if (valueAt(own, part))
            continue;
        const auto* name = std::get_if<QString>(&part.last());
        Properties* members = editMembersAt(own, part.first(depth - 1));
        if (!name || !members)
            return nullptr;
        Value taken = *valueAt(effective, part);
        if (taken.as<Properties>())
            taken.data = Properties();
        members->append({*name, taken});
    }
    return editValueAt(own, path);
}

void setValueAt(Properties& own, const Properties& effective, const ValuePath& path,
                const Value& value) {
    if (Value* taken = takeOverValueAt(own, effective, path))
        *taken = value;
}

} // namespace tilewright
