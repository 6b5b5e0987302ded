#pragma once

#include "core/import/pack/art_pack.h"

namespace tilewright {

/// The tilesets of Tiled and Godot that lie in the folders among `paths`. One that cannot be read
/// is warned of.
[[nodiscard]] Result<QList<Tileset>> readPackTilesets(const QStringList& paths, Task& task);

/// Takes from the sheets the found terrains that a tileset has marked: its author knows better.
void dropMarkedTerrains(QList<PackSheet>& sheets, const QList<Tileset>& tilesets);

} // namespace tilewright
