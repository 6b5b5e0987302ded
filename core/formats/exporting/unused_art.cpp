#include "core/formats/exporting/unused_art.h"

#include "core/base/tr.h"
#include "core/look/layer_usage.h"

#include <QFileInfo>
#include <QSet>

namespace tilewright {
namespace {

QSet<QString> imagePathsInUse(const Map& map) {
    const LayerUsage usage = usageWithRules(map);
    QSet<QString> paths;
    for (const Terrain& terrain : map.tileset.terrains) {
        if (usage.holds(terrain.id))
            paths.insert(terrain.art.image.path);
    }
    for (const TileSheet& sheet : map.tileset.sheets) {
        if (!usage.holds(sheet.id))
            continue;
        paths.insert(sheet.image.path);
        for (const TileData& tile : sheet.tiles)
            paths.insert(tile.image.path);
    }
    for (const Layer& layer : map.layers) {
        if (const auto* content = layer.as<ImageLayer>())
            paths.insert(content->image.path);
    }
    return paths;
}

} // namespace

void warnOfLargeTexture(const QString& path, QSize size, Task& task) {
    if (std::max(size.width(), size.height()) > safeTextureSide)
        task.warn(Tr::tr("%1 is %2x%3 pixels. Many phones and browsers hold no texture over %4 a "
                         "side; use smaller tiles, fewer frames or smaller sheets for them.")
                      .arg(QFileInfo(path).fileName(), QString::number(size.width()),
                           QString::number(size.height()), QString::number(safeTextureSide)));
}

Map withoutUnusedSheets(Map map) {
    double pixels = 0;
    for (const TileSheet& sheet : std::as_const(map.tileset.sheets)) {
        const double tiles = sheet.isCollection()
                                 ? double(sheet.tiles.size())
                                 : double(sheet.tileCount.width()) * sheet.tileCount.height();
        const QSize size = sheet.grid.tileSize.expandedTo(map.tileSize);
        pixels += tiles * size.width() * size.height();
    }
    if (pixels <= double{safeTextureSide} * safeTextureSide)
        return map;
    const LayerUsage usage = usageWithRules(map);
    map.tileset.sheets.removeIf([&](const TileSheet& sheet) { return !usage.holds(sheet.id); });
    return map;
}

Map withoutIdleTerrains(Map map, const TileAtlas& pictures) {
    if (!map.conventions->expectsMissingArt())
        return map;
    const LayerUsage usage = usageWithRules(map);
    Tileset& tileset = map.tileset;
    tileset.terrains.removeIf([&](const Terrain& terrain) {
        return !usage.holds(terrain.id) &&
               (map.conventions->isVacant(terrain) || pictures.terrain(terrain.id)->missing);
    });
    for (Terrain& terrain : tileset.terrains)
        terrain.joins.terrains.removeIf([&](TerrainId other) { return !tileset.terrain(other); });
    return map;
}

Result<void> reportMissingArt(const Map& map, const TileAtlas& pictures, MissingArt missingArt,
                              Task& task) {
    const QList<Error> problems = pictures.problems();
    const bool mayFail = missingArt == MissingArt::Fail && !map.conventions->expectsMissingArt();
    const QSet<QString> needed =
        mayFail && !problems.isEmpty() ? imagePathsInUse(map) : QSet<QString>();
    for (const Error& problem : problems) {
        if (needed.contains(problem.file))
            return tl::make_unexpected(problem);
        task.warn(problem.text());
    }
    return {};
}

} // namespace tilewright
