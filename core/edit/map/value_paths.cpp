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

} // namespace tilewright
