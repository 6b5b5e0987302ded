#include "core/formats/native/missing_tileset.h"

#include "core/base/tr.h"
#include "core/look/layer_usage.h"

#include <set>

namespace tilewright::native {
namespace {

Tileset placeholdersFor(const QString& file, QSize tileSize, const std::set<TerrainId>& terrains,
                        const QMap<SheetId, QSize>& sheets) {
    Tileset tileset{.file = file, .isMissing = true};
    // Not translated, so that a recovered map's are known for placeholders in any language.
    const auto nameOf = [](auto id) { return QStringLiteral("#%1").arg(static_cast<int>(id)); };
    for (const TerrainId id : terrains)
        tileset.terrains.append(
            {.id = id, .name = nameOf(id), .art = {.image = {.path = file}, .layout = "xp"}});
    for (const auto [id, tileCount] : sheets.asKeyValueRange())
        tileset.sheets.append({.id = id,
                               .name = nameOf(id),
                               .image = {.path = file},
                               .grid = {.tileSize = tileSize},
                               .tileCount = tileCount,
                               .scaleToCell = true});
    return tileset;
}

} // namespace

Tileset placeholderTileset(const Map& map) {
    std::set<TerrainId> terrains;
    QMap<SheetId, QSize> sheets;
    const auto note = [&](Cell cell) {
        if (cell.isTerrain()) {
            terrains.insert(cell.terrain());
        } else if (cell.isTile()) {
            QSize& count = sheets[cell.tile().sheet];
            count = count.expandedTo({cell.tile().pos.column + 1, cell.tile().pos.row + 1});
        }
    };
    for (const Layer& layer : map.layers)
        forEachValueOn(layer, note);
    return placeholdersFor(map.tileset.file, map.tileSize, terrains, sheets);
}

Result<void> checkOnlyPlaceholders(const Tileset& tileset) {
    std::set<TerrainId> terrains;
    QMap<SheetId, QSize> sheets;
    for (const Terrain& terrain : tileset.terrains)
        terrains.insert(terrain.id);
    for (const TileSheet& sheet : tileset.sheets)
        sheets.insert(sheet.id, sheet.tileCount);
    const QSize tileSize = tileset.sheets.value(0).grid.tileSize;
    if (tileset == placeholdersFor(tileset.file, tileSize, terrains, sheets))
        return {};
    return fail(ErrorCode::Io,
                Tr::tr("This tileset is missing, so changes to it cannot be saved. Undo them, or "
                       "embed the tileset in the map."),
                tileset.file);
}

} // namespace tilewright::native
