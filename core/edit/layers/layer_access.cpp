#include "core/edit/layers/layer_access.h"

#include "core/base/tr.h"

namespace tilewright {
namespace {

Result<void> checkLayerAccess(const Map& map, LayerId id, LayerNeed need, bool writing) {
    const auto refusal = [](const QString& text) { return fail(ErrorCode::InvalidArgument, text); };
    const Layer* layer = map.layer(id);
    if (!layer)
        return refusal(Tr::tr("Add a layer first."));
    if (need == LayerNeed::Objects && !layer->as<ObjectLayer>())
        return refusal(
            Tr::tr("“%1” cannot hold objects. Choose or add an object layer.").arg(layer->name));
    if (!layer->as<GridLayer>() && (need == LayerNeed::Cells || !layer->as<ObjectLayer>()))
        return refusal(
            Tr::tr("“%1” cannot hold tiles. Choose or add a tile layer.").arg(layer->name));
    const LayerStyle style = map.styleOf(*layer);
    if (writing && style.locked)
        return refusal(Tr::tr("“%1” is locked. Unlock it in the Layers panel.").arg(layer->name));
    if (!style.visible)
        return refusal(Tr::tr("“%1” is hidden. Show it in the Layers panel.").arg(layer->name));
    return {};
}

Result<QList<LayerId>> layersInScope(const Map& map, LayerId current, LayerScope scope,
                                     bool writing) {
    const int index = map.layerIndex(current);
    const bool all = scope == LayerScope::All || index < 0;
    const int end = all ? static_cast<int>(map.layers.size()) : map.subtreeEnd(index);
    QList<LayerId> found;
    LayerId toExplain = current;
    for (int at = all ? 0 : index; at < end; ++at) {
        const Layer& layer = map.layers[at];
        if (checkLayerAccess(map, layer.id, LayerNeed::CellsOrObjects, writing))
            found.append(layer.id);
        else if (layer.as<GridLayer>())
            toExplain = layer.id;
    }
    if (found.isEmpty())
        TW_TRY(checkLayerAccess(map, toExplain, LayerNeed::CellsOrObjects, writing));
    return found;
}

} // namespace

Result<void> checkEditable(const Map& map, LayerId layer, LayerNeed need) {
    return checkLayerAccess(map, layer, need, true);
}

Result<QList<LayerId>> editableLayers(const Map& map, LayerId current, LayerScope scope) {
    return layersInScope(map, current, scope, true);
}

Result<QList<LayerId>> readableLayers(const Map& map, LayerId current, LayerScope scope) {
    return layersInScope(map, current, scope, false);
}

LayerId layerSeenAt(const Map& map, CellPos pos, bool withShadows) {
    LayerId seen = noLayer;
    for (const Layer& layer : map.layers) {
        const auto* grid = layer.as<GridLayer>();
        if (!grid || !map.styleOf(layer).visible ||
            (grid->role == GridRole::Shadows && !withShadows))
            continue;
        if (seen == noLayer || (map.bounds().contains(pos) && !grid->cells.at(pos).isEmpty()))
            seen = layer.id;
    }
    return seen;
}

QPointF offsetOf(const Map& map, LayerId layer) {
    const Layer* found = map.layer(layer);
    return found ? map.styleOf(*found).offset : QPointF();
}

} // namespace tilewright
