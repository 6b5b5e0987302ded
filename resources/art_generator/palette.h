#pragma once

#include <QRgb>

#include <algorithm>
#include <array>

namespace art {

/// Seven shades of one material, darkest first. Shadows lean to violet and lights to yellow.
struct Ramp {
    std::array<QRgb, 7> shades;

    /// The opaque colour of a shade; one past either end gives that end.
    constexpr QRgb operator[](int shade) const {
        return 0xff000000 | shades[std::clamp(shade, 0, 6)];
    }
};

constexpr Ramp grass{{0x24564a, 0x35774a, 0x4e984b, 0x62aa4e, 0x6fb551, 0x86c459, 0xb0d96e}};
constexpr Ramp leaf{{0x17363d, 0x1e5044, 0x296a47, 0x3a864a, 0x57a34c, 0x83c257, 0xb9dd72}};
constexpr Ramp needle{{0x142b3b, 0x194044, 0x1f574c, 0x2a7052, 0x3f8b58, 0x64a962, 0x9ac873}};
constexpr Ramp blossom{{0x54294d, 0x873f68, 0xb55b82, 0xd97c99, 0xeea1b1, 0xf9c5c8, 0xffe8e0}};
constexpr Ramp gold{{0x57292f, 0x8a4032, 0xb85f35, 0xdb8438, 0xefab42, 0xf9cf5c, 0xffee9c}};
constexpr Ramp sand{{0x8f684f, 0xb58d62, 0xd3b178, 0xe3c68b, 0xecd399, 0xf4e1ad, 0xfdf3d2}};
constexpr Ramp dirt{{0x4a3038, 0x6b453e, 0x8c5f47, 0xa97a51, 0xb98a59, 0xc79a65, 0xdcb67e}};
constexpr Ramp water{{0x2968a8, 0x2e7cb8, 0x3692c6, 0x41a3cf, 0x5cbcd6, 0x8cdade, 0xecfbf4}};
constexpr Ramp stone{{0x2b2b44, 0x454660, 0x61647c, 0x7f8496, 0x9da2ac, 0xbbbfbf, 0xdcdcd2}};
constexpr Ramp rock{{0x382b40, 0x564050, 0x755a5c, 0x94766b, 0xb0957f, 0xc9b296, 0xe2d2b2}};
constexpr Ramp wood{{0x38232f, 0x573436, 0x7a4c3c, 0x9c6743, 0xbb8650, 0xd6a765, 0xecc987}};
constexpr Ramp clay{{0x47213a, 0x742d3e, 0x9f3e40, 0xc25544, 0xdc734d, 0xee975e, 0xf9bf80}};
constexpr Ramp slate{{0x212848, 0x2c3c66, 0x375485, 0x446ea0, 0x588ab6, 0x7aa9ca, 0xaacfdf}};

constexpr QRgb clear = 0;

/// The translucent colour of every cast shadow, so that it suits any ground.
constexpr QRgb shadow(int alpha = 72) {
    return qRgba(24, 30, 66, alpha);
}

constexpr QRgb faded(QRgb colour, int alpha) {
    return qRgba(qRed(colour), qGreen(colour), qBlue(colour), alpha);
}

} // namespace art
