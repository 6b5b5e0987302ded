#include "core/render/detail.h"

#include "core/base/limits.h"

namespace tilewright {

Detail Detail::atLevel(QSize tileSize, int level) {
    Detail detail{level, tileSize, tileSize};
    for (int step = 0; step < level; ++step) {
        if (detail.isSampled())
            detail.stride = std::min(detail.stride * 2, limits::mapSide);
        else
            detail.cellPixels = {(detail.cellPixels.width() + 1) / 2,
                                 (detail.cellPixels.height() + 1) / 2};
    }
    return detail;
}

Detail Detail::forZoom(QSize tileSize, double zoom) {
    Detail detail = atLevel(tileSize, 0);
    while (detail.stride < limits::mapSide) {
        const Detail coarser = atLevel(tileSize, detail.level + 1);
        // Art is never enlarged from a reduced copy. Flat colours may be, a little.
        const double enough = coarser.isSampled() ? zoom * 0.7 : zoom * 0.999;
        if (std::min(coarser.scaleX(), coarser.scaleY()) < enough)
            break;
        detail = coarser;
    }
    return detail;
}

QSize Detail::pixelSizeOf(CellSize size) const {
    return {(size.width * cellPixels.width() + stride - 1) / stride,
            (size.height * cellPixels.height() + stride - 1) / stride};
}

} // namespace tilewright
