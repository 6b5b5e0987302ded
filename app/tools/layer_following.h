#pragma once

#include "app/state/map_session.h"
#include "core/tools/tool_settings.h"

namespace tilewright {

/// Notes the current layer as the last one used of its kind.
void rememberLayer(MapSession& session);

/// Goes between tile and object layers when the user takes up a tool for the other kind: to the
/// one last used, or else the topmost that can be edited.
void goToLayerFor(ToolKind tool, MapSession& session);

} // namespace tilewright
