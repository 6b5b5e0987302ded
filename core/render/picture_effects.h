#pragma once

#include "core/model/layer.h"

#include <QPainter>

namespace tilewright {

inline constexpr QRgb noTint = 0xffffffff;

/// Multiplies the colours and the alpha, in the steps that Tiled takes.
QImage tintedPicture(const QImage& picture, QRgb tint);
QPainter::CompositionMode compositionOf(BlendMode mode);
/// Smaller, and with its rim made firmer, so that shapes which fit together leave no seams.
QImage reducedCutOut(const QImage& picture, QSize size);
/// The same colour laid `times` as thickly, as far as that goes. Both are premultiplied.
QRgb thickened(QRgb colour, double times);
/// Premultiplied.
QRgb averageColourOf(const QImage& picture);

} // namespace tilewright
