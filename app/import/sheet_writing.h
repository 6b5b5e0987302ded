#pragma once

namespace tilewright {

class MapSession;
class Shell;

/// Each asks for a layout and a file, and writes a sheet.
void saveTerrainAsLayout(Shell& shell, MapSession& session);
void saveSheetTemplate(Shell& shell);

} // namespace tilewright
