#pragma once

#include "core/formats/rpgmaker/project.h"
#include "core/formats/rpgmaker/project_edit.h"

namespace tilewright::rpgmaker {

// Edits of a project's tree. Each only reads, and gives what there is to write.

struct MapEntry {
    /// 0 takes the first that is free.
    int id = 0;
    QString name;
    /// 0 for the top of the tree.
    int parentId = 0;
    /// The map that it follows, in place of a parent. With 0 it comes last.
    int afterId = 0;
};

/// The file of a map with no tiles or events.
[[nodiscard]] Result<QByteArray> blankMapFile(Maker maker, CellSize size, int tilesetId);

/// The map's path is the edit's first.
[[nodiscard]] Result<ProjectEdit> addingMap(const Project& project, MapEntry entry,
                                            const QByteArray& file);
[[nodiscard]] Result<ProjectEdit> renamingMap(const Project& project, int id, const QString& name);
/// Gives these maps their names and parents, and if asked the order in which they are given.
[[nodiscard]] Result<ProjectEdit> refilingMaps(const Project& project,
                                               const QList<MapEntry>& entries, bool reorders);
/// Its file is kept under a name that ends in ".removed". The maps beneath it take its place.
[[nodiscard]] Result<ProjectEdit> removingMap(const Project& project, int id);

} // namespace tilewright::rpgmaker
