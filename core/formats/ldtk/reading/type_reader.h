#pragma once

#include "core/formats/ldtk/reading/sheet_reader.h"

#include <QHash>

namespace tilewright::ldtk {

/// Where values lie, which gives their points and references a meaning.
struct ValuePlace {
    int gridSize = 1;
    QPointF layerOffset{};
    /// The level's entities, by iid.
    QHash<QString, ObjectId> objects{};
};

/// Makes a project's enums, entities and level fields the types of `tileset`, and reads their
/// instances.
class TypeReader {
public:
    TypeReader(Tileset& tileset, SheetReader& sheets, QString path)
        : m_tileset(tileset), m_sheets(sheets), m_path(std::move(path)) {}

    void read(const QJsonValue& definitions);

    /// Empty where levels have no fields.
    const QString& levelClass() const { return m_levelClass; }
    /// Only those that a person set.
    Properties valuesOf(const QJsonValue& owner, const ValuePlace& place);
    /// Without an id. Nothing if its definition is gone, as then LDtk drops it too.
    std::optional<MapObject> objectOf(const QJsonValue& entity, const ValuePlace& place);

private:
    EnumType enumOf(const QJsonValue& json);
    ClassType classOf(const QJsonValue& entity);
    FieldType fieldTypeOf(const QJsonValue& json);
    Value valueOf(const QJsonValue& json, const Value& blank, const ValuePlace& place);

    Tileset& m_tileset;
    SheetReader& m_sheets;
    QString m_path;
    QJsonValue m_definitions;
    QString m_levelClass;
    /// By uid.
    QHash<int, FieldType> m_fields;
    QHash<int, ClassType> m_entities;
};

} // namespace tilewright::ldtk
