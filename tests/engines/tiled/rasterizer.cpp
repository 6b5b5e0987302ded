#include "tests/engines/tiled/rasterizer.h"

#include "core/formats/exporting/numbered_map.h"
#include "tests/support/programs.h"

#include <QTemporaryDir>
#include <QtMath>

namespace tilewright {

QImage rasterized(const QString& path, const QStringList& options) {
    const QTemporaryDir folder;
    const QString picture = folder.filePath("drawn.png");
    runProgram("tmxrasterizer", options + QStringList{"--no-smoothing", path, picture});
    return QImage(picture);
}

QImage withinMap(const QImage& picture, const Map& map) {
    Task task;
    const NumberedMap numbered = NumberedMap::of(map, task).value();
    QPoint margin;
    for (const Layer& layer : map.layers) {
        const QPointF offset = map.styleOf(layer).offset +
                               (std::ranges::any_of(numbered.planesOf(layer), &Plane::terrain)
                                    ? map.lattice().dualGridOffset()
                                    : QPoint());
        if (!layer.as<GroupLayer>())
            margin = {std::max(margin.x(), qCeil(-offset.x())),
                      std::max(margin.y(), qCeil(-offset.y()))};
    }
    return picture.copy({margin, map.pixelSize()});
}

Map withoutMarkers(Map map) {
    for (Layer& layer : map.layers) {
        if (auto* content = layer.as<ObjectLayer>()) {
            for (MapObject& object : content->objects)
                object.visible = object.visible && object.shape == ObjectShape::Tile;
        }
    }
    return map;
}

} // namespace tilewright
