#pragma once

#include "core/formats/exporting/export_names.h"
#include "core/formats/ldtk/writing/value_writer.h"

namespace tilewright::ldtk {

/// The fields of one kind of entity, or of the level: those of its class, and one for each other
/// name and type that occurs.
class FieldSet {
public:
    /// `entity` is the uid of the entity's definition, and nothing for the level.
    FieldSet(const ValueWriter& values, std::optional<int> entity)
        : m_values(&values), m_entity(entity) {}

    /// `extra` holds members of its definition that the field alone does not give.
    void declare(const FieldType& field, const QJsonObject& extra = {});
    void declareOnce(const FieldType& field, const QJsonObject& extra) {
        if (!m_places.contains(field.name))
            declare(field, extra);
    }
    /// Adds a field for each value that none there is can hold.
    void admit(const Properties& values, PointGrid grid);

    QJsonArray definitions() const;
    /// One for each field. `values` must have been admitted.
    QJsonArray instances(const Properties& values, PointGrid grid) const;

private:
    struct Slot {
        QString name;
        FieldKind kind;
        QJsonObject definition;
        /// A default that a definition cannot hold, and that each instance therefore gets.
        std::optional<Value> writtenOut{};
    };

    Slot& add(const QString& name, FieldKind kind, const QJsonValue& mark);
    /// -1 if no field can hold it.
    qsizetype placeOf(const Property& property, PointGrid grid) const;
    std::optional<StoredValue> storedIn(const Slot& slot, const Value& value, PointGrid grid) const;

    const ValueWriter* m_values;
    std::optional<int> m_entity;
    QList<Slot> m_slots;
    QMultiHash<QString, qsizetype> m_places;
    UniqueNames m_identifiers;
};

/// The instance of a field that nobody has set.
QJsonObject unsetFieldOf(const QJsonValue& definition);

} // namespace tilewright::ldtk
