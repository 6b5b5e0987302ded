#pragma once

#include "core/model/cell.h"

#include <QImage>

namespace tilewright {

inline constexpr QRgb noTint = 0xffffffff;

/// Multiplies the colours and the alpha, in the steps that Tiled takes.
QImage tintedPicture(const QImage& picture, QRgb tint);
/// Premultiplied.
QRgb averageColourOf(const QImage& picture);

} // namespace tilewright
