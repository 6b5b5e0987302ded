#include "core/art/relinking.h"

#include <QDir>

namespace tilewright {
namespace {

template <typename Visit>
void forEachImageFile(Map& map, Visit visit) {
    const auto offer = [&](ImageSource& source) {
        if (!source.path.isEmpty() && source.embedded.isEmpty())
            visit(source.path);
    };
    for (Terrain& terrain : map.tileset.terrains)
        offer(terrain.art.image);
    for (TileSheet& sheet : map.tileset.sheets) {
        offer(sheet.image);
        for (TileData& tile : sheet.tiles)
            offer(tile.image);
    }
    for (Layer& layer : map.layers) {
        if (auto* picture = layer.as<ImageLayer>())
            offer(picture->image);
    }
}

} // namespace

QStringList imageFilesOf(Map map) {
    QStringList paths;
    forEachImageFile(map, [&](const QString& path) { paths.append(path); });
    paths.removeDuplicates();
    // Placeholders name their missing tileset.
    paths.removeAll(map.tileset.file);
    return paths;
}

QStringList missingImages(const Map& map) {
    QStringList paths = imageFilesOf(map);
    paths.removeIf([](const QString& path) { return QFileInfo::exists(path); });
    return paths;
}

void changeImagePaths(Map& map, const std::function<void(QString&)>& change) {
    Map changed = map;
    forEachImageFile(changed, change);
    if (changed != map)
        map = std::move(changed);
}

void relinkImages(Map& map, const QString& lost, const QString& found) {
    const QDir before = QFileInfo(lost).dir();
    const QDir after = QFileInfo(found).dir();
    forEachImageFile(map, [&](QString& path) {
        const QString moved = QDir::cleanPath(after.filePath(before.relativeFilePath(path)));
        if (path == lost)
            path = found;
        else if (!QFileInfo::exists(path) && QFileInfo(moved).isFile())
            path = moved;
    });
}

} // namespace tilewright
