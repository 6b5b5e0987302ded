#include "app/tools/layer_following.h"

namespace tilewright {
namespace {

struct LastLayers {
    LayerId tiles = noLayer;
    LayerId objects = noLayer;
};

} // namespace

void rememberLayer(MapSession& session) {
    const Layer* layer = session.layer();
    if (layer && layer->as<GridLayer>())
        session.data<LastLayers>().tiles = layer->id;
    else if (layer && layer->as<ObjectLayer>())
        session.data<LastLayers>().objects = layer->id;
}

void goToLayerFor(ToolKind tool, MapSession& session) {
    const bool onObjects = session.layer() && session.layer()->as<ObjectLayer>();
    if (onObjects ? !usesInk(tool) : !worksOnObjects(tool))
        return;
    const Map& map = session.map();
    const auto suits = [&](LayerId layer) {
        return checkEditable(map, layer, onObjects ? LayerNeed::Cells : LayerNeed::Objects)
            .has_value();
    };
    LayerId wanted =
        onObjects ? session.data<LastLayers>().tiles : session.data<LastLayers>().objects;
    for (auto above = map.layers.rbegin(); above != map.layers.rend() && !suits(wanted); ++above)
        wanted = above->id;
    if (!suits(wanted))
        return;
    // Objects left selected would keep their outlines over the painting.
    if (onObjects)
        session.setSelectedObjects({});
    session.setCurrentLayer(wanted);
}

} // namespace tilewright
