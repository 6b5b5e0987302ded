#pragma once

#include "core/formats/exporting/numbered_map.h"
#include "core/formats/tiled/document/document.h"
#include "core/io/file_batch.h"

namespace tilewright::tiled {

/// Sees to the files that a map file names. Each member returns the name to store.
class Companions {
public:
    Companions(const NumberedMap& numbered, QString mapPath, FileBatch& files, Task& task);

    /// Writes a picture beside the map, but never over another that the map is drawn from.
    [[nodiscard]] Result<QString> addImage(const QString& key, const QImage& image);

    /// Names an image where it is, if that is inside the map's folder or where `storedName`, from
    /// the file that it was read from, still leads. Otherwise it is copied beside the map.
    [[nodiscard]] Result<QString> linkImage(const ImageSource& image, const QString& storedName);

    /// Writes a tileset or template beside the map, as XML.
    [[nodiscard]] Result<QString> addDocument(const QString& key, const QString& extension,
                                              const QJsonObject& root, Task& task);

    /// Writes over a tileset file in its own syntax, keeping the bytes of what has not changed.
    [[nodiscard]] Result<void> replaceDocument(const Document& former, const QJsonObject& root);

private:
    QString m_mapPath;
    QStringList m_sources;
    bool m_sharesImages;
    FileBatch& m_files;
    Task& m_task;
    QHash<QString, QString> m_copies;
    int m_copyCount = 0;
};

} // namespace tilewright::tiled
