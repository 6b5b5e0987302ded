#pragma once

#include "app/state/shell.h"

namespace tilewright {

enum class ExportCause {
    /// The dialog: the map remembers the target if the export succeeds.
    Chosen,
    Repeated,
    Save
};

/// Exports in the background. Of two exports to one file, the later one stays.
void startExport(Shell& shell, MapSession& session, const StoredMap& source,
                 const ExportTarget& target, ExportCause cause);

/// The target that was last exported to by hand, or else the newest one.
std::optional<ExportTarget> lastExportOf(const MapSession& session);

/// Takes a target off the map's list, with a notice that offers it back. Its files stay.
void forgetExport(Shell& shell, MapSession& session, const QString& path);

} // namespace tilewright
