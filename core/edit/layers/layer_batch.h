#pragma once

#include "core/edit/layers/layer_list.h"

namespace tilewright {

using LayerIds = QList<LayerId>;

// Edits of several layers at once. They keep their order, and a member of a group that is also
// given simply goes with it. After a failure the map is as it was.

/// Those that exist and lie in no group among them, bottom first.
LayerIds outermostLayers(const Map& map, const LayerIds& layers);

bool canMoveLayers(const Map& map, const LayerIds& layers, LayerPlace place);
[[nodiscard]] Result<void> moveLayers(Map& map, const LayerIds& layers, LayerPlace place);

enum class StackStep { Up, Down };
/// Whether the foremost has somewhere to go.
bool canStepLayers(const Map& map, const LayerIds& layers, StackStep step);
[[nodiscard]] Result<void> stepLayers(Map& map, const LayerIds& layers, StackStep step);

/// Gives the copies.
[[nodiscard]] Result<LayerIds> duplicateLayers(Map& map, const LayerIds& layers);
/// Gives the new group, which lies where the topmost did.
[[nodiscard]] Result<LayerId> groupLayers(Map& map, const LayerIds& layers);

/// A map of this size with the same tileset, settings and layers, and no cells or objects.
Map emptiedLike(const Map& map, CellSize size);

} // namespace tilewright
