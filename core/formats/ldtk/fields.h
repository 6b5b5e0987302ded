#pragma once

#include "core/formats/exporting/export_names.h"
#include "core/formats/ldtk/project.h"

namespace tilewright::ldtk {

struct FieldValue {
    QString name;
    /// LDtk's name for the type, without its "F_".
    QString type;
    /// What games read, and what the editor does. Null when unset.
    QJsonValue value;
    QJsonValue editorValue;
    /// Both values are then arrays of that type.
    bool isArray = false;
};

/// Where each object lies, for references to it.
using ObjectLayers = std::map<ObjectId, LayerId>;

FieldValue fieldOf(const Project& project, const ObjectLayers& objects, const Property& property);

/// The fields of one kind of entity, or of the level: one for each name and type that occurs.
class FieldSet {
public:
    void declare(Project& project, const QList<FieldValue>& values);
    const QJsonArray& definitions() const { return m_definitions; }
    /// One for each declared field, null where `values` has none.
    QJsonArray instances(const QList<FieldValue>& values) const;

private:
    QMap<std::tuple<QString, QString, bool>, qsizetype> m_places;
    QJsonArray m_definitions;
    UniqueNames m_names;
};

} // namespace tilewright::ldtk
