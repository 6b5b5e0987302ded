#pragma once

#include "app/fields/property_page.h"

namespace tilewright {

// Each is for a widget to take over.

PropertyPage* newMapPage(Shell& shell);
PropertyPage* newLayerPage(Shell& shell);
PropertyPage* newTerrainPage(Shell& shell);
/// The plain tiles of the stamps.
PropertyPage* newTilePage(Shell& shell);
PropertyPage* newObjectPage(Shell& shell);
/// These two stand in for the three above in a map that another editor's file limits.
PropertyPage* newSettingsPage(Shell& shell);
PropertyPage* newEventPage(Shell& shell);
PropertyPage* newCellPage(Shell& shell);
/// These two go beneath the page of a tile, or of a terrain of a transition set.
PropertyPage* newSheetPage(Shell& shell);
PropertyPage* newSetPage(Shell& shell);

} // namespace tilewright
