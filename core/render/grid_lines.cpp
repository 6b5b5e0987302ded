#include "core/render/grid_lines.h"

#include "core/render/pixel_blend.h"

namespace tilewright {
namespace {

/// The places from `first` to `last` at which a cell begins.
std::vector<int> cellStarts(int first, int last, int origin, double cellSide) {
    std::vector<int> starts;
    for (double cell = std::floor((first - origin) / cellSide);; ++cell) {
        const int start = origin + static_cast<int>(std::ceil(cell * cellSide - 0.5));
        if (start > last)
            return starts;
        if (start >= first)
            starts.push_back(start);
    }
}

} // namespace

void drawGridLines(QImage& frame, QRect area, const Placement& placement, QSize tileSize,
                   QRgb colour) {
    constexpr double goneAt = 8;
    constexpr double fullAt = 24;
    const QSizeF cell = QSizeF(tileSize) * placement.zoom;
    const double strength =
        std::min(1.0, (std::min(cell.width(), cell.height()) - goneAt) / (fullAt - goneAt));
    if (strength <= 0 || area.isEmpty())
        return;
    const QRgb line = faded(qPremultiply(colour), alphaOf(strength));
    // Where the line would be lost, such as black on the dark chequer, its opposite is drawn.
    constexpr int leastContrast = 80;
    const int grey = qGray(colour);
    const int opposite = grey < 128 ? 255 : 0;
    const QRgb standIn =
        faded(qPremultiply(qRgba(opposite, opposite, opposite, qAlpha(colour) * 2 / 3)),
              alphaOf(strength));
    const auto lined = [&](QRgb pixel) {
        return over(std::abs(qGray(pixel) - grey) < leastContrast ? standIn : line, pixel);
    };
    const std::vector<int> columns =
        cellStarts(area.left(), area.right(), placement.origin.x(), cell.width());
    const std::vector<int> rows =
        cellStarts(area.top(), area.bottom(), placement.origin.y(), cell.height());
    const int left = area.left();
    const int end = left + area.width();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        auto* pixels = reinterpret_cast<QRgb*>(frame.scanLine(y));
        if (std::ranges::binary_search(rows, y)) {
            for (int x = left; x < end; ++x)
                pixels[x] = lined(pixels[x]);
        } else {
            for (const int x : columns)
                pixels[x] = lined(pixels[x]);
        }
    }
}

} // namespace tilewright
