#pragma once

#include "core/formats/baked/joined_atlas.h"

namespace tilewright {

/// The members of the plain JSON that describe the atlas, its tiles and the terrains.
QJsonObject plainTilesetJson(const BakedExport& job, const JoinedAtlas& joined);

} // namespace tilewright
