#include "core/edit/types/value_rows.h"

#include "core/model/typed_values.h"

#include <QSet>

#include <span>

namespace tilewright {
namespace {

void appendValueRows(QList<ValueRow>& rows, const Tileset& tileset, const ValuePath& path,
                     const Value& value, const FieldType* field) {
    rows.append({path, value, field ? std::optional(*field) : std::nullopt});
    if (const auto* members = value.as<Properties>()) {
        for (const auto& [name, member] : *members)
            appendValueRows(rows, tileset, path + ValuePath{name}, member,
                            fieldOf(tileset, value.typeName, name));
    } else if (const auto* items = value.as<ValueList>()) {
        const FieldType* ofItems = rows.last().isItem() ? nullptr : field;
        for (qsizetype index = 0; index < items->size(); ++index)
            appendValueRows(rows, tileset, path + ValuePath{index}, items->at(index), ofItems);
    }
}

Properties defaultsFor(const Tileset& tileset, const ValueHolder& holder) {
    return effectiveValues(tileset, holder.className, holder.inherited);
}

} // namespace

ValueHolder ValueHolder::of(const Tileset& tileset, const MapObject& object) {
    const TileData* tile = tileDataOf(tileset, object.tile);
    return {classOf(tileset, object), tile ? tile->properties : Properties(), object.properties};
}

Properties ValueHolder::effective(const Tileset& tileset) const {
    return effectiveValues(tileset, className, overlaidValues(inherited, own));
}

void ValueHolder::reset(const Tileset& tileset, const ValuePath& path) {
    // An item can only go from a list that is the owner's own.
    if (std::holds_alternative<qsizetype>(path.last()))
        takeOverValueAt(own, effective(tileset), path);
    removeValueAt(own, path);
    const ValuePath outer = path.first(path.size() - 1);
    const Value* rest = valueAt(own, outer);
    if (rest && rest->as<Properties>() && rest->as<Properties>()->isEmpty() &&
        std::holds_alternative<QString>(outer.last()) &&
        valueAt(defaultsFor(tileset, *this), outer))
        reset(tileset, outer);
}

QList<ValueRow> valueRows(const Tileset& tileset, const QList<ValueHolder>& holders) {
    QList<ValueHolder> distinct = holders;
    distinct.erase(std::unique(distinct.begin(), distinct.end()), distinct.end());
    QList<ValueRow> rows;
    QList<Properties> effective;
    QSet<QString> names;
    for (const ValueHolder& holder : std::as_const(distinct)) {
        const qsizetype first = rows.size();
        for (const auto& [name, value] : effective.emplace_back(holder.effective(tileset))) {
            if (!names.contains(name))
                appendValueRows(rows, tileset, {name}, value,
                                fieldOf(tileset, holder.className, name));
            names.insert(name);
        }
        const Properties defaults =
            first < rows.size() ? defaultsFor(tileset, holder) : Properties();
        for (ValueRow& row : std::span(rows).subspan(first))
            row.hasDefault = !row.isItem() && (row.field || valueAt(defaults, row.path));
    }
    for (ValueRow& row : rows) {
        row.isSet = (distinct.size() == 1 && !row.hasDefault && row.path.size() == 1) ||
                    std::ranges::any_of(distinct, [&](const ValueHolder& holder) {
                        return valueAt(holder.own, row.path) != nullptr;
                    });
        row.isMixed =
            distinct.size() > 1 && std::ranges::any_of(effective, [&](const Properties& values) {
                const Value* value = valueAt(values, row.path);
                return !value || *value != row.value;
            });
    }
    return rows;
}

} // namespace tilewright
