#pragma once

#include "app/state/map_session.h"
#include "core/tools/toolbox.h"

namespace tilewright {

/// The selection, the mirror lines, the selected objects with their handles, and the tool's hints.
void paintToolOverlay(QPainter& painter, const MapSession& session, const Viewport& viewport,
                      const Toolbox& toolbox, const ToolHints& hints, const ToolHost& host);

} // namespace tilewright
