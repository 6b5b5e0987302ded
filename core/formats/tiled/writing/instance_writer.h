#pragma once

#include "core/formats/tiled/parts/templates.h"
#include "core/formats/tiled/writing/tileset_writer.h"

namespace tilewright::tiled {

/// Writes objects that came from templates as instances again. A template that is not found from
/// the map's new place is written beside it.
class InstanceWriter {
public:
    InstanceWriter(const Map& map, QString path, const TilesetWriter& tilesets,
                   Companions& companions, Task& task);

    /// What is left to state of a whole object. One that no instance can be is detached.
    [[nodiscard]] Result<QJsonObject> reduced(QJsonObject whole);

private:
    struct Link {
        QString name;
        Template base;
        Gid firstGid = 1;
    };

    std::optional<Link> linkTo(const QString& name, const Template& base) const;
    Result<std::optional<Link>> findOrCopy(const QString& name);

    const QJsonObject m_kept;
    QString m_path;
    const TilesetWriter& m_tilesets;
    Companions& m_companions;
    Task& m_task;
    QHash<QString, std::optional<Link>> m_links;
};

} // namespace tilewright::tiled
