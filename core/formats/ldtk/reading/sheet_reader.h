#pragma once

#include "core/formats/ldtk/numbering.h"
#include "core/formats/ldtk/project_file.h"
#include "core/model/tileset.h"

#include <QImage>

#include <map>

namespace tilewright::ldtk {

/// Makes a project's tilesets the sheets of `tileset`, and finds tiles in them.
///
/// Two kinds of sheet are added only when first needed: a blank one for a tileset without an image
/// file, and a collection of the pictures that are not exactly one tile.
class SheetReader {
public:
    SheetReader(Tileset& tileset, QString path, Task& task)
        : m_tileset(tileset), m_path(std::move(path)), m_task(task) {}

    [[nodiscard]] Result<void> read(const QJsonValue& definitions, int cellSide);

    /// Each is empty if the project has no such tile.
    Cell tile(const QJsonValue& tilesetUid, int id);
    Cell picture(const QJsonValue& rect);
    /// As `picture`, and empty where it would be blank.
    Cell visiblePicture(const QJsonValue& rect);
    /// Adds a picture to the collection.
    Cell collected(const TileData& picture);

    bool isOpaqueTile(const QJsonValue& tilesetUid, int id);

private:
    struct Source {
        TileSheet sheet;
        TileNumbering numbering;
        /// A digit for each tile.
        QString opaqueTiles;
        bool isAdded = false;
        std::optional<QImage> pixels{};
    };

    Source* sourceOf(const QJsonValue& uid);
    bool ensureSheet(Source& source);
    void warnOfAbsentImage(const Source& source);

    Tileset& m_tileset;
    QString m_path;
    Task& m_task;
    std::map<int, Source> m_sources;
    std::optional<SheetId> m_collection;
    /// By tileset and rectangle.
    std::map<std::array<int, 5>, Cell> m_pictures;
};

} // namespace tilewright::ldtk
