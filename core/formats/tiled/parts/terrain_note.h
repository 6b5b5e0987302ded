#pragma once

#include "core/formats/exporting/export_atlas.h"
#include "core/formats/tiled/parts/sheet_entry.h"

namespace tilewright::tiled {

/// What a terrain is besides its pictures, so that its atlas comes back as the same terrain.
QJsonObject terrainNoteOf(const ExportAtlas& atlas);

/// The terrain that an entry's note describes, with the atlas as its art. Unset if it has no note,
/// or the note no longer fits the tileset.
std::optional<Terrain> notedTerrain(const SheetEntry& entry, const Lattice& lattice);

/// The properties, class and collision shapes that one of the atlas's tiles was given in Tiled.
QJsonObject additionsToTile(const Terrain& terrain, int index);

} // namespace tilewright::tiled
