#pragma once

#include <QRgb>

namespace tilewright {

/// Each channel times `alpha` / 255, rounded as QPainter does, so that our pictures equal those of
/// programs that draw with it.
constexpr QRgb faded(QRgb pixel, unsigned alpha) {
    const unsigned even = (pixel & 0xff00ffU) * alpha;
    const unsigned odd = (pixel >> 8 & 0xff00ffU) * alpha;
    return ((even + (even >> 8 & 0xff00ffU) + 0x800080U) >> 8 & 0xff00ffU) |
           ((odd + (odd >> 8 & 0xff00ffU) + 0x800080U) & 0xff00ff00U);
}

/// Both premultiplied.
constexpr QRgb over(QRgb top, QRgb bottom) {
    return top + faded(bottom, 255 - (top >> 24));
}

/// An opacity from 0 to 1 as QPainter applies it.
constexpr unsigned alphaOf(double opacity) {
    return static_cast<unsigned>(opacity * 256) * 255 >> 8;
}

} // namespace tilewright
