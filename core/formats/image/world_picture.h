#pragma once

#include "core/formats/project_format.h"

namespace tilewright {

/// One floor of a world as a PNG: of those that have maps, the one nearest to 0.
ProjectFormat worldPictureFormat();

} // namespace tilewright
