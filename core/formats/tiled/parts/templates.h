#pragma once

#include "core/formats/tiled/document/cell_blocks.h"

namespace tilewright::tiled {

/// Where a map keeps copies of its templates, by name, for when it is written far from them.
inline constexpr const char* keptTemplatesKey = "templates";

/// In a whole object: what its instance states although the template says the same. It stays an
/// override for when the template changes.
inline constexpr const char* overridesKey = "overrides";

/// An object template. Its paths are relative to the map.
struct Template {
    /// Its tile, if any, is counted from 1 in `tileset`.
    QJsonObject object;
    QString tileset;
    /// Stands in for a file that could not be read, and supplies nothing.
    bool isPlaceholder = false;

    static Template placeholder();
    [[nodiscard]] static Result<Template> load(const QString& name, const QString& mapPath);
    static Template fromJson(const QJsonValue& kept);
    QJsonObject toJson() const;

    // `firstGid` is that of `tileset` in the map.

    /// An instance with everything that the template supplies.
    QJsonObject expanded(const QJsonObject& instance, Gid firstGid) const;
    /// The reverse. Unset if no instance can be this object.
    std::optional<QJsonObject> reduced(const QJsonObject& whole, Gid firstGid) const;
};

} // namespace tilewright::tiled
