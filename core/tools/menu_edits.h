#pragma once

#include "core/art/tile_atlas.h"
#include "core/tools/tool.h"

#include <QFuture>

namespace tilewright {

// The menu commands. Each is one undo step, or tells the user why it did nothing.
// They reach the layers of `ToolSettings::scope`. Selected objects come before selected cells.

void selectEverything(ToolHost& host);
void selectNothing(ToolHost& host);
void invertSelection(ToolHost& host);

/// Nothing if there is nothing to copy. A huge clip is put together by a worker.
std::optional<QFuture<Map>> copySelected(ToolHost& host);
std::optional<QFuture<Map>> cutSelected(ToolHost& host);
void deleteSelected(ToolHost& host);
using ObjectsEdit = std::function<void(Map&, LayerId, const QList<ObjectId>&)>;
/// One undo step. False if the current layer refuses it.
bool editSelectedObjects(ToolHost& host, const QString& label, const ObjectsEdit& edit);
void duplicateSelectedObjects(ToolHost& host);
void turnSelected(ToolHost& host, Turn turn);
/// A single terrain has no way round, so with that as the stamp the selection is turned.
void turnStampOrSelected(ToolHost& host, Turn turn);
void pasteInPlace(ToolHost& host, const Map& clip);

// These take the whole map when nothing is selected.

void pinSelected(ToolHost& host);
void resolveSelected(ToolHost& host);
void restoreSelectedResults(ToolHost& host);
void bakeSelected(ToolHost& host, std::shared_ptr<const TileAtlas> atlas);
/// Paints `cells` with the user's ink, measured from the selection's top left and kept within it.
void paintFromGrid(ToolHost& host, CellSet cells);

} // namespace tilewright
