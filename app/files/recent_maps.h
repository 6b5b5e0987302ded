#pragma once

namespace tilewright {

class Shell;

/// The Open Recent menu.
void installRecentMaps(Shell& shell);

/// Opens the maps that were open last time, or the sample if there is nothing else to show.
void reopenLastMaps(Shell& shell);

} // namespace tilewright
