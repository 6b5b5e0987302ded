#include "core/formats/pack_tilesets.h"

#include "core/formats/tileset_formats.h"

#include <QFileInfo>

#include <set>

namespace tilewright {
namespace {

/// Godot keeps every kind of resource in a ".tres", and ".tsx" is also TypeScript's.
bool announcesTileset(const QString& path) {
    QFile file(path);
    const QByteArray head = file.open(QIODevice::ReadOnly) ? file.read(1024) : QByteArray();
    return path.endsWith(u".tsj", Qt::CaseInsensitive) || head.contains("<tileset") ||
           head.contains("[gd_resource type=\"TileSet\"");
}

std::set<TilePos> markedTilesOf(const PackSheet& sheet, const Tileset& tileset) {
    std::set<SheetId> same;
    for (const TileSheet& other : tileset.sheets) {
        if (other.grid == sheet.contents.survey.grid && !other.image.path.isEmpty() &&
            QFileInfo(other.image.path) == QFileInfo(sheet.source.path))
            same.insert(other.id);
    }
    std::set<TilePos> marked;
    for (const TransitionSet& set : tileset.sets) {
        for (const LabelledTile& labelled : set.tiles) {
            if (same.contains(labelled.tile.tile().sheet))
                marked.insert(labelled.tile.tile().pos);
        }
    }
    return marked;
}

} // namespace

Result<QList<Tileset>> readPackTilesets(const QStringList& paths, Task& task) {
    QList<Tileset> tilesets;
    for (const QString& folder : paths) {
        if (!QFileInfo(folder).isDir())
            continue;
        TW_ASSIGN(const QStringList files, filesInFolder(folder, {"tsx", "tsj", "tres"}));
        for (const QString& file : files) {
            if (!announcesTileset(file))
                continue;
            const Result<Tileset> tileset = readImportedTileset(file, task);
            if (tileset)
                tilesets.append(*tileset);
            else if (tileset.error().code == ErrorCode::Cancelled)
                return tl::unexpected(tileset.error());
            else
                task.warn(tileset.error().text());
        }
    }
    return tilesets;
}

void dropMarkedTerrains(QList<PackSheet>& sheets, const QList<Tileset>& tilesets) {
    for (PackSheet& sheet : sheets) {
        for (const Tileset& tileset : tilesets) {
            const std::set<TilePos> marked = markedTilesOf(sheet, tileset);
            sheet.contents.survey.terrains.removeIf([&](const FoundTerrain& terrain) {
                const QList<LayoutSlot> tiles = terrain.tiles();
                return 4 * std::ranges::count_if(
                               tiles,
                               [&](const LayoutSlot& slot) { return marked.contains(slot.pos); }) >
                       tiles.size();
            });
        }
    }
}

} // namespace tilewright
