#pragma once

#include "app/state/shell.h"

namespace tilewright {

// For files that hold several maps, as LDtk's projects do.

/// Empty for a map that has its file to itself.
QString levelOf(const MapSession& session);
/// The open map that is this level of the file, or null.
MapSession* sessionOf(const Workspace& workspace, const QString& path, const QString& level);

/// Those that the user picks, in the file's order. None for Cancel.
QStringList chooseLevels(QWidget* parent, const QString& path, const QStringList& levels);

/// Call it before `saved` gets the stamps of the files that it wrote. The other open levels of
/// those files then do not take this for another program's change, unless it concerns them.
void shareNewStamps(Workspace& workspace, const MapSession& saved, const StoredMap& written);

} // namespace tilewright
