#pragma once

#include "core/model/layer.h"

#include <QPainter>

namespace tilewright {

inline constexpr QRgb noTint = 0xffffffff;

/// Multiplies the colours and the alpha, in the steps that Tiled takes.
QImage tintedPicture(const QImage& picture, QRgb tint);
QPainter::CompositionMode compositionOf(BlendMode mode);
/// Premultiplied.
QRgb averageColourOf(const QImage& picture);

} // namespace tilewright
