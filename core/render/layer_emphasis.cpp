#include "core/render/layer_emphasis.h"

namespace tilewright {
namespace {

template <typename Change>
void changeLayersOutside(Map& map, LayerId kept, Change change) {
    const int first = map.layerIndex(kept);
    if (first < 0)
        return;
    const int end = map.subtreeEnd(first);
    for (int index = 0; index < map.layers.size(); ++index) {
        if ((index < first || index >= end) && !map.layers[index].as<GroupLayer>())
            change(map.layers[index]);
    }
}

} // namespace

Map withEmphasis(Map map, LayerId solo, LayerId bright) {
    constexpr double dimmed = 0.3;
    changeLayersOutside(map, solo, [](Layer& layer) { layer.visible = false; });
    for (LayerId id = solo; map.layer(id); id = map.layer(id)->parent)
        map.editLayer(id)->visible = true;
    changeLayersOutside(map, bright, [](Layer& layer) { layer.opacity *= dimmed; });
    return map;
}

} // namespace tilewright
