#include "side_on.h"

#include <cmath>

namespace art {
namespace {

constexpr int backdropTiles = 20;
constexpr int backdropWidth = backdropTiles * tileSize;

/// From 0 to 1, in straight lines between random points. `grain` must divide the width.
double ridge(int x, int grain, int seed) {
    const auto at = [&](int step) {
        return pick(wrap(wrap(x, backdropWidth) / grain + step, backdropWidth / grain), 0, seed,
                    101) /
               100.0;
    };
    return at(0) + (at(1) - at(0)) * wrap(x, grain) / grain;
}

/// One of a run of colours, with a chequered seam between each and the next.
template <std::size_t Count>
QRgb banded(const std::array<QRgb, Count>& colours, int x, int y, int below, int bandHeight) {
    const int jitter = wrap(x + y, 2) * 4 + (wrap(x, 2) + wrap(y, 2) == 0 ? 4 : 0);
    return 0xff000000 | colours[std::clamp((below + jitter) / bandHeight, 0, int(Count) - 1)];
}

void drawCloud(Canvas& sky, int left, int base, int puffs, int seed) {
    const auto inside = [&](int x, int y) {
        for (int puff = 0; puff < puffs && y < base; ++puff) {
            const int radius = 7 + 5 * std::min(puff, puffs - 1 - puff) + pick(puff, 0, seed, 6);
            if (length(x - left - 15 * puff, y - base + radius / 2.0) < radius)
                return true;
        }
        return false;
    };
    sky.fill(left - 20, base - 50, 15 * puffs + 40, 50, [&](int column, int row) -> QRgb {
        const int x = left - 20 + column;
        const int y = base - 50 + row;
        if (!inside(x, y))
            return clear;
        return y > base - 5 - 5 * ridge(x, 8, seed) ? 0xffd3e8f5
               : inside(x + 3, y + 2)               ? 0xfff8fcfd
                                                    : 0xffe4f2f9;
    });
}

} // namespace

QImage drawSky() {
    constexpr std::array<QRgb, 9> air{0x5ba8e2, 0x66b1e6, 0x72bae9, 0x80c3ec, 0x8fccee,
                                      0x9fd5f0, 0xb0def1, 0xc1e6f1, 0xd2edf0};
    Canvas sky(backdropTiles, 18);
    sky.fill(0, 0, backdropWidth, 18 * tileSize,
             [&](int x, int y) { return banded(air, x, y, y, 40); });
    drawCloud(sky, 40, 90, 6, 1);
    drawCloud(sky, 230, 165, 4, 2);
    drawCloud(sky, 370, 70, 7, 3);
    drawCloud(sky, 545, 140, 5, 4);
    return sky.image();
}

QImage drawMountains() {
    struct Peak {
        int x;
        int top;
    };
    constexpr std::array<Peak, 5> peaks{{{250, 70}, {590, 62}, {120, 14}, {430, 4}, {320, 104}}};
    constexpr std::array<QRgb, 4> lit{0x93b3d6, 0x9bbcda, 0xa5c6de, 0xb1d2e2};
    constexpr std::array<QRgb, 4> shaded{0x7c9bc8, 0x88a9cf, 0x98bad8, 0xabcde0};
    Canvas canvas(backdropTiles, 13);
    for (const Peak peak : peaks) {
        canvas.fill(0, 0, backdropWidth, 13 * tileSize, [&](int x, int y) -> QRgb {
            const int across =
                wrap(x - peak.x + backdropWidth / 2, backdropWidth) - backdropWidth / 2;
            const double rough = std::min(1.0, std::abs(across) / 30.0) *
                                 (16 * ridge(x, 20, peak.x) + 4 * ridge(x, 5, 1));
            if (y < peak.top + 0.85 * std::abs(across) + rough)
                return clear;
            const bool isLit =
                across < std::min(1.0, (y - peak.top) / 40.0) * (34 * ridge(y, 16, peak.x) - 12) +
                             0.15 * (y - peak.top);
            if (y < 46 + 24 * ridge(x, 8, 3))
                return isLit ? 0xfff1f7fb : 0xffc6d9ee;
            return banded(isLit ? lit : shaded, x, y, y - 90, 34);
        });
    }
    return canvas.image();
}

QImage drawWoods() {
    constexpr std::array<QRgb, 3> rows{0xff83bcb6, 0xff66a8a0, 0xff4f9389};
    constexpr int height = 9 * tileSize;
    Canvas canvas(backdropTiles, 9);
    for (int row = 0; row < 3; ++row) {
        const auto groundAt = [row](int x) {
            return 36 + 38 * row + int(40 * ridge(x, 128, 11 + row));
        };
        for (int x = 0; x < backdropWidth; ++x)
            canvas.box(x, groundAt(x), 1, height, rows[row]);
        for (int x = 0; x < backdropWidth; x += 9 + 3 * row + pick(x, row, 5, 9)) {
            const int tall = 22 + 9 * row + pick(x, row, 6, 16 + 6 * row);
            for (int down = 0; down < tall; ++down) {
                const int half = down / 4 + wrap(down, 6 + row) / 2;
                for (int across = -half; across <= half; ++across)
                    canvas.dot(wrap(x + across, backdropWidth), groundAt(x) + 8 - tall + down,
                               rows[row]);
            }
        }
    }
    return canvas.image();
}

} // namespace art
