#pragma once

#include "core/model/map.h"

namespace tilewright {

/// A place in the stack, told from a layer that is there. `Inside` is the top of a group.
struct LayerPlace {
    enum class Side { Above, Below, Inside };

    Side side = Side::Above;
    /// `noLayer` stands for the top of the whole stack.
    LayerId layer = noLayer;
};

// A group always goes with its members. After a failure the map is as it was.

/// Gives the layer a new id, and a number after its name if that is taken.
[[nodiscard]] Result<LayerId> addLayer(Map& map, Layer layer, LayerPlace place);
/// The copy lies just above, and its objects have ids of their own.
[[nodiscard]] Result<LayerId> duplicateLayer(Map& map, LayerId layer);
void removeLayer(Map& map, LayerId layer);

/// Whether the place exists and lies outside the layer itself.
bool canMoveLayer(const Map& map, LayerId layer, LayerPlace place);
[[nodiscard]] Result<void> moveLayer(Map& map, LayerId layer, LayerPlace place);

/// One step up or down the stack, entering and leaving groups on the way. Nothing at its ends.
std::optional<LayerPlace> placeAbove(const Map& map, LayerId layer);
std::optional<LayerPlace> placeBelow(const Map& map, LayerId layer);

/// The next layer down in the same group, or null.
const Layer* siblingBelow(const Map& map, LayerId layer);

} // namespace tilewright
