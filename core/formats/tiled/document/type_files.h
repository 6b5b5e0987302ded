#pragma once

#include "core/base/result.h"

#include <QJsonArray>
#include <QJsonObject>

namespace tilewright::tiled {

/// Marks a project as written by us. Tiled drops it on saving, which makes the project the user's.
inline constexpr const char* ownProjectKey = "tilewright";

/// Where the custom types of a map lie.
struct TypeFiles {
    /// The user's nearest `.tiled-project` in or above the map's folder. Empty if there is none.
    QString project;
    /// Beside the map, for the types that differ from that one's: a file for Tiled to import, or
    /// without a project one to open. It need not exist.
    QString own;

    static TypeFiles of(const QString& mapPath);
    /// Those that exist. Later ones win.
    QStringList present() const;
};

/// One file's types, each as a project's "propertyTypes" has it.
struct TypeList {
    QString path;
    QJsonArray types;
};

/// Reads a project, exported types, or the object types of Tiled before 1.9 in XML or JSON. A
/// project may name a file of those, which comes after it.
[[nodiscard]] Result<QList<TypeList>> readTypeLists(const QString& path);

} // namespace tilewright::tiled
