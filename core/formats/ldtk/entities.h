#pragma once

#include "core/formats/ldtk/fields.h"

namespace tilewright::ldtk {

/// A map's objects as entities, with one definition for each class, or for each shape where an
/// object has none. What an entity has no place for (name, points, rotation) goes into fields.
class Entities {
public:
    explicit Entities(Project& project);

    QJsonArray definitions() const;
    QJsonObject instanceOf(const MapObject& object, QPoint layerOffset) const;
    QList<FieldValue> fieldsOf(const Properties& properties) const;

private:
    struct Kind {
        int uid = 0;
        QString identifier;
        const MapObject* first = nullptr;
        FieldSet fields;
    };

    QList<FieldValue> fieldsOf(const MapObject& object) const;

    const Project& m_project;
    ObjectLayers m_objectLayers;
    std::map<QString, Kind> m_kinds;
};

} // namespace tilewright::ldtk
