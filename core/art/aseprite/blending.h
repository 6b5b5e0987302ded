#pragma once

#include <QRgb>

namespace tilewright::aseprite {

/// In the file's numbering.
enum class BlendMode {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Color,
    Luminosity,
    Addition,
    Subtract,
    Divide,
};

/// The product of two fractions of 255, rounded.
constexpr int scaled(int value, int fraction) {
    const int product = value * fraction + 128;
    return (product + (product >> 8)) >> 8;
}

/// `above` drawn on `below`, both with straight alpha. These are the blend modes of the W3C's
/// "Compositing and Blending", rounded so that the result equals Aseprite's own export.
QRgb blended(QRgb below, QRgb above, int opacity, BlendMode mode);

} // namespace tilewright::aseprite
