#pragma once

#include "core/formats/exporting/export_names.h"
#include "core/formats/tiled/document/cell_blocks.h"
#include "core/formats/tiled/writing/companions.h"
#include "core/formats/tiled/writing/map_writer.h"

namespace tilewright::tiled {

/// Makes a file's "tilesets". A sheet that came from Tiled keeps its image and, while unchanged,
/// its external file. All else gets an atlas of its own.
class TilesetWriter {
public:
    TilesetWriter(const NumberedMap& numbered, QString path, Dialect dialect,
                  const ExportOptions& options, Companions& companions, Task& task);

    /// `former` are those of the file that is being replaced, whose first IDs are kept if they fit.
    [[nodiscard]] Result<QJsonArray> write(const QJsonArray& former);

    // These need `write` first.

    /// Turns the numbered map's numbers into the file's. Any thread may call it.
    void renumber(std::span<Gid> numbers) const;
    struct External {
        QString name;
        Gid first = 1;
    };
    /// How the file refers to the tileset that was read as `source`. Unset if it embeds it.
    std::optional<External> external(const QString& source) const;
    /// The file that a template can name for a sheet. An embedded sheet gets a copy beside the map.
    [[nodiscard]] Result<External> fileOf(const TileSheet& sheet);

private:
    Gid formerFirstGid(const ExportAtlas& atlas, const QJsonArray& former) const;
    /// Returns how many IDs it takes.
    int numberTiles(const ExportAtlas& atlas, Gid first, bool isLinked);
    Result<QJsonObject> sheetEntry(const ExportAtlas& atlas, Gid first, bool isLinked);
    /// Whether the file can name the tileset file that a sheet came from.
    bool staysLinked(const TileSheet& sheet) const;
    Result<void> updateLinkedFile(const ExportAtlas& atlas);
    bool isNamedByTemplate(const QString& source) const;
    Result<QJsonObject> terrainElement(const ExportAtlas& atlas);
    Result<QJsonObject> sheetElement(const ExportAtlas& atlas);
    Result<QJsonObject> tileElement(const ExportAtlas& atlas, TilePos pos, const TileData& data);
    Result<void> putAtlasImage(QJsonObject& element, const ExportAtlas& atlas, int extrude);
    Result<void> putLinkedImage(QJsonObject& element, const ImageSource& image,
                                const TileSheet& sheet);
    void putShapes(QJsonObject& tile, const Collision& shapes, QSize size) const;
    bool isNeeded(const TileSheet& sheet) const;
    bool keepsImages(const TileSheet& sheet) const;

    const NumberedMap& m_tiles;
    QString m_path;
    Dialect m_dialect;
    int m_extrude;
    LinkChoices m_links;
    /// The file that elements are being made for: the map, or a tileset that is brought up to date.
    QString m_owner;
    Companions& m_companions;
    Task& m_task;
    UniqueNames m_names;
    /// By tile number. Empty when the file's are the same.
    std::vector<Gid> m_gids;
    /// By the path that their source gives from here.
    QHash<QString, External> m_externals;
    std::map<SheetId, QJsonObject> m_sheetEntries;
};

} // namespace tilewright::tiled
