#pragma once

#include "core/model/map.h"

namespace tilewright {

enum class LayerNeed { Cells, Objects, CellsOrObjects };

/// Fails with the reason when the layer is missing, of another kind, locked or hidden.
[[nodiscard]] Result<void> checkEditable(const Map& map, LayerId layer, LayerNeed need);

/// What an edit of the selection reaches.
enum class LayerScope { Current, All };

/// The current layer, the members of a current group, or all; never a locked or hidden one.
/// Fails with the reason when that leaves none. Locks do not keep `readableLayers` out.
[[nodiscard]] Result<QList<LayerId>> editableLayers(const Map& map, LayerId current,
                                                    LayerScope scope);
[[nodiscard]] Result<QList<LayerId>> readableLayers(const Map& map, LayerId current,
                                                    LayerScope scope);

/// The topmost visible layer with something in this cell, or else the lowest layer of cells.
/// Shadows count only if asked for.
LayerId layerSeenAt(const Map& map, CellPos pos, bool withShadows = false);

/// Where the layer's origin lies in the map's pixels.
QPointF offsetOf(const Map& map, LayerId layer);

} // namespace tilewright
