#include "core/model/maker_map.h"

namespace tilewright {

QList<Layer> numberedLayers(const Map& map) {
    QList<Layer> layers = map.layers;
    const QList<LayerId> planes = layersWithRole(map, GridRole::Tiles);
    const QList<LayerId> shadows = layersWithRole(map, GridRole::Shadows);
    if (!planes.isEmpty() && !shadows.isEmpty()) {
        const int from = map.layerIndex(shadows.first());
        layers.move(from, std::max(from, map.layerIndex(planes.last())));
    }
    return layers;
}

QList<LayerId> layersWithRole(const Map& map, GridRole role) {
    QList<LayerId> ids;
    for (const Layer& layer : map.layers) {
        if (const auto* content = layer.as<GridLayer>(); content && content->role == role)
            ids.append(layer.id);
    }
    return ids;
}

} // namespace tilewright
