#pragma once

#include "core/formats/tiled/document/cell_blocks.h"

#include <QHash>

namespace tilewright::tiled {

/// The object templates that one map file names.
class Templates {
public:
    /// The map's first tile ID for the external tileset at this path.
    using FirstGidOf = std::function<Result<Gid>(const QString& path)>;

    Templates(QString mapPath, FirstGidOf firstGidOf)
        : m_mapPath(std::move(mapPath)), m_firstGidOf(std::move(firstGidOf)) {}

    /// An object with everything that its template, if any, supplies.
    [[nodiscard]] Result<QJsonObject> expanded(const QJsonObject& instance);
    /// The reverse. Unset if the template cannot be found from this map, or no instance of it can
    /// be this object.
    std::optional<QJsonObject> reduced(const QJsonObject& object);

private:
    /// With tile IDs and paths as the map would have them.
    Result<QJsonObject> templateOf(const QJsonObject& instance);
    Result<QJsonObject> load(const QString& path) const;

    QString m_mapPath;
    FirstGidOf m_firstGidOf;
    QHash<QString, Result<QJsonObject>> m_loaded;
};

} // namespace tilewright::tiled
