#pragma once

#include "core/formats/exporting/joined_atlas.h"

namespace tilewright {

/// The members of the plain JSON that describe the atlas, its tiles and the terrains.
QJsonObject plainTilesetJson(const ExportJob& job, const JoinedAtlas& joined);

} // namespace tilewright
