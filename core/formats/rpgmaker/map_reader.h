#pragma once

#include "core/base/task.h"
#include "core/formats/rpgmaker/data/maker.h"
#include "core/model/map.h"

namespace tilewright::rpgmaker {

/// Reads one map file, with the tileset and images of the project around it.
[[nodiscard]] Result<Map> readMakerMap(const QString& path, Maker maker, Task& task);

/// The tileset of a map that was read from `path`, with the images that can be found now.
[[nodiscard]] Result<Tileset> readTilesetAgain(const Map& map, const QString& path, Task& task);
/// Gives the maker's terrains and sheets the pictures of `found`, and terrains its names.
void takePictures(Tileset& tileset, const Tileset& found);

} // namespace tilewright::rpgmaker
