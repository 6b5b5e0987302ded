#include "core/edit/layers/layer_batch.h"

#include "core/base/tr.h"
#include "core/edit/objects/references.h"
#include "core/edit/rules/rule_references.h"

namespace tilewright {
namespace {

/// So that none steps over another.
LayerIds foremostFirst(const Map& map, const LayerIds& layers, StackStep step) {
    LayerIds ordered = outermostLayers(map, layers);
    if (step == StackStep::Up)
        std::ranges::reverse(ordered);
    return ordered;
}

std::optional<LayerPlace> placeAfterStep(const Map& map, LayerId layer, StackStep step) {
    return step == StackStep::Up ? placeAbove(map, layer) : placeBelow(map, layer);
}

} // namespace

LayerIds outermostLayers(const Map& map, const LayerIds& layers) {
    LayerIds outermost;
    for (int index = 0; index < map.layers.size();) {
        const bool isGiven = layers.contains(map.layers[index].id);
        if (isGiven)
            outermost.append(map.layers[index].id);
        index = isGiven ? map.subtreeEnd(index) : index + 1;
    }
    return outermost;
}

bool canMoveLayers(const Map& map, const LayerIds& layers, LayerPlace place) {
    return std::ranges::all_of(layers,
                               [&](LayerId layer) { return canMoveLayer(map, layer, place); });
}

Result<void> moveLayers(Map& map, const LayerIds& layers, LayerPlace place) {
    Map result = map;
    for (const LayerId layer : outermostLayers(map, layers)) {
        TW_TRY(moveLayer(result, layer, place));
        place = {LayerPlace::Side::Above, layer};
    }
    map = std::move(result);
    return {};
}

bool canStepLayers(const Map& map, const LayerIds& layers, StackStep step) {
    return placeAfterStep(map, foremostFirst(map, layers, step).value(0), step).has_value();
}

Result<void> stepLayers(Map& map, const LayerIds& layers, StackStep step) {
    Map result = map;
    for (const LayerId layer : foremostFirst(map, layers, step)) {
        const std::optional<LayerPlace> place = placeAfterStep(result, layer, step);
        if (!place)
            return {};
        TW_TRY(moveLayer(result, layer, *place));
    }
    map = std::move(result);
    return {};
}

Result<LayerIds> duplicateLayers(Map& map, const LayerIds& layers) {
    Map result = map;
    LayerIds copies;
    QMap<LayerId, LayerId> byOriginal;
    for (const LayerId layer : outermostLayers(map, layers)) {
        TW_ASSIGN(const LayerId copy, duplicateLayer(result, layer));
        copies.append(copy);
        byOriginal.insert(layer, copy);
    }
    watchCopies(result, byOriginal);
    map = std::move(result);
    return copies;
}

Result<LayerId> groupLayers(Map& map, const LayerIds& layers) {
    Map result = map;
    TW_ASSIGN(
        const LayerId group,
        addLayer(result, {.name = Tr::tr("Group"), .content = GroupLayer{}},
                 {LayerPlace::Side::Above, foremostFirst(map, layers, StackStep::Up).value(0)}));
    TW_TRY(moveLayers(result, layers, {LayerPlace::Side::Inside, group}));
    map = std::move(result);
    return group;
}

Map emptiedLike(const Map& map, CellSize size) {
    Map next = Map::blank(size, map.tileSize, map.gridShape);
    next.outside = map.outside;
    next.wallRule = map.wallRule;
    next.background = map.background;
    next.className = map.className;
    next.tileset = map.tileset;
    next.layers = map.layers;
    for (Layer& layer : next.layers) {
        layer.visit([](GridLayer& grid) { grid.cells = {}; },
                    [](ObjectLayer& content) { content.objects.clear(); }, [](ImageLayer&) {},
                    [](GroupLayer&) {});
    }
    dropLostReferences(next, map);
    return next;
}

} // namespace tilewright
