#pragma once

#include "core/model/image_source.h"

#include <QImage>

namespace tilewright {

/// The opaque tiles of a sheet, without the ground that shows in them. Ground is a tile that others
/// repeat pixel for pixel in their corners. All other tiles are blank, and the image is null if
/// there is no ground. `sheet` is as `loadImage` gives it.
QImage thingsOnGround(const QImage& sheet, const SheetGrid& grid);

} // namespace tilewright
