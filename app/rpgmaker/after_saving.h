#pragma once

#include "app/state/shell.h"

namespace tilewright {

/// Changes every state of a map alike. That is no edit: it is neither undone nor unsaved.
void amendQuietly(MapSession& session, const std::function<void(Map&)>& change);

/// Brings the rest of a project, and its open maps, up to date with a map that was just saved.
void followSavedMap(Shell& shell, MapSession& session, const Map& saved);

} // namespace tilewright
