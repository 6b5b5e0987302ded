#include "core/art/aseprite/blending.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tilewright::aseprite {
namespace {

/// Red, green and blue from 0 to 1.
using Shade = std::array<double, 3>;

Shade shadeOf(QRgb color) {
    return {qRed(color) / 255.0, qGreen(color) / 255.0, qBlue(color) / 255.0};
}

double luminosityOf(const Shade& shade) {
    return 0.3 * shade[0] + 0.59 * shade[1] + 0.11 * shade[2];
}

double saturationOf(const Shade& shade) {
    return std::ranges::max(shade) - std::ranges::min(shade);
}

Shade withLuminosity(Shade shade, double wanted) {
    const double shift = wanted - luminosityOf(shade);
    for (double& channel : shade)
        channel += shift;
    const double grey = luminosityOf(shade);
    const auto [least, most] = std::ranges::minmax(shade);
    for (double& channel : shade) {
        if (least < 0 && least < grey)
            channel = grey + (channel - grey) * grey / (grey - least);
        if (most > 1 && most > grey)
            channel = grey + (channel - grey) * (1 - grey) / (most - grey);
    }
    return shade;
}

Shade withSaturation(const Shade& shade, double wanted) {
    const auto [least, most] = std::ranges::minmax(shade);
    Shade result{};
    if (most > least) {
        for (std::size_t index = 0; index < shade.size(); ++index)
            result[index] = (shade[index] - least) * wanted / (most - least);
        // Exactly, since the channels are rounded down in the end.
        result[shade[2] == most ? 2 : shade[1] == most ? 1 : 0] = wanted;
    }
    // When the two lowest channels tie in these ways, Aseprite leaves the first as it was.
    if (shade[0] == shade[1] && shade[0] == least)
        result[0] = least;
    else if (shade[1] == shade[2] && shade[1] == least)
        result[1] = least;
    return result;
}

Shade mixedShade(const Shade& below, const Shade& above, BlendMode mode) {
    if (mode == BlendMode::Hue)
        return withLuminosity(withSaturation(above, saturationOf(below)), luminosityOf(below));
    if (mode == BlendMode::Saturation)
        return withLuminosity(withSaturation(below, saturationOf(above)), luminosityOf(below));
    return mode == BlendMode::Color ? withLuminosity(above, luminosityOf(below))
                                    : withLuminosity(below, luminosityOf(above));
}

/// As a fraction of 255, and no more than that.
int quotient(int dividend, int divisor) {
    if (dividend == 0)
        return 0;
    return dividend >= divisor ? 255 : (dividend * 255 + divisor / 2) / divisor;
}

int softLight(double below, double above) {
    const double lifted =
        below <= 0.25 ? ((16 * below - 12) * below + 4) * below : std::sqrt(below);
    const double result = above <= 0.5 ? below - (1 - 2 * above) * below * (1 - below)
                                       : below + (2 * above - 1) * (lifted - below);
    return static_cast<int>(std::lround(result * 255));
}

int mixedChannel(int below, int above, BlendMode mode) {
    using enum BlendMode;
    switch (mode) {
    case Multiply:
        return scaled(below, above);
    case Screen:
        return below + above - scaled(below, above);
    case Overlay:
        return mixedChannel(above, below, HardLight);
    case Darken:
        return std::min(below, above);
    case Lighten:
        return std::max(below, above);
    case ColorDodge:
        return quotient(below, 255 - above);
    case ColorBurn:
        return 255 - quotient(255 - below, above);
    case HardLight:
        return above < 128 ? scaled(below, 2 * above)
                           : mixedChannel(below, 2 * above - 255, Screen);
    case SoftLight:
        return softLight(below / 255.0, above / 255.0);
    case Difference:
        return std::abs(below - above);
    case Exclusion:
        return below + above - 2 * scaled(below, above);
    case Addition:
        return std::min(255, below + above);
    case Subtract:
        return std::max(0, below - above);
    case Divide:
        return quotient(below, above);
    default:
        return above;
    }
}

template <typename Mix>
QRgb byChannel(QRgb first, QRgb second, int alpha, Mix mix) {
    return qRgba(mix(qRed(first), qRed(second)), mix(qGreen(first), qGreen(second)),
                 mix(qBlue(first), qBlue(second)), alpha);
}

/// The colour that a mode makes of two opaque ones, with the alpha of `above`.
QRgb mixedColor(QRgb below, QRgb above, BlendMode mode) {
    if (mode < BlendMode::Hue || mode > BlendMode::Luminosity) {
        return byChannel(below, above, qAlpha(above),
                         [mode](int low, int high) { return mixedChannel(low, high, mode); });
    }
    const Shade shade = mixedShade(shadeOf(below), shadeOf(above), mode);
    const auto level = [](double channel) { return static_cast<int>(255 * channel); };
    return qRgba(level(shade[0]), level(shade[1]), level(shade[2]), qAlpha(above));
}

QRgb over(QRgb below, QRgb above, int alpha) {
    const int total = alpha + qAlpha(below) - scaled(qAlpha(below), alpha);
    return byChannel(below, above, total,
                     [=](int low, int high) { return low + (high - low) * alpha / total; });
}

/// For two colours of the same alpha.
QRgb towards(QRgb from, QRgb to, int share) {
    return byChannel(from, to, qAlpha(from),
                     [share](int start, int end) { return start + scaled(end - start, share); });
}

} // namespace

QRgb blended(QRgb below, QRgb above, int opacity, BlendMode mode) {
    const int alpha = scaled(qAlpha(above), opacity);
    if (alpha == 0)
        return below;
    if (qAlpha(below) == 0 || (alpha == 255 && mode == BlendMode::Normal))
        return qRgba(qRed(above), qGreen(above), qBlue(above), alpha);
    const QRgb plain = over(below, above, alpha);
    if (mode == BlendMode::Normal)
        return plain;
    // The mode counts for as much as there is beneath to blend with.
    const QRgb mixed = over(below, mixedColor(below, above, mode), alpha);
    return towards(towards(plain, mixed, qAlpha(below)), mixed, scaled(qAlpha(below), alpha));
}

} // namespace tilewright::aseprite
