#pragma once

#include "core/formats/ldtk/writing/field_set.h"

namespace tilewright::ldtk {

/// A map's objects as entities, with one definition for each object type and class, or for each
/// shape where an object has none. What an entity has no place for (name, points, rotation) goes
/// into fields.
class Entities {
public:
    /// The grid of each layer of objects that is to be written.
    using Grids = std::map<const Layer*, PointGrid>;

    Entities(const ValueWriter& values, Grids grids);

    QJsonArray definitions() const;
    /// `world` is what makes a position the world's, where levels have a place there.
    QJsonObject instanceOf(const MapObject& object, const Layer& layer,
                           std::optional<QPointF> world) const;

    QJsonArray levelFieldDefinitions() const { return m_levelFields.definitions(); }
    QJsonArray levelFields(const Map& level) const;

private:
    struct Kind {
        QString name;
        int uid = 0;
        QString identifier;
        /// Blank for a class that the map does not define.
        ClassType type;
        MapObject model;
        FieldSet fields;
        bool hasOtherSizes = false;
    };

    void addKind(const QString& name, const MapObject& first);
    void declareFields(Kind& kind);
    QJsonObject referenceLimits(const FieldType& field) const;
    Properties valuesOf(const MapObject& object, const Kind& kind) const;
    PointGrid levelGrid() const { return {m_map.tileSize.width()}; }

    const ValueWriter& m_values;
    Naming& m_naming;
    const Map& m_map;
    Grids m_grids;
    QList<Kind> m_kinds;
    QHash<QString, qsizetype> m_places;
    UniqueNames m_identifiers;
    FieldSet m_levelFields;
};

} // namespace tilewright::ldtk
