#pragma once

#include "core/model/map.h"

namespace tilewright::tiled {

// Settings of a Tiled file that mean nothing to Tilewright, for a person to see and change.

/// The template that the object is an instance of, as its map names it, or nothing.
QString templateNameOf(const MapObject& object);
/// The object keeps all that the template gave it.
void detachFromTemplate(MapObject& object);

/// Of the chunks that an infinite map is saved in. Unset for other maps, unless their file has one.
std::optional<QSize> savedChunkSizeOf(const Map& map);
void setSavedChunkSize(Map& map, QSize size);

/// The grid that Tiled lays over a tile in its own editors.
struct EditingGrid {
    bool isIsometric = false;
    QSize size;
};

/// Unset where the file states none.
std::optional<EditingGrid> editingGridOf(const TileSheet& sheet);
void setEditingGrid(TileSheet& sheet, EditingGrid grid);

} // namespace tilewright::tiled
