#pragma once

#include "app/state/shell.h"

namespace tilewright {

struct MapToOpen {
    QString path;
    /// Which map of a file that holds several. The first by default.
    QString level{};
};

/// Reads the files in the background, opens them in this order, and then calls `done`.
/// A map that is open already only becomes the current one.
void openMaps(Shell& shell, const QList<MapToOpen>& maps, const std::function<void()>& done = {});

/// Empty for a map that has its file to itself.
QString levelOf(const MapSession& session);
/// The open map that is this level of the file, or null.
MapSession* sessionOf(const Workspace& workspace, const QString& path, const QString& level);

/// Tells the session, its shared tileset and everybody else that this state is on disk.
void markSaved(Shell& shell, MapSession& session, const StoredMap& written, Revision revision);

} // namespace tilewright
