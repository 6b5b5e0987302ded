#pragma once

#include "app/state/shell.h"
#include "core/edit/layers/layer_batch.h"

namespace tilewright {

/// The Layer menu.
void addLayerActions(Shell& shell);

// Each is one undo step on the current map, except that solo is only a way of looking.

void commitLayerMove(Shell& shell, const LayerIds& layers, LayerPlace place);
/// If the layer is among those selected, they all follow it.
void toggleLayerVisibility(MapSession& session, LayerId layer);
void toggleLayerLock(MapSession& session, LayerId layer);
void toggleSolo(MapSession& session, LayerId layer);

} // namespace tilewright
