#include "core/render/detail.h"

#include "core/base/limits.h"

namespace tilewright {

Detail Detail::atLevel(const Map& map, int level) {
    const QSize pitch = map.lattice().pitch();
    Detail detail{level, pitch, pitch};
    for (int step = 0; step < level; ++step) {
        if (detail.isSampled())
            detail.stride = std::min(detail.stride * 2, limits::mapSide);
        else
            detail.cellPixels = {(detail.cellPixels.width() + 1) / 2,
                                 (detail.cellPixels.height() + 1) / 2};
    }
    return detail;
}

Detail Detail::forZoom(const Map& map, double zoom) {
    Detail detail = atLevel(map, 0);
    while (detail.stride < limits::mapSide) {
        const Detail coarser = atLevel(map, detail.level + 1);
        // Art is never enlarged from a reduced copy. Flat colours may be, a little.
        const double enough = coarser.isSampled() ? zoom * 0.7 : zoom * 0.999;
        if (std::min(coarser.scaleX(), coarser.scaleY()) < enough)
            break;
        detail = coarser;
    }
    return detail;
}

QSize Detail::pixelSizeOf(const Map& map) const {
    const QSize whole = map.pixelRect(map.bounds()).size();
    const auto reduced = [this](qint64 pixels, int to, qint64 from) {
        return static_cast<int>((pixels * to + from * stride - 1) / (from * stride));
    };
    return {reduced(whole.width(), cellPixels.width(), pitch.width()),
            reduced(whole.height(), cellPixels.height(), pitch.height())};
}

} // namespace tilewright
