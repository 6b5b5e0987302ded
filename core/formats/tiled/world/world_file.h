#pragma once

#include "core/base/task.h"
#include "core/io/file_batch.h"
#include "core/model/project.h"

#include <QJsonArray>

namespace tilewright::tiled {

/// A `.world` file: the places of maps, each named or found by a pattern. What is not changed
/// stays in it.
class WorldFile {
public:
    /// One that places nothing. `path` is absolute.
    explicit WorldFile(QString path);
    [[nodiscard]] static Result<WorldFile> read(const QString& path);

    /// Without ids and extents, but with the size that the file states. Each comes once.
    [[nodiscard]] Result<QList<ProjectMap>> maps(Task& task) const;

    /// Takes the place of what it has for the file `formerPath`, if anything.
    void put(const ProjectMap& entry, const QString& formerPath);
    void append(const ProjectMap& entry);
    void remove(const QString& mapPath);

    [[nodiscard]] Result<void> addTo(FileBatch& files) const;

private:
    QJsonObject withPlaceOf(const ProjectMap& entry, QJsonObject json) const;
    qsizetype indexOf(const QString& mapPath) const;
    [[nodiscard]] Result<QList<ProjectMap>> mapsMatching(const QJsonValue& pattern,
                                                         Task& task) const;
    void exemptFromPatterns(const QString& mapPath);

    QString m_path;
    QJsonObject m_stored;
    QJsonArray m_maps;
    QJsonArray m_patterns;
    bool m_hasCrLf = false;
};

/// By its extension, and for `.json` its first bytes.
bool isTiledMapFile(const QString& path);

} // namespace tilewright::tiled
