#pragma once

#include "core/base/task.h"
#include "core/model/map.h"

#include <QJsonValue>

namespace tilewright::ldtk {

/// What the project that is being written calls the things of a map. An export makes the names up,
/// and a save finds those that the project has.
class Naming {
public:
    enum class Scope { Enum, Entity, EntityField, LevelField, Layer, Tileset };

    virtual ~Naming() = default;

    virtual const Map& map() const = 0;
    /// The project's file, to which other files are relative.
    virtual const QString& path() const = 0;
    virtual Task& task() const = 0;

    /// Asked once for each definition. `owner` is the uid of an entity, for its fields.
    virtual int uidOf(Scope scope, const QString& identifier, const QJsonValue& mark,
                      int owner) = 0;
    virtual QString iidOf(const MapObject& object) const = 0;
    /// The iids of an entity, its layer, its level and its world. Empty if there is none.
    virtual QJsonObject targetOf(ObjectRef reference) const = 0;
    /// A tile's rectangle in its tileset. Null if it has none.
    virtual QJsonValue rectOf(Cell tile) = 0;
};

/// `name` if LDtk allows that, and else what remains of it.
QString identifierOf(const QString& name, const QString& fallback);
/// As LDtk writes colours.
QString colorText(QRgb color);
/// The members of a layer's definition that follow from its style.
QJsonObject styleJson(const LayerStyle& style);

} // namespace tilewright::ldtk
